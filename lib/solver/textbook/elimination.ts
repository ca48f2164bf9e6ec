import type { Search } from './search.js';

/**
 * Finds the first blank of the 81-character string, and recurses on each digit that is not excluded there.
 * Each call gets a string of its own, so there is nothing to undo.
 */
export function elimination(puzzle: string, search: Search): void {
  const blank = puzzle.indexOf('.');
  if (blank === -1) {
    search.found(puzzle);
    return;
  }
  const excluded = excludedDigits(puzzle, blank);
  for (const digit of '123456789') {
    if (excluded.includes(digit)) continue;
    if (!search.step()) return;
    elimination(puzzle.slice(0, blank) + digit + puzzle.slice(blank + 1), search);
  }
}

/** All that stands in the cell's row, column and box. */
function excludedDigits(puzzle: string, cell: number): string {
  const column = cell % 9;
  const rowStart = cell - column;
  const boxStart = cell - (cell % 27) + column - (column % 3);
  let excluded = puzzle.slice(rowStart, rowStart + 9);
  for (let i = 0; i < 9; i++) {
    excluded += puzzle[column + 9 * i] + puzzle[boxStart + 9 * Math.floor(i / 3) + (i % 3)];
  }
  return excluded;
}
