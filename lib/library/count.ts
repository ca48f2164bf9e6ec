import type { GridInput, PuzzleOptions } from '../notation/parse.js';
import { findConflicts } from '../puzzle/conflicts.js';
import { Allowance, resolveBudget } from '../solver/allowance.js';
import { type Count, countPuzzle, resolveLimit } from '../solver/count.js';
import { solvePuzzle } from '../solver/solve.js';
import { PUZZLE_OPTIONS, readCall, type Signature } from './arguments.js';

export interface CountOptions extends PuzzleOptions {
  /** The most solutions to count; 1,000 by default. */
  limit?: number;
  /** The search steps after which to stop. The default is a few seconds' work at most. */
  budget?: number;
}

export const COUNT_OPTIONS: Signature<CountOptions>['options'] = {
  limit: ['max', 'maxCount', 'maxSolutions', 'cap', 'upTo'],
  budget: ['maxSteps', 'steps', 'maxIterations', 'timeout'],
  ...PUZZLE_OPTIONS,
};

/** How many solutions a puzzle has. Throws a `GridError` if it cannot be read. */
export function count(input: GridInput): Count;
export function count(input: GridInput, options?: CountOptions | null): Count;
export function count(input: GridInput, ...rest: unknown[]): Count {
  const { puzzle, options } = readCall(
    { name: 'count', options: COUNT_OPTIONS, numeric: 'limit' },
    input,
    rest,
  );
  const limit = resolveLimit(options.limit);
  const budget = resolveBudget(puzzle, options.budget);
  // It throws unless the count is one.
  if (puzzle.doubts) solvePuzzle(puzzle, { budget });
  if (findConflicts(puzzle).length > 0) return { count: 0, exact: true };
  return countPuzzle(puzzle, limit, new Allowance(budget));
}
