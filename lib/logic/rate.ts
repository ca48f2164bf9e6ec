import type { Grid } from '../puzzle/grid.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import { solveClassic } from '../solver/solve-classic.js';
import type { Verdict } from '../solver/verdict.js';
import type { Budget } from './budget.js';
import { climbGrid, type Limits, type Rating } from './climb.js';

/** Logic needs exactly one solution. Any other puzzle gets the solver's verdict, unchanged. */
export type NotUnique = Exclude<Verdict, { status: 'unique' }>;

export interface RatedPuzzle extends Rating {
  status: 'unique';
  puzzle: string;
  solution: string;
}

export type RateResult = RatedPuzzle | NotUnique;

/** The rating of the hardest step, when the easiest one is always taken. */
export function ratePuzzle(input: Puzzle, budget: Budget): RateResult {
  const verdict = solveClassic(input);
  if (verdict.status !== 'unique') return verdict;
  const { status, puzzle, solution } = verdict;
  return { status, puzzle, solution, ...rateGrid(input.givens, { budget }) };
}

/** Rates a grid that is known to have exactly one solution. */
export function rateGrid(grid: Grid, limits: Limits = {}): Rating {
  return climbGrid(grid, limits);
}
