// The guess of a restarted search. Any fixed rule has sparse grids that stall it, so this one learns:
// each constraint (a cell needs a digit; a digit needs a place in a unit) has a random weight, which
// grows when a guess on it fails. The constraint with the fewest options for its weight goes next.

import { candidates, constraint, copyToNext, eliminate, FRAME, place, setConstraint } from './frame';
import { cellAt, POSITIONS, unitCells } from './layout';
import { OPEN_CELLS } from './propagate';
import { and, any } from './vectors';

const CONSTRAINTS: i32 = POSITIONS + 9 * 27;
const WEIGHTS = memory.data(CONSTRAINTS * 4, 16);
const FAILURE_WEIGHT: i32 = 64;

@inline function weight(id: i32): i32 { return load<i32>(id << 2, WEIGHTS); }

/** Draws every weight from 16 to 31, and returns the generator's next state. */
export function drawWeights(state: u32): u32 {
  for (let id = 0; id < CONSTRAINTS; id++) {
    state = state * 1664525 + 1013904223;
    store<i32>(id << 2, 16 + (state >> 28), WEIGHTS);
  }
  return state;
}

/** Charges a dead end to the guess that led to this frame. */
export function blame(frame: usize): void {
  const id = constraint(frame);
  store<i32>(id << 2, min(weight(id) + FAILURE_WEIGHT, 1 << 24), WEIGHTS);
}

/** Leaves the guess in the next frame, and its opposite in this one. */
export function weightedBranch(frame: usize): void {
  const open = v128.load(OPEN_CELLS);
  let bestOptions = 1, bestWeight = 0, bestId = 0, bestDigit = 0, bestPosition = 0;

  for (let position = 0; position < POSITIONS; position++) {
    if (!any(and(open, cellAt(position)))) continue;
    let digits = 0;
    for (let digit = 0; digit < 9; digit++) {
      digits |= ((load<u32>(frame + (digit << 4) + ((position >> 5) << 2)) >> position) & 1) << digit;
    }
    if (popcnt(digits) * bestWeight >= bestOptions * weight(position)) continue;
    bestOptions = popcnt(digits);
    bestWeight = weight(position);
    bestId = position;
    bestDigit = ctz(digits);
    bestPosition = position;
  }

  for (let digit = 0, id = POSITIONS; digit < 9; digit++) {
    const places = and(candidates(frame, digit), open);
    for (let unit = 0; unit < 27; unit++, id++) {
      const cells = and(places, unitCells(unit));
      const low = i64x2.extract_lane(cells, 0), high = i32x4.extract_lane(cells, 2);
      const options = <i32>popcnt(low) + popcnt(high);
      if (options < 2 || options * bestWeight >= bestOptions * weight(id)) continue;
      bestOptions = options;
      bestWeight = weight(id);
      bestId = id;
      bestDigit = digit;
      bestPosition = low ? <i32>ctz(low) : 64 + ctz(high);
    }
  }

  copyToNext(frame);
  place(frame + FRAME, bestDigit, bestPosition);
  eliminate(frame, bestDigit, bestPosition);
  setConstraint(frame, bestId);
  setConstraint(frame + FRAME, bestId);
}
