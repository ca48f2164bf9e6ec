import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createApi } from '../../lib/http/api.js';
import { solve } from '../../lib/index.js';
import { read } from '../read/read.js';
import { A, B, brief, lines, numbers, rowsOf, SOLVED_A, SOLVED_B, zeros } from '../read/samples.js';
import { ALPHABETS, mixedSample, sizedSample, spelled } from './sized-samples.js';
import { IN_SYMBOLS, WRITINGS, written } from './writings.js';

const settings = { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? 4) };

const api = createApi();

async function postPuzzle(puzzle) {
  const body = Buffer.from(JSON.stringify({ puzzle }));
  const reply = await api({
    method: 'POST',
    path: '/v1/solve',
    query: '',
    contentType: 'application/json',
    body,
  });
  const answer = JSON.parse(reply.body);
  if (reply.status !== 200) throw new Error(answer.detail);
  return answer.puzzle;
}

/** What each entrance makes of a text: its puzzles, or `refused` and why. */
async function outcomes(text) {
  const refused = (error) => `refused: ${error.message}`;
  const inFile = ({ rows }) =>
    rows.map((row) => (row.status === 'unreadable' ? `refused: ${row.detail}` : row.puzzle)).join();
  return {
    library: await (async () => solve(text).puzzle)().catch(refused),
    api: await postPuzzle(text).catch(refused),
    file: await read(text).then(inFile, refused),
  };
}

const everywhere = (outcome) => ({ library: outcome, api: outcome, file: outcome });
const refusal = (cause) => everywhere(expect.stringMatching(new RegExp(`^refused: .*(?:${cause})`)));
const spaced = (grid) => rowsOf(grid).map((row) => [...row].join(' '));

const SIZES = [4, 6, 9, 12, 16];

describe.each(SIZES)('a grid of size %i reads back as itself at every entrance', (size) => {
  // A sheet does not show where a grid with an empty edge ends.
  const reaches = (grid, column) => [...grid].some((cell, at) => cell !== '.' && at % size === column);
  const puzzles = fc
    .nat()
    .map((seed) => mixedSample(size, seed).puzzle)
    .filter((grid) => reaches(grid, 0) && reaches(grid, size - 1));

  test.each(Object.entries(WRITINGS))('%s', async (_, write) => {
    const blanks = fc.constantFrom(...'.0_-*x?');
    const lineBreaks = fc.constantFrom('\n', '\r\n');
    const property = fc.asyncProperty(puzzles, blanks, lineBreaks, async (puzzle, blank, lineBreak) => {
      const text = written(write, puzzle, blank).replaceAll('\n', lineBreak);
      expect(await outcomes(text), text).toEqual(everywhere(puzzle));
    });
    await fc.assert(property, settings);
  });

  const [{ puzzle, solution }, other] = [1, 2].map((seed) => mixedSample(size, seed));
  const inRows = (grid) => grid.match(new RegExp(`.{${size}}`, 'g'));

  test("without the digits that HoDoKu marks as a player's", async () => {
    const placed = puzzle.replace(/\./g, (blank, at) => (at % 4 === 0 ? `+${solution[at]}` : blank));
    for (const text of [placed, `:0000:x:${placed}:::`, inRows(puzzle).join('+')])
      expect(await outcomes(text), text).toEqual(everywhere(puzzle));
  });

  test('side by side with another, or with its solution', async () => {
    const beside = (grid) => lines(inRows(puzzle).map((row, at) => `${row}   ${inRows(grid)[at]}`));
    expect(await outcomes(beside(solution))).toEqual(everywhere(puzzle));
    expect((await read(beside(other.puzzle))).rows.map(brief)).toEqual([puzzle, other.puzzle]);
  });

  test('as a list of its givens', async () => {
    const givens = [...puzzle].flatMap((cell, at) =>
      cell === '.' ? [] : { row: Math.floor(at / size), col: at % size, value: Number.parseInt(cell, 36) },
    );
    expect((await read(JSON.stringify({ givens }))).rows.map(brief)).toEqual([puzzle]);
  });
});

describe('a grid in another alphabet reads back as itself at every entrance', () => {
  const grids = fc
    .tuple(fc.constantFrom(...SIZES, 8, 10, 14), fc.constantFrom(...Object.keys(ALPHABETS)), fc.nat(99))
    .filter(([size, alphabet]) => alphabet !== 'from zero' || size > 9)
    .map(([size, alphabet, seed]) => spelled(sizedSample(size, seed).puzzle, ALPHABETS[alphabet]));

  test.each(Object.entries(IN_SYMBOLS))('%s', async (_, write) => {
    const property = fc.asyncProperty(grids, async (grid) => {
      const text = written(write, grid);
      expect(await outcomes(text), text).toEqual(everywhere(grid));
    });
    await fc.assert(property, settings);
  });
});

