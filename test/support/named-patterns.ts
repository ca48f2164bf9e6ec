import { solve } from '../../lib/library/solve.js';
import { Board } from '../../lib/logic/board.js';
import { toStep } from '../../lib/logic/deduction.js';
import { NAMED_PATTERNS } from '../../lib/logic/named/patterns.js';
import { gridFromText } from '../../lib/puzzle/grid.js';
import type { Random } from '../../lib/symmetry/random.js';
import { unsoundSteps } from './agreement.js';

/**
 * Plays a puzzle as an erratic but correct player would, filling cells and dropping pencil marks at random.
 * On the way it asks every named pattern for a step, also where easier steps would hide the pattern from a hint.
 */
export function checkNamedPatterns(puzzle: string, random: Random) {
  const { solution } = solve(puzzle) as { solution: string };
  const givens = gridFromText(puzzle);
  const board = new Board().load(givens);
  return [1, 2, 3, 4].flatMap(() => {
    for (let move = 0; move < 120; move++) {
      const [cell, digit] = [random(81), random(9) + 1];
      if (digit !== Number(solution[cell])) board.eliminate(cell, digit);
      else if (!board.grid[cell] && random(2)) board.place(cell, digit);
    }
    return NAMED_PATTERNS.flatMap(({ find, tenths }) => {
      const found = find(board, givens);
      const step = found && toStep({ ...found, tenths });
      return step ? [{ puzzle, step, sound: !unsoundSteps([step], solution).length }] : [];
    });
  });
}
