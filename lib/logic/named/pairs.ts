import type { Board } from '../board.js';
import { count } from '../masks.js';

/** The cells that have two candidates. */
export function cellsWithPairs({ candidates }: Board): number[] {
  return [...candidates.keys()].filter((cell) => count(candidates[cell]) === 2);
}

/** The same, by their set of candidates. */
export function cellsByPair(board: Board): Map<number, number[]> {
  const byPair = new Map<number, number[]>();
  for (const cell of cellsWithPairs(board)) {
    const pair = board.candidates[cell];
    byPair.set(pair, [...(byPair.get(pair) ?? []), cell]);
  }
  return byPair;
}

/** A digit's only two places in a unit. */
export interface ConjugatePair {
  unit: number;
  cells: number[];
}

export function conjugatePairs(board: Board, digit: number): ConjugatePair[] {
  const pairs: ConjugatePair[] = [];
  for (let unit = 0; unit < board.geometry.units.length; unit++) {
    const places = board.places(unit, digit);
    if (count(places) === 2) pairs.push({ unit, cells: board.cellsFor(unit, digit) });
  }
  return pairs;
}
