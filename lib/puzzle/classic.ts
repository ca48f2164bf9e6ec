import { CLASSIC, nameOfCell, nameOfUnit } from './shape.js';

// The classic shape with its numbers written in, for the code that knows no other and runs in tight loops.

export const CELLS = 81;

/** Rows, columns and boxes count from 0 in code, and from 1 in anything a person reads. */
export function rowOf(cell: number): number {
  return (cell / 9) | 0;
}

export function columnOf(cell: number): number {
  return cell % 9;
}

export function boxOf(cell: number): number {
  return ((cell / 27) | 0) * 3 + (((cell % 9) / 3) | 0);
}

/** `r1c1` to `r9c9`. */
export function cellName(cell: number): string {
  return nameOfCell(CLASSIC, cell);
}

/** The cells of each unit: rows are units 0 to 8, columns 9 to 17, boxes 18 to 26. */
export const UNITS: readonly (readonly number[])[] = CLASSIC.units;

/** `row 1` to `box 9`. */
export function unitName(unit: number): string {
  return nameOfUnit(CLASSIC, unit);
}

/** The 20 other cells that share a unit with each cell. */
export const PEERS: readonly (readonly number[])[] = CLASSIC.peers;
