// Weak links beyond those of a cell and of the units: between cells that must differ, or that are related in any
// other way. The classic build has none.
//
// A link leads from a cell to another, and names a relation: for each digit here, those that it denies there.

import { CELLS, WIDE } from './build';
import { DIFFER } from './codes';
import { addPeer, cellOf, digitOf, MOST_CELLS, sees } from './grid';

/** The rules of a puzzle name 10,000 cells at most, and each of those has at most 24 peers in its rule. */
const MOST_LINKS = WIDE ? 300_000 : 1;
const MOST_RELATIONS = WIDE ? 4100 : 1;

/** The caller writes these, in 32 sets for each. */
export const RELATIONS = memory.data(MOST_RELATIONS * 128, 4);
const FIRST_LINK = memory.data(WIDE ? (MOST_CELLS + 1) * 4 : 4, 4);
/** Each is `relation << 11 | atOnce << 10 | cell`. */
const LINKS = memory.data(MOST_LINKS * 4, 4);

let linkCount = 0;
let linkedCells = 0;

export function firstLink(cell: i32): i32 {
  return WIDE ? load<i32>(FIRST_LINK + (cell << 2)) : 0;
}

export function endLink(cell: i32): i32 {
  return WIDE ? firstLink(cell + 1) : 0;
}

export function linkedCell(link: i32): i32 {
  return load<i32>(LINKS + (link << 2)) & 1023;
}

/** Whether a player who writes a digit takes its rivals from the pencil marks without a further thought. */
export function actsAtOnce(link: i32): bool {
  return <bool>((load<i32>(LINKS + (link << 2)) >> 10) & 1);
}

export function deniedIn(relation: i32, digit: i32): i32 {
  return load<i32>(RELATIONS + (relation << 7) + (digit << 2));
}

export function deniedBy(link: i32, digit: i32): i32 {
  return deniedIn(load<i32>(LINKS + (link << 2)) >> 11, digit);
}

/** Whether two candidates cannot both be true. */
export function excludes(one: i32, other: i32): bool {
  const cell = cellOf(one);
  if (digitOf(one) === digitOf(other) ? sees(cell, cellOf(other)) : cell === cellOf(other)) return true;
  for (let link = firstLink(cell); link < endLink(cell); link++)
    if (linkedCell(link) === cellOf(other) && (deniedBy(link, digitOf(one)) >> digitOf(other)) & 1)
      return true;
  return false;
}

export function beginLinks(): void {
  linkCount = 0;
  linkedCells = 0;
}

/** Links are added cell by cell, in order. */
export function addLink(cell: i32, other: i32, relation: i32, atOnce: bool): void {
  while (linkedCells <= cell) store<i32>(FIRST_LINK + (linkedCells++ << 2), linkCount);
  store<i32>(LINKS + (linkCount++ << 2), (relation << 11) | ((<i32>atOnce) << 10) | other);
  if (relation === DIFFER) addPeer(cell, other);
}

export function endLinks(): void {
  while (linkedCells <= CELLS) store<i32>(FIRST_LINK + (linkedCells++ << 2), linkCount);
}
