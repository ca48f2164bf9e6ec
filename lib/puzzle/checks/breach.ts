import type { Grid } from '../grid.js';
import type { Placed } from '../layout.js';

/** Digits that break a rule, whatever the blanks come to hold. */
export interface Breach {
  /** At least one, and none blank. */
  cells: readonly number[];
  reason: string;
  /** For a rule that makes several units and so has no one place: `window 2`. */
  unit?: string;
}

/**
 * A check reads the givens and draws no conclusion about a blank, except that it will hold a digit. So it is
 * exact on a full grid, and on any other it finds only what a person could point at.
 */
export type Check<Rule> = (rule: Rule, puzzle: Placed & { givens: Grid }) => Breach[];

/** A check for each type among some rules. */
export type Checks<Rule extends { type: string }> = { [Type in Rule['type']]: Check<Rule & { type: Type }> };

export function filled(cells: readonly number[], grid: Grid): number[] {
  return cells.filter((cell) => grid[cell] !== 0);
}
