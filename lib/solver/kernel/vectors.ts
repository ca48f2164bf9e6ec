// Short names for the vector instructions, so that formulas fit on a line.

@inline export function none(): v128 { return i32x4.splat(0); }
@inline export function and(a: v128, b: v128): v128 { return v128.and(a, b); }
@inline export function or(a: v128, b: v128): v128 { return v128.or(a, b); }
@inline export function or3(a: v128, b: v128, c: v128): v128 { return or(or(a, b), c); }
@inline export function xor(a: v128, b: v128): v128 { return v128.xor(a, b); }
@inline export function without(a: v128, b: v128): v128 { return v128.andnot(a, b); }
@inline export function any(a: v128): bool { return v128.any_true(a); }
@inline export function differ(a: v128, b: v128): bool { return any(xor(a, b)); }

// Shifts within each 32-bit lane.
@inline export function up(a: v128, bits: i32): v128 { return i32x4.shl(a, bits); }
@inline export function down(a: v128, bits: i32): v128 { return i32x4.shr_u(a, bits); }

// The bytes of two vectors, taken in turn.
@inline export function zipLow(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}
@inline export function zipHigh(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
}
