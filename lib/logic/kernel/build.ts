// The kernel is compiled twice. This file gives it classic 9×9 as constants, with a set of cells in one vector. In
// the wide build, which takes any size and rule, build.wide.ts stands in its place.

import { any, both, count, either, first, only, without } from './vectors';

export const WIDE = false;

export const SIZE = 9;
export const CELLS = 81;
export const UNITS = 27;

/** What the tables have room for. A cell is tied to its own constraint, and to one in each of its units. */
export const MOST_SIZE = 9;
export const MOST_UNITS = 27;
export const MOST_TIES = 4;
export const DIGIT_BITS = 4;

export function resize(_size: i32, _units: i32): void {}

export type Cells = v128;
export const CELLS_BYTES = 16;

/** For each cell, those after it. */
const LATER = memory.data(CELLS * 16, 16);
for (let cell = CELLS - 2; cell >= 0; cell--)
  v128.store(LATER + (cell << 4), either(v128.load(LATER + (cell << 4) + 16), only(cell + 1)));

export function loadCells(from: usize): Cells {
  return v128.load(from);
}

export function storeCells(to: usize, cells: Cells): void {
  v128.store(to, cells);
}

export function noCells(): Cells {
  return i32x4.splat(0);
}

export function allCells(): Cells {
  return i32x4.splat(-1);
}

export function withCell(cells: Cells, cell: i32): Cells {
  return either(cells, only(cell));
}

export function common(a: Cells, b: Cells): Cells {
  return both(a, b);
}

export function union(a: Cells, b: Cells): Cells {
  return either(a, b);
}

export function except(a: Cells, b: Cells): Cells {
  return without(a, b);
}

export function overlaps(a: Cells, b: Cells): bool {
  return any(both(a, b));
}

export function hasCell(cells: Cells, cell: i32): bool {
  return any(both(cells, only(cell)));
}

export function countCells(cells: Cells): i32 {
  return count(cells);
}

/** `CELLS` or more, if there is none. */
export function firstCell(cells: Cells): i32 {
  return first(cells);
}

export function nextCell(cells: Cells, after: i32): i32 {
  return first(both(cells, v128.load(LATER + (after << 4))));
}

export function scratch(): usize {
  return 0;
}

export function release(_scratch: usize): void {}

export function spendWide(_inferences: i32): void {}
