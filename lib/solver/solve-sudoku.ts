import { solve } from './solve.js';

const REASONS = {
  unsolvable: 'The puzzle has no solution.',
  invalid: 'The puzzle has no solution: its givens repeat a digit in a row, column or box.',
  gave_up: 'No solution was found before the budget ran out.',
};

/**
 * Fills a 9×9 board of one-character strings in place, as in LeetCode 37. Of several solutions it takes one.
 * Throws, leaving the board untouched, when it finds none.
 */
export function solveSudoku(board: string[][]): void {
  const verdict = solve(board);
  if (
    !Array.isArray(board) ||
    board.length !== 9 ||
    !board.every((row) => Array.isArray(row) && row.length === 9)
  ) {
    throw new TypeError('solveSudoku fills an array of 9 arrays of 9 cells. For other forms, call solve.');
  }
  const solution = 'solution' in verdict ? verdict.solution : undefined;
  if (!solution) throw new Error(REASONS[verdict.status as keyof typeof REASONS]);
  for (const [index, row] of board.entries()) row.splice(0, 9, ...solution.slice(index * 9, index * 9 + 9));
}
