// A set of up to 128 things, such as units or the nodes of a chain, is one vector.

const ONLY = memory.data(128 * 16, 16);
for (let bit = 0; bit < 128; bit++) store<u8>(ONLY + (bit << 4) + (bit >> 3), <i32>1 << (bit & 7));

@inline export function none(): v128 { return i32x4.splat(0); }
@inline export function all(): v128 { return i32x4.splat(-1); }
@inline export function only(member: i32): v128 { return v128.load(member << 4, ONLY); }
@inline export function both(a: v128, b: v128): v128 { return v128.and(a, b); }
@inline export function either(a: v128, b: v128): v128 { return v128.or(a, b); }
@inline export function without(a: v128, b: v128): v128 { return v128.andnot(a, b); }
@inline export function any(set: v128): bool { return v128.any_true(set); }
@inline export function meets(a: v128, b: v128): bool { return any(both(a, b)); }
@inline export function includes(set: v128, member: i32): bool { return meets(set, only(member)); }

@inline export function count(set: v128): i32 {
  return <i32>(popcnt(i64x2.extract_lane(set, 0)) + popcnt(i64x2.extract_lane(set, 1)));
}

@inline export function first(set: v128): i32 {
  const low = i64x2.extract_lane(set, 0);
  return <i32>select<i64>(ctz(low), 64 + ctz(i64x2.extract_lane(set, 1)), low != 0);
}

@inline export function afterFirst(set: v128): v128 { return without(set, only(first(set))); }

/** Written out, because `memory.copy` leaves WebAssembly for a call into the runtime. */
@inline export function copyVectors(to: usize, from: usize, bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += 16) v128.store(to + at, v128.load(from + at));
}

@inline export function clearVectors(to: usize, bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += 16) v128.store(to + at, none());
}
