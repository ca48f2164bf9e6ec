import type { Grid } from '../puzzle/grid.js';
import type { GridErrorCode } from '../puzzle/grid-error.js';
import { BLANK_MARKS } from './cell.js';

/** What a `GridError` says, as data: a file may hold millions, and an error's stack trace is dear. */
export interface Fault {
  code: GridErrorCode;
  message: string;
  where?: string;
}

export type Reading = Grid | Fault;

export function isFault(reading: Reading): reading is Fault {
  return !(reading instanceof Uint8Array);
}

/** Something that looks like a puzzle and is not one. */
export interface Damage {
  fault: Fault;
  text: string;
}

/** A grid as one typed character for each cell, which is how files hold most, or what stood in its place. */
export type GridOrDamage = string | Damage;

export function gridOrDamage(reading: Reading, text: () => string): GridOrDamage {
  if (isFault(reading)) return { fault: reading, text: text() };
  const codes = new Array<number>(reading.length);
  for (let cell = 0; cell < reading.length; cell++) codes[cell] = 48 + reading[cell];
  return String.fromCharCode(...codes);
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** The fewest givens that a classic puzzle with one solution has. */
export const FEWEST_GIVENS = 17;

export function isComplete(grid: GridOrDamage): boolean {
  return typeof grid === 'string' && !/[^1-9A-P]/.test(grid);
}

const BLANK = new RegExp(`[${BLANK_MARKS}]`);

export function hasBlanks(grid: GridOrDamage): boolean {
  return BLANK.test(typeof grid === 'string' ? grid : grid.text);
}

function isDigit(cell: string): boolean {
  return (cell > '0' && cell <= '9') || (cell >= 'A' && cell <= 'P');
}

/** Whether `later` keeps every given of `puzzle`, and fills at least one more cell. */
export function continues(puzzle: string, later: string): boolean {
  let added = false;
  for (let cell = 0; cell < puzzle.length; cell++) {
    const given = isDigit(puzzle[cell]);
    if (given && later[cell] !== puzzle[cell]) return false;
    if (!given && isDigit(later[cell])) added = true;
  }
  return added;
}
