import type { Puzzle } from '../puzzle/puzzle.js';
import type { Allowance } from './allowance.js';
import { MAX_BUDGET } from './methods.js';

export interface Count {
  count: number;
  /** False if the limit or the budget stopped the count, which is then a lower bound. */
  exact: boolean;
}

export const DEFAULT_LIMIT = 1000;

/** No budget finds more solutions than it has steps, so a higher limit is the same as none. */
export function resolveLimit(limit: number = DEFAULT_LIMIT): number {
  if (limit === Number.POSITIVE_INFINITY || (Number.isInteger(limit) && limit >= 1))
    return Math.min(limit, MAX_BUDGET);
  throw new RangeError('The limit must be a whole number from 1 up.');
}

/** It looks for one more than `limit`, so that a puzzle with just that many gets an exact count. */
export function countPuzzle(puzzle: Puzzle, limit: number, allowance: Allowance): Count {
  const found = allowance.count(puzzle, limit + 1);
  return { count: Math.min(found.count, limit), exact: found.exhausted && found.count <= limit };
}
