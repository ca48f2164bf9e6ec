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

/** A unit with one blank, or -1. */
@inline function nearlyFullUnit(): i32 {
  for (let from = (UNITS - 1) & -LANES; from >= 0; from -= LANES) {
    const units = singlesAmong(lanesAt(OPEN, from));
    if (units) return from + 31 - clz(units);
  }
  return -1;
}

@inline function lastIn(unit: i32): i32 {
  const cell = cellAt(unit, lowest(open(unit)));
  return candidate(cell, lowest(digitsIn(BOARD, cell)));
}

/** Details: the unit. */
export function fullHouse(): i32 {
  const unit = nearlyFullUnit();
  if (unit < 0) return 0;
  keepPlacement(1, lastIn(unit));
  detail(unit);
  return 1;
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

/** Places all full houses and hidden singles in boxes. In any order they end on the same board. */
function placeEasiest(): void {
  for (let before = 0; before != blanks(); ) {
    before = blanks();
    for (let unit = firstBox(); unit < firstBox() + SIZE; unit++) {
      for (let single = hiddenIn(unit); single; single = hiddenIn(unit)) place(single);
    }
    for (let unit = nearlyFullUnit(); unit >= 0; unit = nearlyFullUnit()) place(lastIn(unit));
  }
}

/** Ends where the ladder's own steps would. Gives how many singles outside boxes that took, if it may take any. */
export function placeHiddenSingles(inAnyUnit: bool): i32 {
  let outside = 0;
  placeEasiest();
  for (let unit = UNITS - 1; inAnyUnit && unit >= 0 && blanks(); unit--) {
    const single = isBox(unit) ? 0 : hiddenIn(unit);
    if (!single) continue;
    place(single);
    placeEasiest();
    outside++;
    unit = UNITS;
  }
  return outside;
}

export function nakedSingle(): i32 {
  for (let cell = 0; cell < CELLS; cell++) {
    if (!isSingle(digitsIn(BOARD, cell))) continue;
    keepPlacement(1, candidate(cell, lowest(digitsIn(BOARD, cell))));
    return 1;
  }
  return 0;
}
