import { OUTER_DIGIT_BITS } from './kernel/codes.js';

// A set of digits has bit 1 for the digit 1. A set of places has bit 0 for the first cell of a unit.

/** How many digits or places a set holds. */
export function count(set: number): number {
  let members = 0;
  for (let rest = set; rest; rest &= rest - 1) members++;
  return members;
}

export function lowest(set: number): number {
  return 31 - Math.clz32(set & -set);
}

export function members(set: number): number[] {
  const found: number[] = [];
  for (let rest = set; rest; rest &= rest - 1) found.push(lowest(rest));
  return found;
}

export function setOf(digits: readonly number[]): number {
  return digits.reduce((set, digit) => set | (1 << digit), 0);
}

/** A digit in a cell, packed in one number. */
export type Candidate = number;

export function candidate(cell: number, digit: number): Candidate {
  return (cell << OUTER_DIGIT_BITS) | digit;
}

export function cellOf(packed: Candidate): number {
  return packed >> OUTER_DIGIT_BITS;
}

export function digitOf(packed: Candidate): number {
  return packed & ((1 << OUTER_DIGIT_BITS) - 1);
}

export function highest(set: number): number {
  return 31 - Math.clz32(set);
}
