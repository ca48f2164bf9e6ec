// All that plain chains can prove on a board, without their lengths, for the price of a few searches for one.
// The searches then start only where they will find something.
//
// The candidates are numbered in a row, and each has the set of those that it denies, directly or by a chain.
// That relation is symmetric. So if one of a and b must be true, whatever a denies now denies all that b does.

import { digitsIn, left } from '../board';
import { CELLS, MOST_TIES, spendWide, WIDE } from '../build';
import { addTo, candidate, CANDIDATES, constraintCount, member, MOST_CANDIDATES, MOST_CONSTRAINTS } from '../grid';
import { deniedBy as deniedOver, endLink, firstLink, linkedCell } from '../links';
import { lowest, size } from '../sets';
import { all, any, both, clearVectors, copyVectors, either, none, without } from '../vectors';

/** The table grows with the square of the candidates. With more than it has room for, no plain chain is sought. */
const WIDEST = WIDE ? 1024 : 96;
const MOST_NUMBERS = WIDEST * 8;
const WINDOW = WIDE ? 2 * WIDEST + 64 : 256;

const NUMBER_OF = memory.data(CANDIDATES * 2, 2);
const DENIED = memory.data(MOST_NUMBERS * WIDEST, 16);
/** The numbers of each constraint's members, one constraint after another. */
const MEMBERS = memory.data(MOST_CANDIDATES * MOST_TIES * 2, 2);
const FIRST_MEMBER = memory.data((MOST_CONSTRAINTS + 1) * 4, 4);
const SIDES = memory.data(2 * WIDEST, 16);

/** For each bit of a byte, zeros around one byte that has it: any set with one member is a window on this. */
const LONE = memory.data(8 * WINDOW, 16);
for (let bit = 0; bit < 8; bit++) store<u8>(LONE + bit * WINDOW + WIDEST, <i32>1 << bit);

/** The bytes in a set. */
let width: usize = 0;

@inline function lone(number: i32): usize { return LONE + (number & 7) * WINDOW + WIDEST - (number >> 3); }
@inline function deniedBy(number: i32): usize { return DENIED + <usize>number * width; }
@inline function contains(set: usize, number: i32): bool { return ((<i32>load<u8>(set + (number >> 3)) >> (number & 7)) & 1) != 0; }
@inline function firstMember(constraint: i32): i32 { return load<i32>(constraint << 2, FIRST_MEMBER); }
@inline function memberAt(index: i32): i32 { return load<u16>(index << 1, MEMBERS); }

@inline function absorb(set: usize, other: usize): void {
  for (let at: usize = 0; at < width; at += 16) v128.store(set + at, either(v128.load(set + at), v128.load(other + at)));
}

function number(board: usize): i32 {
  let count = 0;
  for (let cell = 0; cell < CELLS; cell++) {
    const digits = left(board, cell);
    for (let rest = size(digits) > 1 ? digits : 0; rest; rest &= rest - 1) {
      store<u16>(candidate(cell, lowest(rest)) << 1, count++, NUMBER_OF);
    }
  }
  if (WIDE && count > MOST_NUMBERS) return 0;
  let listed = 0;
  for (let constraint = 0; constraint < constraintCount(); constraint++) {
    const members = left(board, constraint);
    for (let rest = size(members) > 1 ? members : 0; rest; rest &= rest - 1) {
      store<u16>(listed++ << 1, load<u16>(member(constraint, lowest(rest)) << 1, NUMBER_OF), MEMBERS);
    }
    store<i32>((constraint + 1) << 2, listed, FIRST_MEMBER);
  }
  return count;
}

function denyRivals(from: i32, end: i32): void {
  for (let at: usize = 0; at < width; at += 16) {
    let members = none();
    for (let index = from; index < end; index++) members = either(members, v128.load(lone(memberAt(index)) + at));
    for (let index = from; index < end; index++) {
      const denied = deniedBy(memberAt(index)) + at;
      v128.store(denied, either(v128.load(denied), without(members, v128.load(lone(memberAt(index)) + at))));
    }
  }
}

function denyLinked(board: usize, cell: i32): void {
  for (let link = firstLink(cell); link < endLink(cell); link++) {
    const other = linkedCell(link);
    for (let digits = size(digitsIn(board, other)) > 1 ? digitsIn(board, cell) : 0; digits; digits &= digits - 1) {
      const denied = deniedBy(load<u16>(candidate(cell, lowest(digits)) << 1, NUMBER_OF));
      for (let rest = digitsIn(board, other) & deniedOver(link, lowest(digits)); rest; rest &= rest - 1) {
        addTo(denied, load<u16>(candidate(other, lowest(rest)) << 1, NUMBER_OF));
      }
    }
  }
}

function spread(deniers: usize, denied: usize): void {
  for (let at: usize = 0; at < width; at += 8) {
    spendWide(<i32>((<usize>popcnt(load<u64>(deniers + at)) * width) >> 8));
    for (let rest = load<u64>(deniers + at); rest; rest &= rest - 1) absorb(deniedBy(<i32>(at << 3) + <i32>ctz(rest)), denied);
  }
}

function joinStrongLink(a: i32, b: i32): void {
  const one = SIDES, other = SIDES + WIDEST;
  copyVectors(one, deniedBy(a), width);
  copyVectors(other, deniedBy(b), width);
  // A chain that comes back to an end crosses the link again.
  if (contains(one, a)) absorb(one, other);
  if (contains(other, b)) absorb(other, one);
  spread(one, other);
  spread(other, one);
}

/** The board must have no single left to follow. Gives the number of candidates, or 0 if they are too many. */
export function findReach(board: usize): i32 {
  const count = number(board);
  if (WIDE && !count) return 0;
  width = ((count + 127) >> 7) << 4;
  clearVectors(DENIED, <usize>count * width);
  for (let constraint = 0; constraint < constraintCount(); constraint++) denyRivals(firstMember(constraint), firstMember(constraint + 1));
  for (let cell = 0; WIDE && cell < CELLS; cell++) if (size(digitsIn(board, cell)) > 1) denyLinked(board, cell);
  for (let constraint = 0; constraint < constraintCount(); constraint++) {
    const from = firstMember(constraint);
    if (firstMember(constraint + 1) - from == 2) joinStrongLink(memberAt(from), memberAt(from + 1));
  }
  return count;
}

/** Whether one candidate denies the other, directly or by a chain. */
@inline export function denies(one: i32, other: i32): bool {
  return contains(deniedBy(load<u16>(one << 1, NUMBER_OF)), load<u16>(other << 1, NUMBER_OF));
}

@inline export function isRefuted(packed: i32): bool { return denies(packed, packed); }

/** Whether all members of a constraint that has several deny some one candidate. */
export function isProductive(constraint: i32): bool {
  const from = firstMember(constraint), end = firstMember(constraint + 1);
  for (let at: usize = 0; at < width; at += 16) {
    let common = all();
    for (let index = from; index < end; index++) common = both(common, v128.load(deniedBy(memberAt(index)) + at));
    if (any(common)) return true;
  }
  return false;
}
