import { describe, expect, test } from 'vitest';
import { read } from './read.js';
import { A, B, boxed, brief, C, lines, numbers, rowsOf, SOLVED_A, zeros } from './samples.js';

const json = JSON.stringify;

const outcomes = ({ rows }) => rows.map((row) => (row.status === 'unreadable' ? row.status : brief(row)));

describe('a grid in JSON', () => {
  const cells = (grid) =>
    [...zeros(grid)].map((digit, at) => ({ row: Math.floor(at / 9), col: at % 9, value: Number(digit) }));
  const givens = (grid) => cells(grid).filter(({ value }) => value > 0);
  const keyed = (items, key) => Object.fromEntries(items.map((item, at) => key(item, at)).reverse());
  const LETTERS = 'ABCDEFGHI';

  describe.each([
    ['rows under row_1', (grid) => keyed(numbers(grid), (row, at) => [`row_${at + 1}`, row])],
    ['rows under letters', (grid) => keyed(rowsOf(grid), (row, at) => [LETTERS[at], row])],
    ['rows under numbers', (grid) => keyed(numbers(grid), (row, at) => [at, row])],
    ['rows with commas', (grid) => rowsOf(grid).map((row) => [...row].join().replaceAll('.', ''))],
    ['rows in objects', (grid) => numbers(grid).map((row) => ({ cells: row }))],
    ['cells in objects', (grid) => cells(grid).map(({ value }) => ({ val: value || null, notes: [] }))],
    ['cells under c0', (grid) => keyed(cells(grid), ({ value }, at) => [`c${at}`, value])],
    ['cells under 0,0', (grid) => keyed(cells(grid), ({ row, col, value }) => [`${row},${col}`, value])],
    [
      'givens under A1',
      (grid) => keyed(givens(grid), ({ row, col, value }) => [LETTERS[row] + (col + 1), value]),
    ],
    [
      'givens under r1c1',
      (grid) => keyed(givens(grid), ({ row, col, value }) => [`r${row + 1}c${col + 1}`, value]),
    ],
    ['givens that name their place', givens],
    ['givens with x and y', (grid) => givens(grid).map(({ row, col, value }) => ({ x: col, y: row, value }))],
  ])('of %s', (_, write) => {
    test('is read alone, in a list and beside its solution', async () => {
      expect(outcomes(await read(json(write(A))))).toEqual([A]);
      expect(outcomes(await read(json([write(A), write(B)])))).toEqual([A, B]);
      const record = { id: 1, solution: write(SOLVED_A), puzzle: write(A) };
      expect(outcomes(await read(json(record)))).toEqual([`${A} correct`]);
    });
  });

  test('may have its rows among the other members of a record', async () => {
    const record = { id: 7, ...keyed(rowsOf(A), (row, at) => [`row${at}`, row]), solution: SOLVED_A };
    expect((await read(json([record]))).rows).toMatchObject([{ puzzle: A, check: 'correct', id: '7' }]);
  });

  test.each([
    ['triples', givens(A).map(Object.values), /triples/],
    ['eight keyed rows', keyed(numbers(A).slice(1), (row, at) => [`row_${at}`, row]), /8 rows/],
    ['keyed columns', keyed(numbers(A), (row, at) => [`col_${at}`, row]), /no grid/],
  ])('of %s is not guessed at', async (_, puzzle, cause) => {
    const { rows } = await read(json([{ puzzle, solution: SOLVED_A }, { puzzle: B }]));
    expect(rows).toMatchObject([
      { status: 'unreadable', detail: expect.stringMatching(cause) },
      { puzzle: B },
    ]);
  });

  test('is not a list of moves', async () => {
    expect(outcomes(await read(json({ p: A, log: givens(B) })))).toEqual([A]);
  });

  test('may stand in a chat, whose other members are kept', async () => {
    const messages = [
      { role: 'system', content: 'You solve puzzles.' },
      { role: 'user', content: `Solve:\n${rowsOf(A).join('\n')}` },
      { role: 'assistant', content: `Done: ${SOLVED_A}` },
    ];
    expect((await read(json({ id: 7, messages }))).rows).toMatchObject([
      { puzzle: A, check: 'correct', id: '7' },
    ]);
  });

  const records = (count) => Array(count).fill({ solution: numbers(SOLVED_A), board: numbers(A) });

  test.each([
    ['a fence', 'Here are 2 puzzles:\n\n```json\n', '\n```\nEnjoy!\n'],
    ['an assignment', 'export const puzzles: Puzzle[] = ', ';\n'],
    ['a call', 'load(', ');'],
    ['comments', '// Made on 2026-01-02, with seed 123456789012345678 [fast]\n', ''],
    ['140 KB of comments', `# ${'é'.repeat(49)}\n`.repeat(1400), '\n'],
  ])('may be wrapped in %s', async (_, before, after) => {
    for (const [count, indent] of [
      [2, 0],
      [2, 2],
      [500, 0],
    ]) {
      const result = await read(before + json(records(count), null, indent) + after, { cuts: [7, 300] });
      expect(outcomes(result)).toEqual(Array(count).fill(`${A} correct`));
    }
  });

  test('is not all that is read where grids stand around it', async () => {
    expect(outcomes(await read(lines(B, json({ puzzle: A }), C)))).toEqual([B, A, C]);
  });
});

describe('a grid in XML', () => {
  const rows = (grid, tag) => rowsOf(zeros(grid)).map(tag).join('\n');
  const cellsOf = (row, tag) => [...row].map(tag).join('');

  test.each([
    ['rows', (grid) => rows(grid, (row) => `<row>${row}</row>`)],
    ['numbered rows', (grid) => rows(grid, (row, at) => `<row n="${at + 1}">${[...row].join(' ')}</row>`)],
    ['rows in attributes', (grid) => rows(grid, (row) => `<row cells="${row}"/>`)],
    ['rows of their own names', (grid) => rows(grid, (row, at) => `<r${at + 1}>${row}</r${at + 1}>`)],
    [
      'cells',
      (grid) => rows(grid, (row) => `<row>${cellsOf(row, (d) => (d > 0 ? `<c>${d}</c>` : '<c/>'))}</row>`),
    ],
    [
      'givens',
      (grid) =>
        rows(grid, (row, r) =>
          cellsOf(row, (d, c) => (d > 0 ? `<cell row="${r}" col="${c}">${d}</cell>` : '')),
        ),
    ],
    ['box lines', (grid) => boxed(grid).join('\n')],
  ])('may be %s', async (_, write) => {
    const game = (puzzle) =>
      `<game><puzzle>${write(puzzle)}</puzzle><solution>${write(SOLVED_A)}</solution></game>`;
    expect(outcomes(await read(`<set>${game(A)}${game(B)}</set>`))).toEqual([`${A} correct`, `${B} wrong`]);
  });
});
