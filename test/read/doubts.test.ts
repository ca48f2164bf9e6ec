import { describe, expect, test } from 'vitest';
import { createApi } from '../../lib/http/api.js';
import { count, generate, hint, rate, solve } from '../../lib/index.js';
import { read } from './read.js';
import { A, B, brief, LOOSE, lines, numbers, rowsOf, SOLVED_A, SOLVED_B, spaced, zeros } from './samples.js';

const json = JSON.stringify;
const api = createApi();
const MAP = '111122333111222333114222233444555663444555666474555666777888869777889999778889999';

const CAGES = 'aabbccddeffbghhideFjjgkkillmmnnoppqrrsstouuqvvwxtyyzzAABwxCCDDEFFBGGHHIIEJJKKLLMM';
const REGIONS = [...'123456789'].map((region) =>
  [...MAP].flatMap((label, cell) => (label === region ? cell : [])),
);
const walled = (grid) =>
  rowsOf(grid).map(
    (row, at) =>
      `|${[...row].map((cell, column) => ` ${cell} ${column < 8 && MAP[9 * at + column] === MAP[9 * at + column + 1] ? ' ' : '|'}`).join('')}`,
  );

async function post(fields, path = '/v1/solve') {
  const body = Buffer.from(json(fields));
  const reply = await api({ method: 'POST', path, query: '', contentType: 'application/json', body });
  const { status, code, detail } = JSON.parse(reply.body);
  return reply.status === 200 ? status : `${code}: ${detail}`;
}

function call(grid, options) {
  try {
    return solve(grid, options).status;
  } catch (error) {
    return `${error.code}: ${error.message}`;
  }
}

const inFile = (content, options) =>
  read(content, options).then(
    ({ rows }) =>
      rows
        .map(({ status, detail }) => (status === 'unreadable' ? `unsupported_variant: ${detail}` : status))
        .join(),
    (error) => `${error.code}: ${error.message}`,
  );

const WITHHELD = expect.stringMatching(/^unsupported_variant: .*multiple, but .*--rules listed/);
const REFUSED = expect.stringMatching(/^unsupported_variant: .*--rules listed/);

/** What an entrance makes of a unique puzzle, of a loose one, and of that under `listed` and `classic`. */
const verdicts = (enter) =>
  Promise.all([enter(A), enter(LOOSE), enter(LOOSE, 'listed'), enter(LOOSE, 'classic')]);
const DOUBTED = ['unique', WITHHELD, 'multiple', 'multiple'];
const UNDOUBTED = ['unique', 'multiple', 'multiple', 'multiple'];
const STATED = [REFUSED, REFUSED, 'multiple', 'multiple'];

describe('text beside a grid, at every entrance', () => {
  test.each([
    ['a name in an address', (grid) => `https://example.org/SudokuX.aspx?bd=${zeros(grid)}`, DOUBTED],
    ['a flag in an address', (grid) => `https://example.org/play?p=${zeros(grid)}&antiknight=1`, DOUBTED],
    ['a note', (grid) => `${grid} # anti-knight`, DOUBTED],
    ['a title', (grid) => lines('# Printed for the Red Arrow Sudoku Club', grid), DOUBTED],
    [
      'a sentence above',
      (grid) => lines('Both main diagonals also contain 1 to 9.', '', rowsOf(grid)),
      DOUBTED,
    ],
    ['a sentence below', (grid) => lines(rowsOf(grid), '', "Cells a knight's move apart differ."), DOUBTED],
    ['cells and sums', (grid) => lines(rowsOf(grid), '', '12: r1c1 r1c2', '7: r1c3 r1c4 r2c3'), DOUBTED],
    ['clues at the side', (grid) => lines(rowsOf(grid), '', 'top 12 7 0 35 10 4 21 9 16'), DOUBTED],
    [
      'a flag in YAML',
      (grid) =>
        lines(
          'diagonal: true',
          'grid:',
          rowsOf(grid).map((row) => `  - ${row}`),
        ),
      DOUBTED,
    ],
    ['a name with other marks in it', (grid) => lines('Sudoku (X)', grid), DOUBTED],
    ['a stated kind', (grid) => lines('Type: X', grid), DOUBTED],
    ['rules in other words', (grid) => lines('Rules: lines count in primes', rowsOf(grid)), DOUBTED],
    ['signs between cells', (grid) => lines(rowsOf(grid), '', '<><><<>>', '>><<><><'), DOUBTED],
    ['a line of clues', (grid) => `${grid} ${CAGES}`, DOUBTED],
    [
      'a comment in an array',
      (grid) =>
        lines(
          'board = [ # diagonal',
          numbers(grid).map((row) => `${json(row)},`),
          ']',
        ),
      DOUBTED,
    ],
    ["an author's name", (grid) => lines('By Stephen King', 'Author: Ann Knight', grid), UNDOUBTED],
    ['a map in a comment', (grid) => lines(`# ${MAP}`, grid), STATED],
    ["a jigsaw's walls", (grid) => lines(walled(grid)), STATED],
    ['a jigsaw in a title', (grid) => lines('Jigsaw of the week', grid), STATED],
    ['a puzzle without boxes', (grid) => lines('KenKen', grid), STATED],
    [
      'a count, a size and a date',
      (grid) => lines('Puzzle 12 of 50, 9x9, 2024-03-01', rowsOf(grid)),
      UNDOUBTED,
    ],
    ['the classic rules', (grid) => lines('Normal rules apply. No diagonals.', grid), UNDOUBTED],
    ["a solver's log", (grid) => lines(grid, 'Naked Pair: r1c1 r1c2', 'r3c4,r3c5<>7'), UNDOUBTED],
  ])('%s', async (_, write, expected) => {
    expect(await verdicts((grid, rules) => call(write(grid), { rules }))).toEqual(expected);
    expect(await verdicts((grid, rules) => post({ puzzle: write(grid), rules }))).toEqual(expected);
    expect(await verdicts((grid, rules) => inFile(write(grid), { rules }))).toEqual(expected);
  });
});

