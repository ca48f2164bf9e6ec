// A board has a set for each constraint: the members that are left. A filled cell has no digits, and a digit that is
// placed in a unit has no places there.

import { Cells, CELLS, common, MOST_UNITS, noCells, SIZE, WIDE } from './build';
import {
  addTo, bitOf, candidate, cellOf, constraintCount, constraintOf, constraintOn, digitOf, member, MOST_CELLS, MOST_CONSTRAINTS,
  Tie, tiesOf, unitOf,
} from './grid';
import { actsAtOnce, deniedBy, endLink, firstLink, linkedCell } from './links';
import { allDigits, lanesAt, lowest, SET_SHIFT, setAt, size, sizedAmong, storeSet } from './sets';
import { clearVectors, copyVectors } from './vectors';

export const BOARD_BYTES: usize = ((MOST_CONSTRAINTS << SET_SHIFT) + 15) & ~15;

/** The position that is searched. Chains and graves also draw on boards of their own. */
export const BOARD = memory.data(<i32>BOARD_BYTES, 16);

/** The caller writes a byte for each cell's digit, and perhaps a set for its candidates. */
export const DIGITS = memory.data(MOST_CELLS);
export const CANDIDATE_SETS = memory.data(MOST_CELLS << SET_SHIFT, 4);

const UNIT_BYTES = ((MOST_UNITS << SET_SHIFT) + 15) & ~15;
export const OPEN = memory.data(UNIT_BYTES, 16);
let blankCount = 0;

@inline export function left(board: usize, constraint: i32): i32 { return setAt(board, constraint); }
@inline export function setLeft(board: usize, constraint: i32, set: i32): void { storeSet(board, constraint, set); }
@inline export function digitsIn(board: usize, cell: i32): i32 { return left(board, cell); }
@inline export function placesOf(board: usize, unit: i32, digit: i32): i32 { return left(board, constraintOn(unit, digit)); }
@inline export function has(board: usize, packed: i32): bool { return (left(board, cellOf(packed)) & (1 << digitOf(packed))) != 0; }
@inline export function copyBoard(to: usize, from: usize): void { copyVectors(to, from, constraintCount() << SET_SHIFT); }

/** The digit in a cell of `BOARD`, or 0. */
@inline export function filledWith(cell: i32): i32 { return load<u8>(cell, DIGITS); }
/** The blank places of a unit of `BOARD`. */
@inline export function open(unit: i32): i32 { return setAt(OPEN, unit); }
export function blanks(): i32 { return blankCount; }

@inline function toggleIn(board: usize, packed: i32, tie: i32): void {
  const constraint = constraintOf(packed, tie);
  setLeft(board, constraint, left(board, constraint) ^ bitOf(packed, tie));
}

/** Removes a candidate that is there, or restores one that is not. */
export function toggle(board: usize, packed: i32): void {
  toggleIn(board, packed, Tie.Cell);
  toggleIn(board, packed, Tie.Row);
  toggleIn(board, packed, Tie.Column);
  toggleIn(board, packed, Tie.Box);
  for (let tie = Tie.Further; tie < tiesOf(cellOf(packed)); tie++) toggleIn(board, packed, tie);
}

/** The cells that have a digit as a candidate. */
export function holders(board: usize, digit: i32): Cells {
  if (WIDE) {
    const cells = ownCells();
    for (let row = 0; row < SIZE; row++) {
      const at = changetype<usize>(cells) + ((row * SIZE) >> 3), places = placesOf(board, row, digit);
      if (places) store<u32>(at, load<u32>(at) | (<u32>places << ((row * SIZE) & 7)));
    }
    return cells;
  } else {
    let low: u64 = 0;
    for (let row = 0; row < 8; row++) low |= <u64>placesOf(board, row, digit) << (row * 9);
    return i64x2(low, (placesOf(board, 7, digit) >> 1) | (placesOf(board, 8, digit) << 8));
  }
}

/** The cells that have from `least` to `most` candidates. */
export function cellsWith(least: i32, most: i32): Cells {
  if (WIDE) {
    const cells = ownCells();
    for (let cell = 0; cell < CELLS; cell++) {
      if (<u32>(size(digitsIn(BOARD, cell)) - least) <= <u32>(most - least)) addTo(changetype<usize>(cells), cell);
    }
    return cells;
  } else {
    let low: u64 = 0;
    for (let from = 0; from < 64; from += 8) low |= <u64>sizedFrom(from, least, most) << from;
    return i64x2(low, sizedFrom(64, least, most) | (sizedFrom(72, least, most) << 8) | ((sizedFrom(80, least, most) & 1) << 16));
  }
}

/** In the wide build, an empty set that may be filled in place. */
@inline function ownCells(): Cells { return common(noCells(), noCells()); }
@inline function sizedFrom(cell: i32, least: i32, most: i32): i32 { return sizedAmong(lanesAt(BOARD, cell), least, most); }

function toggleBlank(cell: i32): void {
  for (let tie = Tie.Row; tie < tiesOf(cell); tie++) {
    const unit = unitOf(cell, tie - 1);
    storeSet(OPEN, unit, open(unit) ^ bitOf(candidate(cell, 1), tie));
  }
}

export function loadCandidates(): void {
  clearVectors(BOARD, constraintCount() << SET_SHIFT);
  clearVectors(OPEN, UNIT_BYTES);
  blankCount = 0;
  for (let cell = 0; cell < CELLS; cell++) {
    const digits = setAt(CANDIDATE_SETS, cell);
    if (!digits) continue;
    blankCount++;
    toggleBlank(cell);
    for (let rest = digits; rest; rest &= rest - 1) toggle(BOARD, candidate(cell, lowest(rest)));
  }
}

const USED = memory.data(UNIT_BYTES, 16);

/** Starts with every candidate that the givens allow. */
export function loadGivens(): void {
  clearVectors(USED, UNIT_BYTES);
  for (let cell = 0; cell < CELLS; cell++) {
    for (let tie = Tie.Row; tie < tiesOf(cell); tie++) {
      const unit = unitOf(cell, tie - 1);
      storeSet(USED, unit, setAt(USED, unit) | (1 << filledWith(cell)));
    }
  }
  for (let cell = 0; cell < CELLS; cell++) {
    let used = 0;
    for (let tie = Tie.Row; tie < tiesOf(cell); tie++) used |= setAt(USED, unitOf(cell, tie - 1));
    storeSet(CANDIDATE_SETS, cell, select(0, allDigits() & ~used, filledWith(cell)));
  }
  loadCandidates();
  for (let cell = 0; WIDE && cell < CELLS; cell++) if (filledWith(cell)) denyLinked(cell, filledWith(cell));
}

function denyLinked(cell: i32, digit: i32): void {
  for (let link = firstLink(cell); link < endLink(cell); link++) {
    const other = linkedCell(link), denied = actsAtOnce(link) ? deniedBy(link, digit) : 0;
    for (let rest = digitsIn(BOARD, other) & denied; rest; rest &= rest - 1) toggle(BOARD, candidate(other, lowest(rest)));
  }
}

export function place(packed: i32): void {
  const cell = cellOf(packed);
  blankCount--;
  toggleBlank(cell);
  for (let tie = 0; tie < tiesOf(cell); tie++) {
    const constraint = constraintOf(packed, tie);
    for (let rest = left(BOARD, constraint); rest; rest &= rest - 1) toggle(BOARD, member(constraint, lowest(rest)));
  }
  if (!WIDE) return;
  store<u8>(cell, digitOf(packed), DIGITS);
  denyLinked(cell, digitOf(packed));
}
