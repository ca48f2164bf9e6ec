// The rungs that the `named` style adds to the ladder. The scale has no rating for them, so each stands beside the
// rung that is most like it, and none ever rates a puzzle.

import type { Board } from '../board.js';
import type { Budget } from '../budget.js';
import type { UnratedDeduction } from '../deduction.js';
import type { Geometry } from '../geometry/geometry.js';
import { alsChain } from '../named/als/chain.js';
import { sueDeCoq } from '../named/als/sue-de-coq.js';
import { alsXyWing } from '../named/als/xy-wing.js';
import { alsXz } from '../named/als/xz.js';
import { multiColouring, simpleColouring } from '../named/colouring.js';
import { complexFish } from '../named/complex-fish.js';
import { emptyRectangle } from '../named/empty-rectangle.js';
import { finnedFish } from '../named/finned-fish.js';
import { groupedLoop } from '../named/grouped-loop.js';
import { hiddenRectangle } from '../named/rectangles/hidden.js';
import { uniqueRectangle } from '../named/rectangles/unique.js';
import { remotePair } from '../named/remote-pair.js';
import { wWing } from '../named/w-wing.js';
import { xyChain } from '../named/xy-chain.js';
import type { Rung } from './rungs.js';

export interface NamedRung extends Pick<Rung, 'suits'> {
  tenths: number;
  /** A search that can grow long counts its work, and gives the best that it has when the budget ends. */
  find(board: Board, budget: Budget): UnratedDeduction | undefined;
  /** It is harder to follow than a simple chain, and so stands in only for a forcing chain. */
  isLast?: true;
}

/** Not so at a prime size, whose boxes are its rows unless it is a jigsaw. */
function hasBoxes(geometry: Geometry): boolean {
  const { units, firstBox, size } = geometry;
  return units
    .slice(firstBox, firstBox + size)
    .some(({ cells }) => geometry.commonUnits(cells)[0] >= firstBox);
}

const NAMED_RUNGS: readonly NamedRung[] = [
  { tenths: 40, find: remotePair },
  { tenths: 43, find: (board, budget) => finnedFish(board, budget, 2), suits: hasBoxes },
  { tenths: 43, find: emptyRectangle, suits: hasBoxes },
  { tenths: 44, find: wWing },
  { tenths: 47, find: uniqueRectangle },
  { tenths: 48, find: hiddenRectangle },
  { tenths: 54, find: simpleColouring },
  { tenths: 54, find: (board, budget) => finnedFish(board, budget, 3), suits: hasBoxes },
  { tenths: 56, find: multiColouring },
  { tenths: 58, find: (board, budget) => finnedFish(board, budget, 4), suits: hasBoxes },
  { tenths: 70, find: xyChain },
  { tenths: 72, find: sueDeCoq, suits: hasBoxes },
  { tenths: 75, find: alsXz },
  { tenths: 76, find: groupedLoop, suits: hasBoxes },
  { tenths: 80, find: alsXyWing },
  { tenths: 80, find: complexFish, suits: hasBoxes, isLast: true },
  { tenths: 83, find: alsChain, isLast: true },
];

export function namedRungsFor(geometry: Geometry): NamedRung[] {
  return NAMED_RUNGS.filter(({ suits }) => suits?.(geometry) ?? true);
}

/** Above this, the ladder has only bare chains and patterns that few guides teach. */
export const FAMILIAR_TENTHS = 61;
/** Up to here the ladder is quick. */
export const QUICK_CEILING = 7.5;
