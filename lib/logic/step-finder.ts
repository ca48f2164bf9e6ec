import type { Board } from './board.js';
import type { Budget } from './budget.js';
import type { Deduction } from './deduction.js';
import { Climber, type Stall } from './ladder/climber.js';
import type { Style } from './wording/style.js';

export function stepFinder(
  _style: Style,
  board: Board,
  budget: Budget,
): (ceiling?: number) => Deduction | Stall {
  const climber = new Climber(board.geometry, budget);
  return (ceiling) => climber.easiestStep(board, ceiling);
}
