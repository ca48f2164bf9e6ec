import { Budget, type BudgetOption } from '../logic/budget.js';
import { type RateResult, ratePuzzle } from '../logic/rate.js';
import type { GridInput } from '../notation/parse.js';
import { readOptions, readPuzzle, type Signature } from './arguments.js';

const SIGNATURE: Signature<BudgetOption> = { name: 'rate', options: { budget: [] } };

/** How hard a puzzle is. Throws a `GridError` if it is no classic 9×9 grid. */
export function rate(input: GridInput): RateResult;
export function rate(input: GridInput, options?: BudgetOption | null): RateResult;
export function rate(input: GridInput, ...rest: unknown[]): RateResult {
  const { budget } = readOptions(SIGNATURE, rest);
  return ratePuzzle(readPuzzle(input, SIGNATURE, rest), new Budget(budget));
}
