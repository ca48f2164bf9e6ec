import { disguise } from '../support/disguise.js';
import { MINIMAL } from '../support/puzzles.js';

/** Distinct puzzles, each with its solution. */
export function samples(count, firstSeed = 1) {
  return Array.from({ length: count }, (_, index) => ({
    puzzle: disguise(MINIMAL.puzzle, firstSeed + index),
    solution: disguise(MINIMAL.solution, firstSeed + index),
  }));
}

export const [A, B, C, D] = samples(4).map((sample) => sample.puzzle);
export const [SOLVED_A, SOLVED_B, SOLVED_C] = samples(3).map((sample) => sample.solution);
export const EMPTY_ROWS = `${'.'.repeat(9)}${A.slice(9, 36)}${'.'.repeat(9)}${A.slice(45, 72)}${'.'.repeat(9)}`;
export const ONE_MORE = A.replace('.', SOLVED_A[A.indexOf('.')]);

export const zeros = (grid) => grid.replaceAll('.', '0');
export const rowsOf = (grid) => grid.match(/.{9}/g);
export const numbers = (grid) => rowsOf(zeros(grid)).map((row) => [...row].map(Number));
export const spaced = (grid) => rowsOf(grid).map((row) => [...row].join(' '));
export const fields = (grid, delimiter = ',') =>
  rowsOf(grid).map((row) => [...row].map((cell) => cell.replace('.', '')).join(delimiter));
export const lines = (...parts) => `${parts.flat(2).join('\n')}\n`;

/** Rows with bars, and `rule` between the bands. */
export function boxed(grid, rule = '---+---+---') {
  const rows = rowsOf(grid).map((row) => row.match(/.../g).join('|'));
  return [...rows.slice(0, 3), rule, ...rows.slice(3, 6), rule, ...rows.slice(6)];
}

/** A result row in short: its puzzle and check, or `unreadable` and its line. */
export function brief({ line, puzzle, status, check }) {
  if (status === 'unreadable') return `unreadable ${line}`;
  return check ? `${puzzle} ${check}` : puzzle;
}

/** A without all but its first ten givens, which leaves it many solutions. */
export const LOOSE = A.replace(/\d/g, (digit, at) =>
  A.slice(0, at).replaceAll('.', '').length < 10 ? digit : '.',
);
