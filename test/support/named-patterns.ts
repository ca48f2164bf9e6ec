import { Board } from '../../lib/logic/board.js';
import { Budget } from '../../lib/logic/budget.js';
import { toStep } from '../../lib/logic/deduction.js';
import { namedRungsFor } from '../../lib/logic/ladder/named-rungs.js';
import { gridFromText, gridText } from '../../lib/puzzle/grid.js';
import type { Puzzle } from '../../lib/puzzle/puzzle.js';
import { solvePuzzle } from '../../lib/solver/solve.js';
import type { Random } from '../../lib/symmetry/random.js';
import { unsoundSteps } from './agreement.js';

/**
 * Plays a puzzle as an erratic but correct player would, filling cells and dropping pencil marks at random.
 * On the way it asks every named pattern for a step, also where easier steps would hide the pattern from a hint.
 */
export function checkNamedPatterns(input: Puzzle, random: Random, rounds = 4) {
  const { solution } = solvePuzzle(input) as { solution: string };
  const [puzzle, digits] = [gridText(input.givens), gridFromText(solution)];
  const { size, cells } = input.shape;
  const board = new Board(input);
  return Array.from({ length: rounds }).flatMap(() => {
    for (let move = 0; move < (cells * size) / 6; move++) {
      const [cell, digit] = [random(cells), random(size) + 1];
      if (digit !== digits[cell]) board.eliminate(cell, digit);
      else if (!board.grid[cell] && random(2)) board.place(cell, digit);
    }
    return namedRungsFor(board.geometry).flatMap(({ find, tenths }) => {
      const found = find(board, new Budget(500_000));
      const step = found && toStep(board, { ...found, tenths });
      return step ? [{ puzzle, step, sound: !unsoundSteps([step], solution).length }] : [];
    });
  });
}
