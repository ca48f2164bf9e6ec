// A set of digits has bit 1 for the digit 1, and a set of places bit 0 for the first. It takes 16 bits, or 32 in the wide build.

import { SIZE, WIDE } from './build';

export const SET_SHIFT = WIDE ? 2 : 1;

@inline export function lowest(set: i32): i32 { return ctz(set); }
@inline export function size(set: i32): i32 { return popcnt(set); }
@inline export function isSingle(set: i32): bool { return popcnt(set) == 1; }
@inline export function allPlaces(): i32 { return (1 << SIZE) - 1; }
@inline export function allDigits(): i32 { return allPlaces() << 1; }

@inline export function setAt(table: usize, index: i32): i32 { return WIDE ? load<i32>(table + (index << 2)) : <i32>load<u16>(table + (index << 1)); }
@inline export function storeSet(table: usize, index: i32, set: i32): void {
  if (WIDE) store<i32>(table + (index << 2), set);
  else store<u16>(table + (index << 1), set);
}

/** How many sets a vector holds. These three work on them all at once. */
export const LANES = 16 >> SET_SHIFT;

@inline export function lanesAt(table: usize, index: i32): v128 { return v128.load(table + (index << SET_SHIFT)); }
@inline export function splat(set: i32): v128 { return WIDE ? i32x4.splat(set) : i16x8.splat(<i16>set); }
@inline export function equalLanes(a: v128, b: v128): i32 { return WIDE ? i32x4.bitmask(i32x4.eq(a, b)) : i16x8.bitmask(i16x8.eq(a, b)); }

/** Which sets of a vector have from `least` to `most` members. */
@inline export function sizedAmong(sets: v128, least: i32, most: i32): i32 {
  const sizes = i16x8.extadd_pairwise_i8x16_u(i8x16.popcnt(sets));
  if (WIDE) return i32x4.bitmask(i32x4.le_u(i32x4.sub(i32x4.extadd_pairwise_i16x8_u(sizes), splat(least)), splat(most - least)));
  return i16x8.bitmask(i16x8.le_u(i16x8.sub(sizes, splat(least)), splat(most - least)));
}

/** The same for a unit's worth of sets. */
@inline export function sizedInUnit(table: usize, least: i32, most: i32): i32 {
  if (!WIDE) return sizedAmong(v128.load(table), least, most) | (<i32>(<u32>(size(setAt(table, 8)) - least) <= <u32>(most - least)) << 8);
  let sized = 0;
  for (let from = 0; from < SIZE; from += LANES) sized |= sizedAmong(lanesAt(table, from), least, most) << from;
  return sized & allPlaces();
}