describe('a solution is not taken for the puzzle', () => {
  test.each(Object.entries(WRITINGS))('%s', async (_, write) => {
    const puzzle = written(write, A);
    for (const text of [
      lines(puzzle, '', 'Solved it:', spaced(SOLVED_A)),
      lines(rowsOf(SOLVED_A), '', puzzle),
    ])
      expect((await read(text)).rows.map(brief)).toEqual([`${A} correct`]);
  });

  const givens = [...A].flatMap((cell, at) =>
    cell === '.' ? [] : [[Math.floor(at / 9) + 1, (at % 9) + 1, cell]],
  );
  test.each([
    ['an unknown blank', rowsOf(A.replaceAll('.', '□'))],
    ['words for blanks', spaced(A).map((row) => row.replaceAll('.', 'empty'))],
    ['cells by name', givens.map(([row, column, digit]) => `r${row}c${column}=${digit}`).join(', ')],
    ['sentences', givens.map(([row, column, digit]) => `Row ${row} has a ${digit} in column ${column}.`)],
    ['triples', givens.map((triple) => triple.join(' '))],
    ['rows that lost their spaces', rowsOf(A).map((row) => row.replaceAll('.', ' ').trim())],
  ])('when the puzzle is beyond reading: %s', async (_, puzzle) => {
    for (const text of [lines(puzzle, '', rowsOf(SOLVED_A)), lines(SOLVED_A, '', puzzle)])
      expect(await outcomes(text)).toEqual(refusal(''));
  });

  test('in JSON within other text, whichever comes first', async () => {
    const records = [
      { solution: SOLVED_A, board: numbers(A) },
      { solution: SOLVED_B, board: numbers(B) },
    ];
    for (const json of [records, records.map(({ board, solution }) => ({ board, solution }))]) {
      for (const indent of [0, 2]) {
        const { rows } = await read(`export const all = ${JSON.stringify(json, null, indent)};`);
        expect(rows.map(brief)).toEqual([`${A} correct`, `${B} correct`]);
      }
    }
  });
});

describe('where two readings fit, every entrance says so', () => {
  const threes = numbers(A).map((row) => [row.slice(0, 3), row.slice(3, 6), row.slice(6)]);
  const deep = [threes.slice(0, 3), threes.slice(3, 6), threes.slice(6)];
  const triples = [...zeros(A)].flatMap((cell, at) =>
    cell === '0' ? [] : [[Math.floor(at / 9), at % 9, cell]],
  );
  test.each([
    ['3×3×3×3 on a line', `board = ${JSON.stringify(deep)}`],
    ['3×3×3×3, a box on a line', `board = ${JSON.stringify(deep).replaceAll(']],', ']],\n')}`],
    ['3×3×3×3, a band on a line', `board = ${JSON.stringify(deep).replaceAll(']]],', ']]],\n')}`],
    ['3×3×3×3, three cells on a line', `board = ${JSON.stringify(deep).replaceAll('],', '],\n')}`],
    ['3×3×3×3, a cell on a line', `board = ${JSON.stringify(deep, null, 2)}`],
    ['triples on lines', lines(triples.map((triple) => triple.join(' ')))],
    ['triples in a list', `givens = [${triples.map((triple) => `(${triple.join(', ')})`).join(', ')}]`],
  ])('%s', async (_, text) => expect(await outcomes(text)).toEqual(refusal('threes')));

  const eight = (rows) => rows.slice(1);
  const fields = (grid) => rowsOf(grid).map((row) => [...row].join().replaceAll('.', ''));
  test.each([
    ['column numbers', lines('1 2 3 4 5 6 7 8 9', eight(spaced(A)))],
    ['column numbers from 0', lines('0,1,2,3,4,5,6,7,8', eight(numbers(A).map(String)))],
    ['column numbers below', lines(eight(rowsOf(A)), '123456789')],
    [
      "a Markdown table's empty header",
      lines(
        `|${' |'.repeat(9)}`,
        `|${'---|'.repeat(9)}`,
        eight(fields(A)).map((row) => `|${row.replaceAll(',', '|')}|`),
      ),
    ],
    ['a dotted line', lines(eight(rowsOf(zeros(A))), '.........')],
  ])('eight rows and %s', async (_, text) => expect(await outcomes(text)).toEqual(refusal('8 rows')));

  test.each([
    ['between two grids', lines(eight(fields(A)), ',,,,,,,,', fields(B)), ['unreadable 1', B]],
    ['before the second', lines(fields(A), ',,,,,,,,', eight(fields(B))), [A, 'unreadable 11']],
    [
      'under titles',
      lines('One', eight(fields(A)), ',,,,,,,,', 'Two', fields(B), ',,,,,,,,'),
      ['unreadable 2', B],
    ],
    ['of dashes', lines(eight(rowsOf(A)), '.........', rowsOf(B)).replaceAll('.', '-'), ['unreadable 1', B]],
  ])('a spacer is no ninth row: %s', async (_, text, expected) => {
    expect((await read(text)).rows.map(brief)).toEqual(expected);
  });

  test('rows whose names are out of order', async () => {
    const rows = rowsOf(A).map((row, index) => `row ${index + 1}: ${row}`);
    expect(await outcomes(lines(rows.slice(1), rows[0]))).toEqual(refusal('in order'));
  });
});
