// What is true of the grid, whatever is written in it. Units are the rows, the columns, the boxes, and any more.
//
// A candidate is `cell << DIGIT_BITS | digit`. A constraint is a set of candidates of which exactly one is true:
// a cell's digits, or a digit's places in a unit. The cells' come first.

import {
  allCells, Cells, CELLS, CELLS_BYTES, common, DIGIT_BITS, hasCell, loadCells, MOST_SIZE, MOST_TIES, MOST_UNITS, noCells, resize,
  SIZE, UNITS, WIDE, withCell,
} from './build';
import { lowest, SET_SHIFT, setAt, storeSet } from './sets';
import { all, both } from './vectors';

export const MOST_CELLS = MOST_SIZE * MOST_SIZE;
/** Every packed candidate is below this, though there are only so many real ones. */
export const CANDIDATES = MOST_CELLS << DIGIT_BITS;
export const MOST_CANDIDATES = MOST_CELLS * MOST_SIZE;
export const MOST_CONSTRAINTS = MOST_CELLS + MOST_UNITS * MOST_SIZE;

@inline export function firstBox(): i32 { return 2 * SIZE; }
@inline export function constraintCount(): i32 { return CELLS + UNITS * SIZE; }
@inline export function candidate(cell: i32, digit: i32): i32 { return (cell << DIGIT_BITS) | digit; }
@inline export function cellOf(packed: i32): i32 { return packed >> DIGIT_BITS; }
@inline export function digitOf(packed: i32): i32 { return packed & ((1 << DIGIT_BITS) - 1); }
@inline export function constraintOn(unit: i32, digit: i32): i32 { return CELLS - 1 + unit * SIZE + digit; }

const UNIT_ROOM = WIDE ? 128 : 32;

const CELL_AT = memory.data((MOST_UNITS << DIGIT_BITS) * 2, 2);
const UNIT_OF = memory.data(MOST_CELLS * MOST_TIES);
const TIE_COUNT = memory.data(MOST_CELLS);
const UNITS_OF = memory.data(MOST_CELLS * 16, 16);
const PEERS = memory.data(MOST_CELLS * CELLS_BYTES, 16);
const UNIT_CELLS = memory.data(MOST_UNITS * CELLS_BYTES, 16);
const PLACES_SEEN = memory.data((MOST_CELLS * UNIT_ROOM) << SET_SHIFT, 4);
const OVERLAP = memory.data((MOST_UNITS * UNIT_ROOM) << SET_SHIFT, 4);
const MEMBER = memory.data((MOST_CONSTRAINTS << DIGIT_BITS) * 2, 2);
/** For each candidate and tie, two 16-bit numbers: its constraint, and its bit there, which the wide build keeps as an index. */
const TIES = memory.data(CANDIDATES * MOST_TIES * 4, 16);

@inline export function cellAt(unit: i32, place: i32): i32 { return load<u16>(((unit << DIGIT_BITS) + place) << 1, CELL_AT); }
/** The cell's row, column or box, for a `kind` of 0, 1 or 2; and then its further units. */
@inline export function unitOf(cell: i32, kind: i32): i32 { return load<u8>(cell * MOST_TIES + kind, UNIT_OF); }
/** All of them, as a set. */
@inline export function unitsOf(cell: i32): v128 { return v128.load(cell << 4, UNITS_OF); }
/** The cells that must differ from it, under any rule. */
@inline export function peers(cell: i32): Cells { return loadCells(PEERS + cell * CELLS_BYTES); }
@inline export function cellsIn(unit: i32): Cells { return loadCells(UNIT_CELLS + unit * CELLS_BYTES); }
@inline export function sees(cell: i32, other: i32): bool { return hasCell(peers(cell), other); }
/** The places of a unit that hold peers of the cell. */
@inline export function placesSeen(cell: i32, unit: i32): i32 { return setAt(PLACES_SEEN, cell * UNIT_ROOM + unit); }
/** The places of `unit` that also lie in `other`. */
@inline export function overlap(unit: i32, other: i32): i32 { return setAt(OVERLAP, unit * UNIT_ROOM + other); }

/** The candidate that a bit of a constraint stands for. */
@inline export function member(constraint: i32, bit: i32): i32 { return load<u16>(((constraint << DIGIT_BITS) + bit) << 1, MEMBER); }

/** A candidate's constraints are those of its cell, row, column and box, in that order, and then of any further units. */
export const enum Tie { Cell, Row, Column, Box, Further }
@inline export function tiesOf(cell: i32): i32 { return WIDE ? <i32>load<u8>(cell, TIE_COUNT) : MOST_TIES; }
@inline export function constraintOf(packed: i32, tie: i32): i32 { return load<u16>((packed * MOST_TIES + tie) << 2, TIES); }
/** The candidate within that constraint, as a set. */
@inline export function bitOf(packed: i32, tie: i32): i32 {
  const bit = <i32>load<u16>((packed * MOST_TIES + tie) << 2, TIES + 2);
  return WIDE ? 1 << bit : bit;
}

