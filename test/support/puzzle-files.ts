import { disguise } from './disguise.js';
import { EASY, REPEATED_GIVEN, TWO_SOLUTIONS, UNSOLVABLE } from './puzzles.js';

const ODD_ONES = [TWO_SOLUTIONS, UNSOLVABLE, REPEATED_GIVEN, EASY.puzzle.slice(0, 80)];

/** One puzzle a line, quick to solve and to rate. Of each 97 lines, one has each status but `gave_up`. */
export function puzzleLines(count: number, seed = 0) {
  const lines = Array.from({ length: 97 }, (_, index) => disguise(EASY.puzzle, seed * 97 + index));
  lines.splice(10, ODD_ONES.length, ...ODD_ONES);
  return Array.from({ length: count }, (_, index) => `${lines[index % lines.length]}\n`).join('');
}
