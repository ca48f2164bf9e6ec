import { Budget, type BudgetOption } from '../logic/budget.js';
import { type RateResult, ratePuzzle } from '../logic/rate.js';
import type { GridInput, PuzzleOptions } from '../notation/parse.js';
import { PUZZLE_OPTIONS, readCall, type Signature } from './arguments.js';

export type RateOptions = BudgetOption & PuzzleOptions;

const SIGNATURE: Signature<RateOptions> = { name: 'rate', options: { budget: [], ...PUZZLE_OPTIONS } };

/** How hard a puzzle is. Throws a `GridError` as `solve` does. */
export function rate(input: GridInput): RateResult;
export function rate(input: GridInput, options?: RateOptions | null): RateResult;
export function rate(input: GridInput, ...rest: unknown[]): RateResult {
  const { puzzle, options } = readCall(SIGNATURE, input, rest);
  return ratePuzzle(puzzle, new Budget(options.budget));
}
