import { GridError, type GridErrorCode } from '../puzzle/grid-error.js';
import { LARGEST, nameOfSize, SMALLEST } from '../puzzle/shape.js';

/** What a `GridError` says, as data: a file may hold millions, and an error's stack trace is dear. */
export interface Fault {
  code: GridErrorCode;
  message: string;
  where?: string;
  /** What stood in the puzzle's place. */
  text?: string;
}

export function isFault(read: unknown): read is Fault {
  return typeof read === 'object' && read !== null && 'code' in read;
}

/** Gives a `GridError` as a fault. Any other error is thrown on. */
export function faultOf(error: unknown, text?: string): Fault {
  if (!(error instanceof GridError)) throw error;
  return { code: error.code, message: error.message, where: error.where, text };
}

export function orThrow<Read>(read: Read | Fault): Read {
  if (isFault(read)) throw new GridError(read.code, read.message, read.where);
  return read;
}

/** A verdict that left the rule out could be wrong. */
export function unsupported(message: string): never {
  throw new GridError('unsupported_variant', message);
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export const EMPTY: Fault = { code: 'empty_grid', message: 'the grid is empty; it needs 81 cells' };

export const IN_THREES: Fault = {
  code: 'ambiguous_rows',
  message:
    'the digits stand in threes, which may be parts of rows, parts of boxes, or triples of row, column and digit; write the grid as whole rows of cells',
};

export const CANDIDATES: Fault = {
  code: 'candidate_grid',
  message: 'this is a candidate grid, which does not show which digits are given; send the givens alone',
};

export function otherSize(size: number, expected = 9): Fault {
  const wanted =
    size < SMALLEST || size > LARGEST
      ? `the sizes are ${SMALLEST}x${SMALLEST} to ${LARGEST}x${LARGEST}`
      : `${nameOfSize(expected).replace('grid', 'one')} was expected`;
  return { code: 'unsupported_size', message: `this is ${nameOfSize(size)}; ${wanted}` };
}
