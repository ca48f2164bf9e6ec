import { LINE_SINGLE } from './rungs.js';

/**
 * A puzzle's effort is 1 for each blank cell, and this much more for each step. Hidden singles, and whatever is as
 * easy, add nothing, so the order in which they are taken does not matter. docs/techniques.md says how it was fitted.
 */
export function effortOf(tenths: number): number {
  return tenths > LINE_SINGLE ? tenths / 10 : 0;
}
