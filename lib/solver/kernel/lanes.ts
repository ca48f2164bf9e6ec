// Eight puzzles at once, for all that needs no guess. Here a vector is one cell: each 16-bit lane holds
// a set of digits for that cell in another puzzle, a bit for each digit.
//
//   DIGITS + 0    | r1c1 of puzzle 0 | r1c1 of puzzle 1 | ... | r1c1 of puzzle 7 |
//   DIGITS + 16   | r1c2 of puzzle 0 | r1c2 of puzzle 1 | ... | r1c2 of puzzle 7 |
//
// A cell's neighbours are other vectors, so the rules need no shifts, masks or branches.
// Loads and stores give constant offsets as their last argument, which saves V8 an addition for each.

import { and, none } from './vectors';

export const LANES: i32 = 8;
export const ALL_DIGITS: i16 = 0x1ff;

/** Bytes to the next cell of a row, and of a column; and in a whole grid. */
export const RIGHT: usize = 16;
export const BELOW: usize = 9 * RIGHT;
export const GRID: usize = 9 * BELOW;

/** Each cell's digit, or 0 while it is blank. A digit, once there, stays. */
export const DIGITS = memory.data(<i32>GRID, 16);

/** The digits that each unit lacks. Boxes go down each stack in turn. */
export const ROW_LACKS = memory.data(9 * 16, 16);
export const COLUMN_LACKS = memory.data(9 * 16, 16);
export const BOX_LACKS = memory.data(9 * 16, 16);

@inline export function isZero(x: v128): v128 { return i16x8.eq(x, none()); }

/** The set if it has only one digit, or else 0. */
@inline export function ifSingle(digits: v128): v128 {
  return and(digits, i16x8.eq(digits, and(digits, i16x8.neg(digits))));
}
