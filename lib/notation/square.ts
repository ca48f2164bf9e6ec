// What the form of a grid tells, before its symbols are known.

import { isSize, shapeOf } from '../puzzle/shape.js';
import { BLANK_MARKS } from './cell.js';
import type { Fault } from './fault.js';

/** A grid as it was typed, with one character for each of its n² cells. What they stand for is settled later. */
export type Square = string;

/** A grid, or why something that looks like one is none. */
export type Found = Square | Fault;

const BLANK = new RegExp(`[${BLANK_MARKS}]`);

export function sizeOf(square: Square): number {
  return Math.sqrt(square.length);
}

export function textOf(found: Found): string {
  return typeof found === 'string' ? found : (found.text ?? '');
}

export function hasBlanks(found: Found): boolean {
  return BLANK.test(textOf(found));
}

function countsOf(square: Square): Map<string, number> {
  const counts = new Map<string, number>();
  for (const cell of square) counts.set(cell, (counts.get(cell) ?? 0) + 1);
  return counts;
}

/** `0` and `X` are digits in some alphabets. Unless they are stated, those have more than nine. */
export function isComplete(found: Found, symbols?: string): boolean {
  if (typeof found !== 'string') return false;
  if (!symbols && found.length <= 81 && (found.includes('.') || found.includes('0'))) return false;
  if (!BLANK.test(found)) return true;
  if (symbols) return [...found].every((cell) => symbols.includes(cell));
  if (found.length <= 81 || /\W|_/.test(found)) return false;
  const counts = [...countsOf(found).values()];
  return counts.length === sizeOf(found) && Math.max(...counts) <= counts.length + 2;
}

/** Whether `later` keeps every given of `puzzle`, and fills at least one more cell. */
export function continues(puzzle: Found, later: Found): boolean {
  if (typeof puzzle !== 'string' || typeof later !== 'string' || puzzle.length !== later.length) return false;
  let added = false;
  for (let cell = 0; cell < puzzle.length; cell++) {
    if (puzzle[cell] === later[cell]) continue;
    if (!BLANK_MARKS.includes(puzzle[cell])) return false;
    added ||= !BLANK_MARKS.includes(later[cell]);
  }
  return added;
}

/** The same for a puzzle with a given, since any grid goes on from an empty one. */
export function solves(solution: Found, puzzle: Found): boolean {
  return /[1-9a-w]/i.test(textOf(puzzle)) && continues(puzzle, solution);
}

/** Whether two grids are one puzzle at the same stage, whatever their marks for a blank. */
export function areAlike(one: Found, other: Found): boolean {
  const dotted = (found: Found): string => textOf(found).split(BLANK).join('.');
  return dotted(one) === dotted(other);
}

export const [ROWS, COLUMNS, BOXES] = [0, 1, 2];

/** How many givens repeat an earlier one, in the units of these kinds. The boxes are the usual ones. */
export function countRepeats(square: Square, ...kinds: number[]): number {
  const { size, units } = shapeOf(sizeOf(square));
  const lastUnit = new Uint8Array(256);
  let repeats = 0;
  for (const kind of kinds) {
    for (let unit = kind * size; unit < (kind + 1) * size; unit++) {
      for (const cell of units[unit]) {
        const code = square.charCodeAt(cell);
        if (lastUnit[code] === unit + 1 && !BLANK_MARKS.includes(square[cell])) repeats++;
        lastUnit[code] = unit + 1;
      }
    }
  }
  return repeats;
}

/** Whether a word is a grid of some size by its form alone, and no id or hash: no symbol stands more often than it can. */
export function isPlausible(word: string): boolean {
  const size = sizeOf(word);
  if (!isSize(size) || /[^\w.*?·-]/.test(word)) return false;
  const counts = countsOf(word);
  const digits = [...counts.keys()].filter((cell) => !BLANK_MARKS.includes(cell));
  if (digits.length > size || digits.some((digit) => Number(digit) > size)) return false;
  if (digits.some((digit) => Number(counts.get(digit)) > size + 1)) return false;
  if (digits.length === 0) return /[.0]/.test(word);
  return digits.length < counts.size || digits.length === size;
}

/**
 * Whether a character for each cell draws regions, even with a slip. Equal neighbours are rare in a solution, and
 * a puzzle has them only among blanks that are too many for one region.
 */
export function isRegionMap(square: Square): boolean {
  const size = sizeOf(square);
  if (!isSize(size)) return false;
  for (let cell = 0, zeros = 0; cell < square.length; cell++) {
    const code = square.charCodeAt(cell);
    if (code === 46 || (code === 48 && ++zeros > size + 1)) return false;
  }
  let joints = 0;
  for (let cell = 1; cell < square.length; cell++) {
    const code = square.charCodeAt(cell);
    if (cell % size > 0 && code === square.charCodeAt(cell - 1)) joints++;
    if (cell >= size && code === square.charCodeAt(cell - size)) joints++;
  }
  if (joints * 2 < size * (size - 1)) return false;
  const counts = [...countsOf(square).values()];
  // One digit all along each row or each column is somebody's test of an invalid grid.
  const isStriped = [ROWS, COLUMNS].some((kind) => countRepeats(square, kind) === size * (size - 1));
  return counts.length <= size + 1 && Math.max(...counts) <= size + 1 && !isStriped;
}
