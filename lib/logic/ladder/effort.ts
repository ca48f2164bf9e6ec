// A puzzle's effort, as docs/techniques.md gives it and says how it was fitted.

import { BOX_SINGLE } from './rungs.js';

const HARDEST_WEIGHT = 5;

/** What a step adds, in tenths. The easiest add nothing beyond their cell, so their order does not matter. */
export function workOf(tenths: number): number {
  return tenths > BOX_SINGLE ? tenths : 0;
}

export function effortOf(blanks: number, work: number, hardestTenths: number): number {
  return Math.round(blanks + (work + HARDEST_WEIGHT * hardestTenths) / 10);
}
