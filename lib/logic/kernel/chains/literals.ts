// A literal is a node of a chain: `candidate << 1 | 1` says that the candidate is true, and `candidate << 1` false.

import { CELLS, DIGIT_BITS } from '../build';
import { beginDraft, inward, keep, keepPlacement, outward, remove } from '../finding';
import { CANDIDATES } from '../grid';

export const LITERALS = CANDIDATES << 1;

@inline export function isTrue(packed: i32): i32 { return (packed << 1) | 1; }
@inline export function isFalse(packed: i32): i32 { return packed << 1; }
@inline export function opposite(literal: i32): i32 { return literal ^ 1; }
@inline export function holds(literal: i32): bool { return (literal & 1) != 0; }
@inline export function candidateIn(literal: i32): i32 { return literal >> 1; }

@inline export function outerLiteral(literal: i32): i32 { return (outward(candidateIn(literal)) << 1) | (literal & 1); }
@inline export function innerLiteral(outer: i32): i32 { return (inward(outer >> 1) << 1) | (outer & 1); }

/** The room for a set of literals, and the bytes of that which the grid uses. */
export const LITERAL_SET: usize = (LITERALS / 8 + 15) & ~15;
@inline export function literalBytes(): usize { return ((CELLS << (DIGIT_BITS - 2)) + 15) & ~15; }

@inline export function isIn(set: usize, literal: i32): bool { return ((load<i32>(set + ((literal >> 5) << 2)) >> literal) & 1) != 0; }
@inline export function putIn(set: usize, literal: i32): void {
  const word = set + ((literal >> 5) << 2);
  store<i32>(word, load<i32>(word) | (1 << literal));
}

/** The most nodes that add only so many tenths to a chain's base rating: two more than 4, 6, 8, 12, 16, 24, … */
@inline export function mostNodes(tenths: i32): i32 { return 2 + ((4 + (tenths & 1) * 2) << (tenths >> 1)); }

export function lengthTenths(nodes: i32): i32 {
  let tenths = 0;
  while (nodes > mostNodes(tenths)) tenths++;
  return tenths;
}

/** Makes a proven literal the finding. */
export function keepProven(hardness: i32, literal: i32): void {
  if (holds(literal)) return keepPlacement(hardness, candidateIn(literal));
  beginDraft();
  remove(candidateIn(literal));
  keep(hardness);
}
