import { CELLS, columnOf, rowOf } from '../puzzle/classic.js';
import { solveClassic } from '../solver/solve-classic.js';
import { readOptions, readPuzzle, type Signature } from './arguments.js';

const SIGNATURE: Signature<object> = { name: 'solveSudoku', options: {} };

const REASONS = {
  unsolvable: 'The puzzle has no solution.',
  invalid: 'The puzzle has no solution: its givens repeat a digit in a row, column or box.',
  gave_up: 'No solution was found before the budget ran out.',
};

/**
 * Fills a 9×9 board of one-character strings in place, as in LeetCode 37. Of several solutions it takes one.
 * Throws, leaving the board untouched, when it finds none or cannot write every cell.
 */
export function solveSudoku(board: string[][]): void;
export function solveSudoku(board: string[][], ...rest: unknown[]): void {
  readOptions(SIGNATURE, rest);
  const verdict = solveClassic(readPuzzle(board, SIGNATURE, rest));
  if (
    !Array.isArray(board) ||
    board.length !== 9 ||
    !board.every((row) => Array.isArray(row) && row.length === 9)
  ) {
    throw new TypeError('solveSudoku fills an array of 9 arrays of 9 cells. For other forms, call solve.');
  }
  const solution = 'solution' in verdict ? verdict.solution : undefined;
  if (!solution) throw new Error(REASONS[verdict.status as keyof typeof REASONS]);
  fill(board, solution);
}

/** Only trying shows whether a board can be written: a row may be frozen, or stand in two places. */
function fill(board: string[][], solution: string): void {
  const before = board.flatMap((row) => [...row]);
  const write = (cells: ArrayLike<string>): void => {
    for (let cell = 0; cell < CELLS; cell++) Reflect.set(board[rowOf(cell)], columnOf(cell), cells[cell]);
  };
  write(solution);
  const failed = board.findIndex((row, index) => row.join('') !== solution.slice(index * 9, index * 9 + 9));
  if (failed === -1) return;
  write(before);
  throw new TypeError(
    `solveSudoku cannot fill row ${failed + 1}: it is read-only, or the same array as another row. Pass a copy, or call solve.`,
  );
}
