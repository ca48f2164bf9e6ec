// What build.ts gives, for any size. A set of cells is the address of up to five vectors, which nothing changes once
// they are made. New sets are stacked up in scratch memory, and a loop that makes many gives them back at each turn:
//
//   const top = scratch();
//   for (…) { release(top); … }

import { any, both, count, either, without } from './vectors';
import { spend } from './work';

export const WIDE = true;

export let SIZE = 0;
export let CELLS = 0;
export let UNITS = 0;

export const MOST_SIZE = 25;
export const MOST_UNITS = 128;
export const MOST_TIES = 16;
export const DIGIT_BITS = 5;

export type Cells = usize;
export const CELLS_BYTES = 80;

const SCRATCH_BYTES: usize = 1 << 22;
const SCRATCH = memory.data(<i32>SCRATCH_BYTES, 16);
const NONE = memory.data(CELLS_BYTES, 16);
const ALL = memory.data(CELLS_BYTES, 16);
memory.fill(ALL, 255, CELLS_BYTES);

/** The bytes of a set that are in use. */
let width: usize = 0;
let used: usize = 0;

export function resize(size: i32, units: i32): void {
  SIZE = size;
  CELLS = size * size;
  UNITS = units;
  width = ((CELLS + 127) >> 7) << 4;
}

export function scratch(): usize {
  return used;
}

export function release(top: usize): void {
  used = top;
}

/** On a large grid even the simple techniques take time, so this build counts their work too. */
export function spendWide(inferences: i32): void {
  spend(inferences);
}

function fresh(): Cells {
  used += width;
  if (used > SCRATCH_BYTES) unreachable();
  return SCRATCH + used - width;
}

export function loadCells(from: usize): Cells {
  return from;
}

export function storeCells(to: usize, cells: Cells): void {
  for (let at: usize = 0; at < width; at += 16) v128.store(to + at, v128.load(cells + at));
}

export function noCells(): Cells {
  return NONE;
}

export function allCells(): Cells {
  return ALL;
}

export function withCell(cells: Cells, cell: i32): Cells {
  const made = fresh();
  storeCells(made, cells);
  store<u8>(made + (cell >> 3), <i32>load<u8>(made + (cell >> 3)) | (1 << (cell & 7)));
  return made;
}

export function common(a: Cells, b: Cells): Cells {
  const made = fresh();
  for (let at: usize = 0; at < width; at += 16)
    v128.store(made + at, both(v128.load(a + at), v128.load(b + at)));
  return made;
}

export function union(a: Cells, b: Cells): Cells {
  const made = fresh();
  for (let at: usize = 0; at < width; at += 16)
    v128.store(made + at, either(v128.load(a + at), v128.load(b + at)));
  return made;
}

export function except(a: Cells, b: Cells): Cells {
  const made = fresh();
  for (let at: usize = 0; at < width; at += 16)
    v128.store(made + at, without(v128.load(a + at), v128.load(b + at)));
  return made;
}

export function overlaps(a: Cells, b: Cells): bool {
  for (let at: usize = 0; at < width; at += 16)
    if (any(both(v128.load(a + at), v128.load(b + at)))) return true;
  return false;
}

export function hasCell(cells: Cells, cell: i32): bool {
  return <bool>((<i32>load<u8>(cells + (cell >> 3)) >> (cell & 7)) & 1);
}

export function countCells(cells: Cells): i32 {
  let total = 0;
  for (let at: usize = 0; at < width; at += 16) total += count(v128.load(cells + at));
  return total;
}

export function firstCell(cells: Cells): i32 {
  return nextCell(cells, -1);
}

export function nextCell(cells: Cells, after: i32): i32 {
  for (let from = after + 1; from < CELLS; from = (from | 63) + 1) {
    const word = load<u64>(cells + ((from >> 6) << 3)) >> <u64>(from & 63);
    if (word) return from + <i32>ctz(word);
  }
  return CELLS;
}