export function cellsAt(unit: i32, places: i32): Cells {
  let cells = noCells();
  for (let rest = places; rest; rest &= rest - 1) cells = withCell(cells, cellAt(unit, lowest(rest)));
  return cells;
}

/** The cells that see all of these places. No cell sees itself. */
export function seeingAll(unit: i32, places: i32): Cells {
  let cells = allCells();
  for (let rest = places; rest; rest &= rest - 1) cells = common(cells, peers(cellAt(unit, lowest(rest))));
  return cells;
}

/** The units that hold all of these places. */
export function unitsHolding(unit: i32, places: i32): v128 {
  let units = all();
  for (let rest = places; rest; rest &= rest - 1) units = both(units, unitsOf(cellAt(unit, lowest(rest))));
  return units;
}

/** Adds to a set of cells or of units that lies in memory. */
@inline export function addTo(set: usize, index: i32): void { store<u8>(set + (index >> 3), <i32>load<u8>(set + (index >> 3)) | (1 << (index & 7))); }

function tieUp(packed: i32, tie: i32, constraint: i32, bit: i32): void {
  store<u16>((packed * MOST_TIES + tie) << 2, constraint, TIES);
  store<u16>((packed * MOST_TIES + tie) << 2, WIDE ? bit : <i32>1 << bit, TIES + 2);
  store<u16>(((constraint << DIGIT_BITS) + bit) << 1, packed, MEMBER);
}

// A grid is made by `beginGrid`, `join` for each place of each unit in turn, `endUnits`, and `addPeer` for any others.

export function beginGrid(size: i32, units: i32): void {
  resize(size, units);
  memory.fill(UNITS_OF, 0, CELLS * 16);
  memory.fill(PEERS, 0, CELLS * CELLS_BYTES);
  memory.fill(UNIT_CELLS, 0, UNITS * CELLS_BYTES);
  memory.fill(PLACES_SEEN, 0, (CELLS * UNIT_ROOM) << SET_SHIFT);
  memory.fill(OVERLAP, 0, (UNITS * UNIT_ROOM) << SET_SHIFT);
  memory.fill(TIE_COUNT, 1, CELLS);
  for (let cell = 0; cell < CELLS; cell++) {
    for (let digit = 1; digit <= SIZE; digit++) tieUp(candidate(cell, digit), Tie.Cell, cell, digit);
  }
}

export function join(cell: i32, unit: i32, place: i32): void {
  const tie = <i32>load<u8>(cell, TIE_COUNT);
  store<u8>(cell, tie + 1, TIE_COUNT);
  store<u16>(((unit << DIGIT_BITS) + place) << 1, cell, CELL_AT);
  store<u8>(cell * MOST_TIES + tie - 1, unit, UNIT_OF);
  addTo(UNITS_OF + (cell << 4), unit);
  addTo(UNIT_CELLS + unit * CELLS_BYTES, cell);
  for (let digit = 1; digit <= SIZE; digit++) tieUp(candidate(cell, digit), tie, constraintOn(unit, digit), place);
}

/** Makes the cell see the peer. */
export function addPeer(cell: i32, peer: i32): void {
  if (cell == peer || sees(cell, peer)) return;
  addTo(PEERS + cell * CELLS_BYTES, peer);
  for (let tie = Tie.Row; tie < tiesOf(peer); tie++) {
    const unit = unitOf(peer, tie - 1);
    storeSet(PLACES_SEEN, cell * UNIT_ROOM + unit, placesSeen(cell, unit) | bitOf(candidate(peer, 1), tie));
  }
}

export function endUnits(): void {
  for (let unit = 0; unit < UNITS; unit++) {
    for (let place = 0; place < SIZE; place++) {
      const cell = cellAt(unit, place);
      for (let tie = Tie.Row; tie < tiesOf(cell); tie++) {
        const other = unitOf(cell, tie - 1);
        storeSet(OVERLAP, unit * UNIT_ROOM + other, overlap(unit, other) | (1 << place));
      }
      for (let at = 0; at < SIZE; at++) addPeer(cell, cellAt(unit, at));
    }
  }
}

if (!WIDE) {
  beginGrid(SIZE, UNITS);
  for (let cell = 0; cell < CELLS; cell++) {
    const row = cell / 9, column = cell % 9;
    join(cell, row, column);
    join(cell, SIZE + column, row);
    join(cell, firstBox() + (row / 3) * 3 + column / 3, (row % 3) * 3 + column % 3);
  }
  endUnits();
}
