// Blank cells that can all hold the same two digits, two in every unit that they touch, in two colours.
// Filled with only those digits, the colours could be swapped for a second solution. No given is among
// the cells, so the puzzle's own uniqueness rules that out, whatever a player has entered elsewhere.

import { BOARD, digitsIn, open, placesOf } from '../board';
import { Cells, CELLS, countCells, firstCell, hasCell, nextCell, noCells, release, scratch, spendWide, WIDE, withCell } from '../build';
import { Escape } from '../codes';
import { beginDraft, beginSearch, detail, foundHardness, isEasier, removeFromCells, removeFromPlaces } from '../finding';
import { cellAt, unitsOf } from '../grid';
import { isSingle, lowest, size } from '../sets';
import { afterFirst, any, either, first, includes, meets, none } from '../vectors';
import {
  commonUnits, digitsAt, isFreeToSwap, MOST_TO_CHOOSE_FROM, offer, placesBeside, tryNakedSet, tryOneExtraDigit, tryOnlyExit,
} from './escapes';

/** A large grid has too many longer loops to try. */
const MOST_WIDE_CELLS = 12;

let start = 0;
let pair = 0;

/** Type 4: one of the two digits must go in the two exits, so the other cannot. */
function tryLockedDigit(hardness: i32, unit: i32, exits: Cells): void {
  for (let rest = pair; rest; rest &= rest - 1) {
    const places = placesOf(BOARD, unit, lowest(rest));
    if (!places || places & placesBeside(unit, exits)) continue;
    beginDraft();
    removeFromCells(exits, pair ^ (rest & -rest));
    offer(hardness, Escape.LockedDigit, unit, 0, rest & -rest);
  }
}

/** Type 3, hidden: the two exits can take only one of the two digits, and so count as one place. */
function tryHiddenSet(hardness: i32, unit: i32, exits: Cells, extras: i32): void {
  const beside = placesBeside(unit, exits), spare = digitsAt(unit, beside) & ~pair & ~extras;
  if (size(spare) > MOST_TO_CHOOSE_FROM) return;
  let others = spare;
  do {
    const digits = pair | others;
    let places = 0;
    for (let rest = digits; rest; rest &= rest - 1) places |= placesOf(BOARD, unit, lowest(rest)) & beside;
    if (size(digits) * 2 < size(open(unit)) && size(places) == size(digits) - 1) {
      beginDraft();
      removeFromPlaces(unit, places, ~digits);
      offer(hardness + size(others), Escape.HiddenSet, unit, places, digits);
    }
    others = (others - 1) & spare;
  } while (others != spare);
}

function tryEscapes(hardness: i32, exits: Cells, extras: i32): void {
  if (countCells(exits) == 1) return tryOnlyExit(hardness, exits, extras);
  if (isSingle(extras)) tryOneExtraDigit(hardness, exits, extras);
  for (let units = countCells(exits) == 2 ? commonUnits(exits) : none(); any(units); units = afterFirst(units)) {
    tryLockedDigit(hardness, first(units), exits);
    if (isSingle(extras)) continue;
    tryNakedSet(hardness, first(units), exits, extras);
    tryHiddenSet(hardness, first(units), exits, extras);
  }
}

function deduce(loop: Cells, exits: Cells, extras: i32): void {
  const before = foundHardness, hardness = countCells(loop) >= 10 ? 6 : countCells(loop) / 2 - 1;
  if (isEasier(hardness)) tryEscapes(hardness, exits, extras);
  if (foundHardness == before) return;
  detail(pair);
  for (let cell = firstCell(loop); cell < CELLS; cell = nextCell(loop, cell)) detail(cell);
}

/** `light` and `dark` are the units that have their cell of that colour. */
function extend(loop: Cells, light: v128, dark: v128, exits: Cells, extras: i32): void {
  const uneven = v128.xor(light, dark), top = scratch();
  if (!any(uneven)) return deduce(loop, exits, extras);
  if (WIDE && countCells(loop) == MOST_WIDE_CELLS) return;
  spendWide(4);
  const unit = first(uneven), needsDark = includes(light, unit);
  const places = placesOf(BOARD, unit, lowest(pair)) & placesOf(BOARD, unit, lowest(pair & (pair - 1)));
  for (let rest = places; rest; rest &= rest - 1) {
    const cell = cellAt(unit, lowest(rest)), units = unitsOf(cell), extra = digitsIn(BOARD, cell) & ~pair;
    // A loop is found once, from its first cell without extra candidates.
    if (meets(units, needsDark ? dark : light) || hasCell(loop, cell) || (!extra && cell < start) || !isFreeToSwap(cell, pair)) continue;
    release(top);
    const moreExits = extra ? withCell(exits, cell) : exits;
    if (countCells(moreExits) > 2 && size(extras | extra) > 1) continue;
    extend(withCell(loop, cell), needsDark ? light : either(light, units), needsDark ? either(dark, units) : dark, moreExits, extras | extra);
  }
}

/** Details, after the escape's: the two digits, and the loop's cells. */
export function uniqueLoop(): i32 {
  beginSearch();
  for (start = 0; start < CELLS; start++) {
    pair = digitsIn(BOARD, start);
    if (size(pair) == 2 && isFreeToSwap(start, pair)) extend(withCell(noCells(), start), unitsOf(start), none(), noCells(), 0);
  }
  return foundHardness;
}

/**
 * Types 1 to 4 of a rectangle that the caller has found, whose corners may be filled or have lost one of the `digits`.
 * Details: the escape's.
 */
export function rectangleEscape(digits: i32, a: i32, b: i32, c: i32, d: i32): i32 {
  beginSearch();
  pair = digits;
  let exits = noCells(), extras = 0;
  for (let at = 0; at < 4; at++) {
    const corner = at == 0 ? a : at == 1 ? b : at == 2 ? c : d, extra = digitsIn(BOARD, corner) & ~pair;
    if (extra) exits = withCell(exits, corner);
    extras |= extra;
  }
  if (countCells(exits) == 1) tryOnlyExit(1, exits, extras);
  else if (isSingle(extras)) tryOneExtraDigit(1, exits, extras);
  const shared = countCells(exits) == 2 ? commonUnits(exits) : none();
  for (let units = shared; any(units); units = afterFirst(units)) tryLockedDigit(1, first(units), exits);
  for (let units = shared; any(units) && !foundHardness; units = afterFirst(units)) tryNakedSet(1, first(units), exits, extras);
  return foundHardness;
}
