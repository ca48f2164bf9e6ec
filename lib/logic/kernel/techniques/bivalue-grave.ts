// With two candidates in every blank, and two places for every digit in every unit, any solution has
// a twin that takes the other candidate everywhere. So one of the candidates beyond those is true.

import { BOARD, BOARD_BYTES, cellsWith, copyBoard, digitsIn, left, toggle } from '../board';
import { Cells, CELLS, countCells, firstCell, nextCell, SIZE, WIDE } from '../build';
import { Escape } from '../codes';
import { beginDraft, beginSearch, detail, foundHardness, removeFromCell } from '../finding';
import { candidate, cellOf, constraintCount, constraintOf, Tie, tiesOf } from '../grid';
import { isSingle, lowest, size } from '../sets';
import { afterFirst, any, first } from '../vectors';
import { commonUnits, isFreeToSwap, offer, tryNakedSet, tryOneExtraDigit, tryOnlyExit } from './escapes';

/** No type of the technique can use more: the exits must share a unit or a peer. */
const MOST_EXITS = 8;

const GRAVE = memory.data(<i32>BOARD_BYTES, 16);

function isGrave(): bool {
  for (let constraint = CELLS; constraint < constraintCount(); constraint++) if (size(left(GRAVE, constraint)) & ~2) return false;
  for (let cell = 0; WIDE && cell < CELLS; cell++) if (digitsIn(GRAVE, cell) && !isFreeToSwap(cell, digitsIn(GRAVE, cell))) return false;
  return true;
}

function isSurplus(packed: i32): bool {
  for (let tie = Tie.Row; tie < tiesOf(cellOf(packed)); tie++) if (size(left(GRAVE, constraintOf(packed, tie))) <= 2) return false;
  return true;
}

/** Takes candidates from the exits until `GRAVE` is one. Leaves it unchanged on failure. */
function stripExtras(exits: Cells, cell: i32, untried: i32): bool {
  if (cell >= CELLS) return isGrave();
  if (size(digitsIn(GRAVE, cell)) == 2) return stripExtras(exits, nextCell(exits, cell), -1);
  for (let rest = digitsIn(GRAVE, cell) & untried; rest; rest &= rest - 1) {
    const extra = candidate(cell, lowest(rest));
    if (!isSurplus(extra)) continue;
    toggle(GRAVE, extra);
    if (stripExtras(exits, cell, rest)) return true;
    toggle(GRAVE, extra);
  }
  return false;
}

@inline function extrasIn(cell: i32): i32 { return digitsIn(BOARD, cell) & ~digitsIn(GRAVE, cell); }

/** Type 4: one exit takes a digit that has no other place in their unit, so the other takes an extra. */
function tryLockedDigit(hardness: i32, one: i32, other: i32, extras: i32): void {
  const shared = digitsIn(GRAVE, one) & digitsIn(GRAVE, other) & ~extras;
  if (!isSingle(shared)) return;
  beginDraft();
  removeFromCell(one, digitsIn(GRAVE, one) & ~shared);
  removeFromCell(other, digitsIn(GRAVE, other) & ~shared);
  offer(hardness, Escape.LockedDigit, -1, 0, shared);
}

function tryEscapes(exits: Cells): void {
  const one = firstCell(exits);
  let extras = 0;
  for (let cell = one; cell < CELLS; cell = nextCell(exits, cell)) extras |= extrasIn(cell);
  if (countCells(exits) == 1) return tryOnlyExit(1, exits, extras);
  if (isSingle(extras)) tryOneExtraDigit(2, exits, extras);
  if (countCells(exits) == 2 && any(commonUnits(exits))) tryLockedDigit(2, one, nextCell(exits, one), extras);
  for (let units = commonUnits(exits); any(units); units = afterFirst(units)) tryNakedSet(2, first(units), exits, extras);
}

/** Details, after the escape's: each exit and its extra digits. */
export function bivalueGrave(): i32 {
  beginSearch();
  const exits = cellsWith(3, SIZE);
  if (!countCells(exits) || countCells(exits) > MOST_EXITS) return 0;
  copyBoard(GRAVE, BOARD);
  if (!stripExtras(exits, firstCell(exits), -1)) return 0;
  tryEscapes(exits);
  for (let cell = firstCell(exits); foundHardness && cell < CELLS; cell = nextCell(exits, cell)) {
    detail(cell);
    detail(extrasIn(cell));
  }
  return foundHardness;
}
