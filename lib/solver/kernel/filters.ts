// Within a band, a digit takes one mini-row in each row and each box. So a mini-row can hold it only
// if the other two rows can be matched to the other two boxes. The same goes for the mini-columns of a
// stack. These two filters cover hidden singles in boxes and columns, pointing and claiming.
//
// A digit's mini-rows need only a third of a vector, so three digits are packed and filtered at once.

import {
  columnOfBox, firstColumn, nextBand, nextBox, nextColumn, nextRow,
  previousBand, previousBox, previousColumn, previousRow, ROW, rowOfBand,
} from './layout';
import { and, down, or, or3, up } from './vectors';

/** The three bits of each mini-row say whether `a`, `b` and `c` have a cell in it. */
@inline export function packMiniRows(a: v128, b: v128, c: v128): v128 {
  return or3(
    and(or3(a, down(a, 1), down(a, 2)), columnOfBox(0)),
    and(or3(b, down(b, 1), i32x4.add(b, b)), columnOfBox(1)),
    and(or3(c, i32x4.add(c, c), up(c, 2)), columnOfBox(2)),
  );
}

/** The cells of the mini-rows that are set for the `n`th digit of a pack. */
@inline export function unpackMiniRows(pack: v128, n: i32): v128 {
  const first = and(n ? down(pack, n) : pack, columnOfBox(0));
  return i32x4.sub(up(first, 3), first);
}

@inline export function supportedMiniRows(pack: v128): v128 {
  const next = nextBox(pack), previous = previousBox(pack);
  return or(and(nextRow(next), previousRow(previous)), and(nextRow(previous), previousRow(next)));
}

/** The three bits of each mini-column say whether `a`, `b` and `c` have a cell in it. */
@inline export function packMiniColumns(a: v128, b: v128, c: v128): v128 {
  return or3(
    and(or3(a, down(a, ROW), down(a, 2 * ROW)), rowOfBand(0)),
    and(or3(b, down(b, ROW), up(b, ROW)), rowOfBand(1)),
    and(or3(c, up(c, ROW), up(c, 2 * ROW)), rowOfBand(2)),
  );
}

/** The cells of the mini-columns that are set for the `n`th digit of a pack. */
@inline export function unpackMiniColumns(pack: v128, n: i32): v128 {
  const first = n == 2 ? down(pack, 2 * ROW) : and(n ? down(pack, ROW) : pack, rowOfBand(0));
  return i32x4.mul(first, firstColumn());
}

@inline export function supportedMiniColumns(pack: v128): v128 {
  const next = nextColumn(pack), previous = previousColumn(pack);
  return or(and(nextBand(next), previousBand(previous)), and(nextBand(previous), previousBand(next)));
}
