import type { Grid } from '../puzzle/grid.js';
import type { Board } from './board.js';
import type { Budget } from './budget.js';
import { apply, type Deduction, toDeduction } from './deduction.js';
import { Climber, type Foothold } from './ladder.js';
import { type Level, levelOf } from './scale.js';
import type { Technique } from './step.js';

export interface Rating {
  /** On the Sudoku Explainer scale; 0 for a grid without blanks. */
  rating: number;
  level: Level;
  /** That of the hardest step: `none` without blanks, and `beyond_ladder` exactly when `lowerBound` is set. */
  technique: Technique | 'none' | 'beyond_ladder';
  /** The techniques or the budget ran out: the puzzle rates `rating` or more. */
  lowerBound: boolean;
}

export interface Limits {
  /** The climb stops as soon as the rating is known to be higher, and gives a lower bound above this. */
  ceiling?: number;
  budget?: Budget;
  /** Told of each technique that raises the rating, since a climb that stops early names none. */
  onHarder?(technique: Technique): void;
}

/**
 * Takes the easiest step again and again, until the board is full or no step is found. `onStep` gets each
 * deduction before it changes the board. It may describe it, but must start no other climb.
 */
export function climb(board: Board, onStep: (deduction: Deduction) => void, budget: Budget): Rating {
  const climber = new Climber(budget);
  const kernel = climber.kernel.load(board);
  return ascend(climber, {}, ({ decoder, tenths }) => {
    const deduction = toDeduction(board, decoder, kernel.step(tenths));
    onStep(deduction);
    apply(board, deduction);
    kernel.load(board);
  });
}

/** The same climb from a grid that has exactly one solution, without a step ever leaving the kernel. */
export function climbGrid(grid: Grid, limits: Limits): Rating {
  const climber = new Climber(limits.budget);
  const { applyFinding, placeHiddenSingles } = climber.kernel.loadGivens(grid).exports;
  return ascend(climber, limits, () => {
    applyFinding();
    placeHiddenSingles(climber.hardest);
  });
}

function ascend(
  climber: Climber,
  { ceiling = Infinity, onHarder }: Limits,
  take: (step: Foothold) => void,
): Rating {
  const { kernel } = climber;
  let technique: Rating['technique'] = 'none';
  while (kernel.exports.blanks()) {
    const { hardest } = climber;
    const next = climber.findFoothold(ceiling);
    if ('atLeast' in next) return rated(Math.max(hardest, next.atLeast), 'beyond_ladder');
    if (next.tenths > hardest) {
      technique = next.decoder.technique(kernel.step(next.tenths));
      onHarder?.(technique);
    }
    take(next);
  }
  return rated(climber.hardest, technique);
}

function rated(tenths: number, technique: Rating['technique']): Rating {
  const rating = tenths / 10;
  return { rating, level: levelOf(rating), technique, lowerBound: technique === 'beyond_ladder' };
}
