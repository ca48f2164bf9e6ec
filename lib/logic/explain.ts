import { gridFromText } from '../puzzle/grid.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import { solveClassic } from '../solver/solve-classic.js';
import { Board } from './board.js';
import { Budget, type BudgetOption } from './budget.js';
import { climb } from './climb.js';
import { apply, type Deduction, toStep } from './deduction.js';
import { takeLastResort } from './last-resort.js';
import { stepFinder } from './named/patterns.js';
import { type NotUnique, type RatedPuzzle, rateGrid } from './rate.js';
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
export function explainPuzzle(input: Puzzle, style: Style = 'explainer', limit?: number): ExplainResult {
  const budget = new Budget(limit);
  const verdict = solveClassic(input);
  if (verdict.status !== 'unique') return verdict;
  const { status, puzzle, solution } = verdict;
  const board = new Board().load(input.givens);
  const steps: Step[] = [];
  const record = (deduction: Deduction): void => void steps.push(toStep(deduction));
  const goOn = (ceiling?: number): void => {
    const nextStep = stepFinder(style, input.givens, new Budget(limit));
    while (board.blanks) {
      const next = nextStep(board, ceiling);
      if ('atLeast' in next) return;
      record(next);
      apply(board, next);
    }
  };

  const rating = style === 'named' ? rateGrid(input.givens, { budget }) : climb(board, record, budget);
  if (style === 'named') goOn();
  while (board.blanks) {
    steps.push(takeLastResort(board, gridFromText(solution)));
    goOn(CEILING_AFTER_LAST_RESORT);
  }
  return { status, puzzle, solution, ...rating, steps };
}
