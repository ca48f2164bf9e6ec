import type { Puzzle } from '../puzzle/puzzle.js';
import { solvePuzzle } from '../solver/solve.js';
import type { Verdict } from '../solver/verdict.js';
import type { Budget } from './budget.js';
import { type Rating, ratingOf } from './climb.js';

/** Logic needs exactly one solution. Any other puzzle gets the solver's verdict, unchanged. */
export type NotUnique = Exclude<Verdict, { status: 'unique' }>;

/** What a result of the logic keeps of the verdict. */
export interface Proven {
  status: 'unique';
  puzzle: string;
  solution: string;
  warnings?: readonly string[];
}

export interface RatedPuzzle extends Proven, Rating {}

export type RateResult = RatedPuzzle | NotUnique;

/** `searchBudget` is the solver's. */
export function prove(input: Puzzle, searchBudget?: number): Proven | NotUnique {
  const verdict = solvePuzzle(input, { budget: searchBudget });
  if (verdict.status !== 'unique') return verdict;
  const { status, puzzle, solution, warnings } = verdict;
  return warnings ? { status, puzzle, solution, warnings } : { status, puzzle, solution };
}

/** The rating of the hardest step, when the easiest one is always taken. */
export function ratePuzzle(input: Puzzle, budget: Budget, searchBudget?: number): RateResult {
  const proven = prove(input, searchBudget);
  return proven.status === 'unique' ? Object.assign(proven, ratingOf(input, { budget })) : proven;
}
