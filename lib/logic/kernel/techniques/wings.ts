// Every wing, from XY to TUVWXYZ, is an almost locked set (cells of one unit with one digit more than cells) and
// a tip: a cell with two of its digits, x and z, that sees each x in the set. Either the tip is z, or it is x
// and the set must hold z.

import { BOARD, cellsWith, digitsIn, holders, open, placesOf } from '../board';
import { Cells, CELLS, common, except, firstCell, MOST_SIZE, nextCell, release, scratch, SIZE, spendWide, UNITS } from '../build';
import { changedCells, changedUnits, claimNotes, compare, NOTE, noteIfBarren } from '../changes';
import { beginDraft, beginSearch, detail, drafted, foundHardness, isBetter, keep, removeFromCells } from '../finding';
import { cellAt, cellsIn, MOST_CELLS, peers, placesSeen, seeingAll } from '../grid';
import { equalLanes, LANES, lanesAt, lowest, SET_SHIFT, setAt, size, splat, storeSet } from '../sets';
import { all, both, includes, none } from '../vectors';

const NOTES = claimNotes(5);

/** The tips that could make a wing with the unit at hand. Each table has a set for each, and is read a vector at a time. */
const ROOM = (MOST_CELLS + 8) << SET_SHIFT;
const TIP_CELLS = memory.data(ROOM, 16);
const PAIRS = memory.data(ROOM, 16);
/** The unit's places for the tip's lower digit, and for its higher one, that the tip does not see. */
const LOW_UNSEEN = memory.data(ROOM, 16);
const HIGH_UNSEEN = memory.data(ROOM, 16);
let tipCount = 0;

/** The digits of the unit's cells, by place. */
const DIGITS = memory.data(MOST_SIZE << SET_SHIFT, 4);

/** `widest` is the most candidates that a cell of the set has; the scale finds middling ones hardest. */
function hardnessOf(cells: i32, widest: i32): i32 {
  if (cells == 3) return widest == 2 ? 1 : 3;
  if (cells == 4) return widest == 3 ? 2 : 1;
  return cells == 5 ? 3 - abs(widest - 3) : 1;
}

/** `shared` holds the tip's digits that the tip and the set cannot both have. */
function deduce(unit: i32, places: i32, digits: i32, tip: i32, shared: i32): void {
  const pair = digitsIn(BOARD, tip), top = scratch();
  beginDraft();
  // With both digits shared, the wing's cells hold each of its digits exactly once.
  for (let certain = shared == pair ? digits : pair & ~shared; certain; certain &= certain - 1) {
    const digit = lowest(certain);
    const seeing = seeingAll(unit, placesOf(BOARD, unit, digit) & places);
    removeFromCells(common(holders(BOARD, digit), (pair >> digit) & 1 ? common(seeing, peers(tip)) : seeing), 1 << digit);
    spendWide(SIZE);
  }
  release(top);
  if (!drafted) return;
  let widest = 0;
  for (let rest = places; rest; rest &= rest - 1) widest = max(widest, size(digitsIn(BOARD, cellAt(unit, lowest(rest)))));
  const hardness = hardnessOf(size(digits), widest);
  if (!isBetter(hardness)) return;
  keep(hardness);
  detail(unit);
  detail(places);
  detail(tip);
  detail(shared);
  detail(widest);
}

@inline function lacks(table: usize, from: i32, set: i32): i32 { return equalLanes(both(lanesAt(table, from), splat(set)), none()); }

@inline function tryTips(unit: i32, places: i32, digits: i32): void {
  for (let from = 0; from < tipCount; from += LANES) {
    const low = lacks(LOW_UNSEEN, from, places), high = lacks(HIGH_UNSEEN, from, places);
    for (let rest = (low | high) & lacks(PAIRS, from, ~digits); rest; rest &= rest - 1) {
      const at = from + lowest(rest), pair = setAt(PAIRS, at), lane = rest & -rest;
      deduce(unit, places, digits, setAt(TIP_CELLS, at), select(pair & -pair, 0, low & lane) | select(pair & (pair - 1), 0, high & lane));
    }
  }
}

/** A tip must see a place of one of its digits, and the other must have a place too. */
function listTips(unit: i32, tips: Cells): void {
  tipCount = 0;
  for (let tip = firstCell(tips); tip < CELLS; tip = nextCell(tips, tip)) {
    const pair = digitsIn(BOARD, tip), seen = placesSeen(tip, unit);
    const low = placesOf(BOARD, unit, lowest(pair)), high = placesOf(BOARD, unit, 31 - clz(pair));
    storeSet(TIP_CELLS, tipCount, tip);
    storeSet(PAIRS, tipCount, pair);
    storeSet(LOW_UNSEEN, tipCount, low & ~seen);
    storeSet(HIGH_UNSEEN, tipCount, high & ~seen);
    tipCount += <i32>(min(min(low, high), (low | high) & seen) != 0);
  }
  // No set has all digits, so the spare lanes match none.
  v128.store(tipCount << SET_SHIFT, all(), PAIRS);
}

function grow(cells: i32, unit: i32, untried: i32, places: i32, digits: i32): void {
  const missing = cells - 1 - size(places);
  spendWide(2);
  for (let rest = untried; size(rest) >= missing; rest &= rest - 1) {
    const wider = digits | setAt(DIGITS, lowest(rest));
    if (size(wider) > cells) continue;
    if (missing > 1) grow(cells, unit, rest & (rest - 1), places | (rest & -rest), wider);
    else if (size(wider) == cells) tryTips(unit, places | (rest & -rest), wider);
  }
}

/** Fills `DIGITS`, and gives the blank places that have no more than `most`. */
function gather(unit: i32, most: i32): i32 {
  let places = 0;
  for (let place = 0; place < SIZE; place++) {
    const digits = digitsIn(BOARD, cellAt(unit, place));
    storeSet(DIGITS, place, digits);
    places |= <i32>(size(digits) <= most) << place;
  }
  return places & open(unit);
}

/** Details: the set's unit and places, the tip, the digits that they share, and the most that a cell of the set has. */
export function wing(cells: i32): i32 {
  const note = NOTES + (cells - 3) * NOTE;
  compare(note, BOARD);
  beginSearch();
  const tips = cellsWith(2, 2);
  for (let unit = 0; unit < UNITS; unit++) {
    if (size(open(unit)) < cells) continue;
    // A tip inside the unit would only make a subset. With a unit that has not changed, it must have changed itself.
    listTips(unit, except(includes(changedUnits, unit) ? tips : common(tips, changedCells()), cellsIn(unit)));
    if (tipCount) grow(cells, unit, gather(unit, cells), 0, 0);
  }
  return noteIfBarren(note, foundHardness);
}
