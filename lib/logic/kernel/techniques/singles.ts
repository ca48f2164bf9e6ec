// Units are tried from the last: a single is easier to see in a box than in a line.

import { blanks, BOARD, digitsIn, OPEN, open, place, placesOf } from '../board';
import { CELLS, SIZE, spendWide, UNITS, WIDE } from '../build';
import { detail, keepPlacement } from '../finding';
import { candidate, cellAt, constraintOn, firstBox } from '../grid';
import { isSingle, LANES, lanesAt, lowest, SET_SHIFT, sizedAmong, sizedInUnit } from '../sets';
import { both, none, without } from '../vectors';

/** Which sets of a vector have one member. */
@inline function singlesAmong(sets: v128): i32 {
  if (WIDE) return sizedAmong(sets, 1, 1);
  const atMostOne = i16x8.eq(both(sets, i16x8.sub(sets, i16x8.splat(1))), none());
  return i16x8.bitmask(without(atMostOne, i16x8.eq(sets, none())));
}

/** Details: the unit. */
export function fullHouse(): i32 {
  for (let from = (UNITS - 1) & -LANES; from >= 0; from -= LANES) {
    const units = singlesAmong(lanesAt(OPEN, from));
    if (!units) continue;
    const unit = from + 31 - clz(units), cell = cellAt(unit, lowest(open(unit)));
    keepPlacement(1, candidate(cell, lowest(digitsIn(BOARD, cell))));
    detail(unit);
    return 1;
  }
  return 0;
}

@inline function isBox(unit: i32): bool { return <u32>(unit - firstBox()) < <u32>SIZE; }

/** The candidate of the lowest digit that has one place in a unit, or 0. */
@inline function hiddenIn(unit: i32): i32 {
  const places = BOARD + (constraintOn(unit, 1) << SET_SHIFT);
  const digits = WIDE ? sizedInUnit(places, 1, 1) : singlesAmong(v128.load(places)) | (<i32>isSingle(placesOf(BOARD, unit, 9)) << 8);
  if (!digits) return 0;
  const digit = lowest(digits) + 1;
  return candidate(cellAt(unit, lowest(placesOf(BOARD, unit, digit))), digit);
}

/** In a box, or else in any other unit. Details: the unit. */
export function hiddenSingle(inBox: bool): i32 {
  spendWide(CELLS >> 2);
  for (let unit = UNITS - 1; unit >= 0; unit--) {
    const single = isBox(unit) == inBox ? hiddenIn(unit) : 0;
    if (!single) continue;
    keepPlacement(1, single);
    detail(unit);
    return 1;
  }
  return 0;
}

/** Places all the hidden singles in boxes, and perhaps the others. In any order they end on the same board. */
export function placeHiddenSingles(inAnyUnit: bool): void {
  for (let before = 0; before != blanks(); ) {
    before = blanks();
    for (let unit = UNITS - 1; unit >= 0 && (inAnyUnit || isBox(unit)); unit--) {
      for (let single = hiddenIn(unit); single; single = hiddenIn(unit)) place(single);
    }
  }
}

export function nakedSingle(): i32 {
  for (let cell = 0; cell < CELLS; cell++) {
    if (!isSingle(digitsIn(BOARD, cell))) continue;
    keepPlacement(1, candidate(cell, lowest(digitsIn(BOARD, cell))));
    return 1;
  }
  return 0;
}
