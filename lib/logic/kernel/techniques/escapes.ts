// A pattern that would allow two solutions must be broken by an extra candidate in one of its cells, the exits.
// This is what follows from that, for unique loops and bivalue graves alike.
//
// Details: the escape, the unit in which other cells take part or -1, their places, and the digits at stake.
// The pattern's own details follow.

import { BOARD, digitsIn, open } from '../board';
import { allCells, Cells, CELLS, common, firstCell, hasCell, nextCell, SIZE, WIDE } from '../build';
import { isInClue } from '../clues/records';
import { Escape } from '../codes';
import { beginDraft, detail, drafted, isEasier, keep, removeFromCells, removeFromPlaces } from '../finding';
import { cellAt, peers, unitsOf } from '../grid';
import { deniedBy, endLink, firstLink, linkedCell } from '../links';
import { lowest, size } from '../sets';
import { all, both } from '../vectors';

/** The subsets of more things than this are too many to try. */
export const MOST_TO_CHOOSE_FROM = 10;

/** Whether no rule but those of the units could tell which of these digits the cell holds. */
export function isFreeToSwap(cell: i32, digits: i32): bool {
  if (!WIDE) return true;
  for (let link = firstLink(cell); link < endLink(cell); link++) {
    for (let rest = digits; rest; rest &= rest - 1) if (deniedBy(link, lowest(rest)) & digitsIn(BOARD, linkedCell(link))) return false;
  }
  return !isInClue(cell);
}

/** Keeps the draft if it removes anything. */
export function offer(hardness: i32, escape: Escape, unit: i32, places: i32, digits: i32): void {
  if (!drafted || !isEasier(hardness)) return;
  keep(hardness);
  detail(escape);
  detail(unit);
  detail(places);
  detail(digits);
}

export function commonUnits(cells: Cells): v128 {
  let units = all();
  for (let cell = firstCell(cells); cell < CELLS; cell = nextCell(cells, cell)) units = both(units, unitsOf(cell));
  return units;
}

/** The blank places of a unit that are no exits. */
export function placesBeside(unit: i32, exits: Cells): i32 {
  let places = open(unit);
  for (let place = 0; place < SIZE; place++) if (hasCell(exits, cellAt(unit, place))) places ^= 1 << place;
  return places;
}

export function digitsAt(unit: i32, places: i32): i32 {
  let digits = 0;
  for (let rest = places; rest; rest &= rest - 1) digits |= digitsIn(BOARD, cellAt(unit, lowest(rest)));
  return digits;
}

/** Type 1. */
export function tryOnlyExit(hardness: i32, exits: Cells, extras: i32): void {
  beginDraft();
  removeFromCells(exits, ~extras);
  offer(hardness, Escape.OnlyExit, -1, 0, extras);
}

/** Type 2: every exit has the same one extra candidate. */
export function tryOneExtraDigit(hardness: i32, exits: Cells, extras: i32): void {
  let seeing = allCells();
  for (let cell = firstCell(exits); cell < CELLS; cell = nextCell(exits, cell)) seeing = common(seeing, peers(cell));
  beginDraft();
  removeFromCells(seeing, extras);
  offer(hardness, Escape.OneExtraDigit, -1, 0, extras);
}

/** Type 3: the exits act as one cell that holds the extras, and form a naked subset with others in their unit. */
export function tryNakedSet(hardness: i32, unit: i32, exits: Cells, extras: i32): void {
  const beside = placesBeside(unit, exits);
  let usable = 0;
  for (let rest = beside; rest; rest &= rest - 1) if (size(extras | digitsAt(unit, rest & -rest)) <= 4) usable |= rest & -rest;
  if (size(usable) > MOST_TO_CHOOSE_FROM) return;
  for (let places = usable; places; places = (places - 1) & usable) {
    if (size(places) > 3) continue;
    const digits = extras | digitsAt(unit, places);
    if (size(digits) != size(places) + 1) continue;
    beginDraft();
    removeFromPlaces(unit, beside & ~places, digits);
    offer(hardness + size(places), Escape.NakedSet, unit, places, digits);
  }
}
