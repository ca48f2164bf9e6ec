import type { Grid } from '../puzzle/grid.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import { Board } from './board.js';
import { Kernel } from './kernel.js';
import { members } from './masks.js';

/** Hundreds of times what a killer takes. Clues past it remove nothing. */
const MOST_INFERENCES = 20_000_000;

/** Each cell's candidates as a string of the puzzle's symbols, which is empty for a filled one. */
export function marksOf({ candidates, words }: Board): string[] {
  return Array.from(candidates, (digits) => members(digits).map(words.digitName).join(''));
}

/** What the givens, the entries and each rule on its own leave at first sight. The entries need not be right. */
export function pencilMarksOf(puzzle: Puzzle, entries: Grid): string[] {
  const board = new Board({ ...puzzle, givens: puzzle.givens.map((given, cell) => given || entries[cell]) });
  const { clues } = board.geometry;
  const kernel = clues.length > 0 ? new Kernel(board.geometry).load(board).allow(MOST_INFERENCES) : undefined;
  for (const [index, { cells, area }] of clues.entries()) {
    const supports = area ? [] : (kernel?.supports(index, true) ?? []);
    for (const [place, digits] of supports.entries()) board.eliminateAll(cells[place], ~digits);
  }
  return marksOf(board);
}
