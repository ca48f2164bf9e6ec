import type { Grid } from './grid.js';
import type { Rule } from './rule.js';
import { CLASSIC, type Shape } from './shape.js';

/** What the inside of the program trusts. Only `notation` makes one from what a user wrote. */
export interface Puzzle {
  readonly shape: Shape;
  readonly givens: Grid;
  readonly rules: readonly Rule[];
  /** The character for each digit from 1 up, where they are not the usual `1`–`9` and `A`–`P`. */
  readonly symbols?: string;
  /** Signs of rules that were not read, such as a variant's name in a title. See `doubts.ts`. */
  readonly doubts?: readonly string[];
  /** With doubts, the solution that came with it. */
  readonly claimed?: Grid;
}

export function classicPuzzle(givens: Grid): Puzzle {
  return { shape: CLASSIC, givens, rules: [] };
}

/** Whether it is 9×9 with no further rule, which is all that the solving kernel knows. */
export function isClassic({ shape, rules }: Puzzle): boolean {
  return shape === CLASSIC && rules.length === 0;
}