describe('a field beside a grid, at every entrance', () => {
  const cell = (value) => `"${(typeof value === 'string' ? value : json(value)).replaceAll('"', '""')}"`;

  test.each([
    ['knight', true, DOUBTED],
    ['title', 'Killer Sudoku', DOUBTED],
    ['options', ['diagonal'], DOUBTED],
    ['zigzag', 'r1c1 r2c2 r1c3', DOUBTED],
    ['left', [12, 7, 0, 35], DOUBTED],
    ['cages', [[3, 'r1c1', 'r1c2']], STATED],
    ['layout', MAP, STATED],
    ['type', 'X', DOUBTED],
    ['kind', 'skyscraper', DOUBTED],
    ['row_hints', [12, 7, 0, 35], DOUBTED],
    ['layout', CAGES, DOUBTED],
    ['groups', REGIONS, STATED],
    ['groups', REGIONS.map((cells) => cells.map((cell) => [Math.floor(cell / 9), cell % 9])), STATED],
    ['mask', MAP, STATED],
    ['layout', spaced(MAP).join(' '), STATED],
    ['has_boxes', false, STATED],
    ['regions', ['Europe', 'Asia'], UNDOUBTED],
    ['notes', [[1, 2], [], [3, 4, 5]], UNDOUBTED],
    ['times', [120, 133, 98], UNDOUBTED],
    ['knight', false, UNDOUBTED],
    ['difficulty', 'killer', UNDOUBTED],
    ['source', 'The Arrow', UNDOUBTED],
    ['moves', ['r1c1', 'r1c2', 'r1c3'], UNDOUBTED],
  ])('%s: %j', async (name, value, expected) => {
    const fields = { [name]: value };
    const files = [
      (puzzle) => json({ puzzle, ...fields }),
      (puzzle) => lines(`puzzle,${name}`, `${puzzle},${cell(value)}`),
      (puzzle) => lines(`- puzzle: ${puzzle}`, `  ${name}: ${json(value)}`),
      (puzzle) =>
        `<game><puzzle>${puzzle}</puzzle><${name}>${cell(value).slice(1, -1).replaceAll('""', '"')}</${name}></game>`,
    ];
    expect(await verdicts((grid, rules) => call(grid, { ...fields, rules }))).toEqual(expected);
    // In pasted text, a map is one more grid.
    if (!/layout|groups|mask/.test(name))
      expect(await verdicts((puzzle, rules) => call(json({ puzzle, ...fields }), { rules }))).toEqual(
        expected,
      );
    // A request may have no field that means nothing.
    if (/knight|cages/.test(name))
      expect(await verdicts((puzzle, rules) => post({ puzzle, ...fields, rules }))).toEqual(expected);
    for (const write of files)
      expect(await verdicts((grid, rules) => inFile(write(grid), { rules })), write(A)).toEqual(expected);
  });
});

