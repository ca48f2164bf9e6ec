import { lines } from './samples.js';

export const USUAL = '123456789ABCDEFGHIJKLMNOP';

/** A pattern that fills any box, less a cell in each row, which that row then settles. */
export function sample(height, width, symbols = USUAL, shift = 0) {
  const size = height * width;
  const digits = Array.from({ length: size * size }, (_, cell) => {
    const row = Math.floor(cell / size);
    return ((row % height) * width + Math.floor(row / height) + cell + shift) % size;
  });
  const given = (cell) => cell % size !== (3 * Math.floor(cell / size) + 1) % size;
  const rows = (cells) => Array.from({ length: size }, (_, row) => cells.slice(row * size, (row + 1) * size));
  const cells = digits.map((digit, cell) => (given(cell) ? digit + 1 : 0));
  const solved = digits.map((digit) => digit + 1);
  return {
    puzzle: digits.map((digit, cell) => (given(cell) ? symbols[digit] : '.')).join(''),
    solution: digits.map((digit) => symbols[digit]).join(''),
    cells,
    solved,
    rows: rows(cells),
    solvedRows: rows(solved),
  };
}

export const jsonl = (records) => lines(records.map((record) => JSON.stringify(record)));
export const named = (stem, cells) => Object.fromEntries(cells.map((cell, at) => [`${stem}${at}`, cell]));
export const drawn = (rows) => rows.map((row) => row.join(' ')).join('\n');
export const pairs = (all) => all.map(({ puzzle, solution }, id) => ({ id, puzzle, solution }));

export const expected = (all) =>
  all.map(({ puzzle, solution }) => ({ puzzle, status: 'unique', solution, check: 'correct' }));
