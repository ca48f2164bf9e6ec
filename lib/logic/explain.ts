import { gridFromText } from '../puzzle/grid.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import { Board } from './board.js';
import { Budget, type BudgetOption } from './budget.js';
import { climb, ratingOf } from './climb.js';
import { apply, type Deduction, toStep } from './deduction.js';
import { Climber } from './ladder/climber.js';
import { takeLastResort } from './last-resort.js';
import { type NotUnique, prove, type RatedPuzzle } from './rate.js';
import type { Step } from './step.js';
import type { Style, StyleOptions } from './wording/style.js';

export interface Explanation extends RatedPuzzle {
  steps: Step[];
}

export type ExplainResult = Explanation | NotUnique;

/** After the last resort, only steps up to simple chains are tried: they are cheap, and below any lower bound. */
const CEILING_AFTER_LAST_RESORT = 7.4;

export type ExplainOptions = StyleOptions & BudgetOption;

/** Named steps take another path than the rating's, so each of the two has a budget of `limit`. */
export function explainPuzzle(
  input: Puzzle,
  style: Style = 'explainer',
  limit?: number,
  searchBudget?: number,
): ExplainResult {
  const [budget, laterBudget] = [new Budget(limit), new Budget(limit)];
  const proven = prove(input, searchBudget);
  if (proven.status !== 'unique') return proven;
  const solution = gridFromText(proven.solution, input.symbols);
  const board = new Board(input);
  const steps: Step[] = [];
  const record = (deduction: Deduction): void => void steps.push(toStep(board, deduction));
  const goOn = (ceiling?: number): void => {
    const climber = new Climber(board.geometry, laterBudget, style);
    while (board.blanks) {
      const next = climber.easiestStep(board, ceiling);
      if ('atLeast' in next) return;
      record(next);
      apply(board, next);
    }
  };

  const rating = style === 'named' ? ratingOf(input, { budget }) : climb(board, record, budget);
  if (style === 'named') goOn();
  while (board.blanks) {
    steps.push(takeLastResort(board, solution));
    goOn(CEILING_AFTER_LAST_RESORT);
  }
  return { ...proven, ...rating, steps };
}