describe('in a file, a doubt', () => {
  const briefs = async (content, options) => (await read(content, options)).rows.map(brief);

  test.each([
    ['the title of a table', (grid) => lines('Anti-knight puzzles', 'id,puzzle', `1,${grid}`)],
    ['the footer of a table', (grid) => lines('id,puzzle', `1,${grid}`, '# All are windoku')],
    ['the name of a list', (grid) => json({ diagonal: [grid] })],
    ['the name of a group of lists', (grid) => json({ antiKnight: { easy: [grid] } })],
    [
      'the kind of an ipuz',
      (grid) => json({ kind: ['http://ipuz.org/sudoku/diagonalsudoku#1'], puzzle: numbers(grid) }),
    ],
    ["the name of the puzzle's column", (grid) => lines('id,diagonal_puzzle', `1,${grid}`)],
    ['the name of an element', (grid) => `<all><killer><grid>${grid}</grid></killer></all>`],
    ['a comment in XML', (grid) => `<!-- Sudoku X --><all><grid>${grid}</grid></all>`],
    ['a comment in YAML', (grid) => lines('# anti-king', `- puzzle: ${grid}`)],
    ['the words before JSON', (grid) => `const killerPuzzle = ${json({ grid })};`],
    ['the words after JSON', (grid) => lines('```json', json({ grid }), '```', 'The diagonals count too.')],
    ['the first of some JSON Lines', (grid) => lines(json({ variant: 'diagonal' }), json({ grid }))],
    ['the title of JSON Lines', (grid) => lines('# Windoku', json({ grid }))],
    ['a prompt', (grid) => json([{ prompt: `Solve this anti-knight puzzle: ${grid}` }])],
  ])('may stand in %s', async (_, write) => {
    expect(await verdicts((grid, rules) => inFile(write(grid), { rules }))).toEqual(DOUBTED);
  });

  test('may stand in the cells of a grid', async () => {
    const cells = [...zeros(A)].map((cell, at) => ({ value: Number(cell), cage: at >> 1 }));
    expect(await inFile(json([{ cells }]))).toEqual(REFUSED);
  });

  test('is seen in a short field of any row', async () => {
    const table = lines(
      'puzzle,kind',
      ['a', 'a', 'a', 'xv', 'a', 'X', 'a'].map((kind) => `${LOOSE},${kind}`),
    );
    expect(await briefs(table)).toEqual([LOOSE, LOOSE, LOOSE, 'unreadable 5', LOOSE, 'unreadable 7', LOOSE]);
  });

  test.each([
    ['in a list', json([numbers(MAP), numbers(A)])],
    ['beside a list', json({ layout: MAP, puzzles: [A, B] })],
    ['as the box', json({ puzzle: A, box: MAP })],
    ['as lists of cells in a program', lines(`grid = ${json(numbers(A))}`, `areas = ${json(REGIONS)}`)],
  ])('is raised by a map %s', async (_, content) => {
    expect(await inFile(content)).toEqual(REFUSED);
  });

  test('is raised by a row of clues below the grid', async () => {
    expect(await briefs(lines(spaced(LOOSE), '', '3 2 1 4 2 3 2 4 1'))).toEqual([
      'unreadable 1',
      'unreadable 11',
    ]);
  });

  test('holds for its own line, or from a heading down to a classic one', async () => {
    const text = lines(
      LOOSE,
      `${LOOSE} windoku`,
      LOOSE,
      '',
      'Hyper Sudoku',
      LOOSE,
      B,
      LOOSE,
      '',
      'Classic',
      LOOSE,
    );
    expect(await briefs(text)).toEqual([
      LOOSE,
      'unreadable 2',
      LOOSE,
      'unreadable 6',
      B,
      'unreadable 8',
      LOOSE,
    ]);
    const table = lines('id,puzzle', `1,${LOOSE}`, '# Windoku', `2,${B}`, `3,${LOOSE}`);
    expect(await briefs(table)).toEqual([LOOSE, B, 'unreadable 5']);
  });

  test('holds for all of a long run of plain lines, and keeps the order of the rows', async () => {
    const grids = Array.from({ length: 900 }, (_, row) => (row % 7 === 3 ? LOOSE : A));
    expect(await briefs(lines('Killer', grids), { chunkSize: 128 })).toEqual(
      grids.map((grid, row) => (grid === A ? A : `unreadable ${row + 2}`)),
    );
  });

  test("withholds unique where the record's own solution is another", async () => {
    const records = [SOLVED_A, SOLVED_B].map((solution) => ({ puzzle: A, solution, knight: true }));
    expect((await read(json(records))).rows).toMatchObject([
      { status: 'unique', check: 'correct' },
      { status: 'unreadable', detail: expect.stringMatching(/another solution/) },
    ]);
  });

  test('is lifted by its own rule, and not by another', async () => {
    const empty = '.'.repeat(81);
    const under = (rules) => inFile(lines('Anti-knight Sudoku', empty), { rules });
    expect(await Promise.all(['anti-knight', 'anti-king', 'anti-king,listed'].map(under))).toEqual([
      'multiple',
      WITHHELD,
      'multiple',
    ]);
  });

  test("does not pass from one item of YAML to the next, and nor do the item's rules", async () => {
    const clash = `1${'.'.repeat(79)}1`;
    const yaml = lines(
      `- puzzle: ${clash}`,
      `- rules: [diagonal]`,
      `  puzzle: ${clash}`,
      `- puzzle: ${clash}`,
    );
    expect(await inFile(yaml)).toBe('multiple,invalid,multiple');
  });
});

test('a verdict that stands comes with a warning', async () => {
  expect(solve(`${A} killer`).warnings).toEqual([expect.stringMatching(/"killer"/)]);
  expect((await read(lines(`${A} killer`))).warnings).toEqual([
    expect.stringMatching(/rules that were not read/),
  ]);
});

test('the other functions and routes settle doubts too', async () => {
  for (const use of [hint, rate, count]) {
    expect(() => use(`${LOOSE} killer`)).toThrow(/multiple, but/);
    expect(use(`${A} killer`)).toMatchObject(use(A));
  }
  for (const path of ['/v1/hint', '/v1/rate', '/v1/explain', '/v1/audit'])
    expect(await post({ puzzle: LOOSE, knight: true }, path)).toEqual(WITHHELD);
  expect(() => generate({ knight: true })).toThrow(/"knight"/);
  expect(await post({ knight: true }, '/v1/generate')).toMatch(/^unsupported_variant: .*"knight"/);
});
