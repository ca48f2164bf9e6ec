import { type Candidate, cellOf, digitOf } from '../masks.js';

/** A node of a chain: that a candidate is true, or that it is false. */
export type Literal = number;

/** A `Claim` in numbers. */
export interface Statement {
  cells: number[];
  digit: number;
  holds: boolean;
}

export function isTrue(packed: Candidate): Literal {
  return (packed << 1) | 1;
}

export function isFalse(packed: Candidate): Literal {
  return packed << 1;
}

export function opposite(literal: Literal): Literal {
  return literal ^ 1;
}

export function holds(literal: Literal): boolean {
  return (literal & 1) === 1;
}

export function cellIn(literal: Literal): number {
  return cellOf(literal >> 1);
}

export function digitIn(literal: Literal): number {
  return digitOf(literal >> 1);
}

export function statementOf(literal: Literal): Statement {
  return { cells: [cellIn(literal)], digit: digitIn(literal), holds: holds(literal) };
}
