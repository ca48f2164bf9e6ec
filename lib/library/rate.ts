import { Budget, type BudgetOption } from '../logic/budget.js';
import { type RateResult, ratePuzzle } from '../logic/rate.js';
import type { GridInput } from '../notation/parse.js';
import { readOptions, readPuzzle } from './arguments.js';

/** How hard a puzzle is. Throws a `GridError` if it is no classic 9×9 grid. */
export function rate(input: GridInput): RateResult;
export function rate(input: GridInput, options?: BudgetOption | null): RateResult;
export function rate(input: GridInput, ...rest: unknown[]): RateResult {
  const { budget } = readOptions<BudgetOption>({ name: 'rate', options: { budget: [] } }, rest);
  return ratePuzzle(readPuzzle(input, 'rate'), new Budget(budget));
}
