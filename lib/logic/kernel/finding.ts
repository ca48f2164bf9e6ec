// The best step of the running search: what it places or removes, and the details from which its technique's
// file outside the kernel describes it. A search drafts eliminations, and keeps them if the step is better.

import { BOARD, digitsIn, place, toggle } from './board';
import { Cells, CELLS, firstCell, nextCell, release, WIDE } from './build';
import { Field, OUTER_DIGIT_BITS } from './codes';
import { candidate, cellAt, cellOf, digitOf } from './grid';
import { lowest } from './sets';

/** A larger grid's step may have more, which the next one takes. */
const MOST_ELIMINATIONS = Field.Details - Field.Eliminations;

export const FINDING = memory.data(Field.End * 4, 4);
const DRAFT = memory.data(MOST_ELIMINATIONS * 2, 2);

/** 1 for the easiest step that a search can find, and one more for each tenth above that; 0 while there is none. */
export let foundHardness = 0;
export let drafted = 0;

@inline export function outward(packed: i32): i32 { return (cellOf(packed) << OUTER_DIGIT_BITS) | digitOf(packed); }
@inline export function inward(outer: i32): i32 { return candidate(outer >> OUTER_DIGIT_BITS, outer & ((1 << OUTER_DIGIT_BITS) - 1)); }

@inline function field(index: i32): i32 { return load<i32>(index << 2, FINDING); }
@inline function setField(index: i32, value: i32): void { store<i32>(index << 2, value, FINDING); }

@inline export function beginSearch(): void { foundHardness = 0; release(0); }
@inline export function beginDraft(): void { drafted = 0; }
@inline export function isEasier(hardness: i32): bool { return !foundHardness || hardness < foundHardness; }

/** Easier, or as easy and removing more. */
export function isBetter(hardness: i32): bool {
  return isEasier(hardness) || (hardness == foundHardness && drafted > field(Field.EliminationCount));
}

export function remove(packed: i32): void {
  if (WIDE && drafted == MOST_ELIMINATIONS) return;
  for (let at = 0; at < drafted; at++) if (load<u16>(at << 1, DRAFT) == packed) return;
  store<u16>(drafted++ << 1, packed, DRAFT);
}

/** These take only what is there. */
export function removeFromCell(cell: i32, digits: i32): void {
  for (let rest = digitsIn(BOARD, cell) & digits; rest; rest &= rest - 1) remove(candidate(cell, lowest(rest)));
}

export function removeFromCells(cells: Cells, digits: i32): void {
  for (let cell = firstCell(cells); cell < CELLS; cell = nextCell(cells, cell)) removeFromCell(cell, digits);
}

export function removeFromPlaces(unit: i32, places: i32, digits: i32): void {
  for (let rest = places; rest; rest &= rest - 1) removeFromCell(cellAt(unit, lowest(rest)), digits);
}

/** Makes the draft the finding. Its details follow. */
export function keep(hardness: i32): void {
  foundHardness = hardness;
  setField(Field.Placement, 0);
  setField(Field.EliminationCount, drafted);
  setField(Field.DetailCount, 0);
  for (let at = 0; at < drafted; at++) setField(Field.Eliminations + at, outward(load<u16>(at << 1, DRAFT)));
}

export function keepPlacement(hardness: i32, packed: i32): void {
  beginDraft();
  keep(hardness);
  setField(Field.Placement, outward(packed));
}

export function detail(value: i32): void {
  const count = field(Field.DetailCount);
  setField(Field.Details + count, value);
  setField(Field.DetailCount, count + 1);
}

export function applyFinding(): void {
  if (field(Field.Placement)) place(inward(field(Field.Placement)));
  for (let at = 0; at < field(Field.EliminationCount); at++) toggle(BOARD, inward(field(Field.Eliminations + at)));
}
