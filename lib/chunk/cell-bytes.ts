import { CELLS } from '../puzzle/classic.js';
import { DIGIT_OF_BYTE } from '../puzzle/grid.js';
import { viewOf } from './views.js';

const DOT = 46;

/**
 * Room to leave after the last grid in a buffer. Node 24's mid-tier compiler takes an access near the end of a
 * `DataView` for one out of bounds, and from then on makes a slow call for it.
 */
export const SPARE_BYTES = 64;

/** How a chunk writes each character that may be a cell. */
const CELL_BYTES = Uint8Array.from({ length: 256 }, (_, code) => (DIGIT_OF_BYTE[code] > 0 ? code : DOT));

/** The same for two bytes at once, each a digit or a dot; 0 for any other pair. */
const PAIRS = new Uint16Array(2 ** 16);
for (const low of Buffer.from('.0123456789')) {
  for (const high of Buffer.from('.0123456789'))
    PAIRS[(high << 8) | low] = (CELL_BYTES[high] << 8) | CELL_BYTES[low];
}

/** Every byte in `PAIRS` has this bit set. */
const IS_CELL = 0x20202020;

/** Copies 81 digits and dots, with dots for zeros. Gives the bits that all the written words share. */
function copyCells(source: DataView, from: number, target: DataView, to: number): number {
  const pairs = PAIRS;
  let common = PAIRS[source.getUint16(from + 79, true)] * 0x10001;
  target.setUint16(to + 79, common, true);
  for (let offset = 0; offset < 80; offset += 16) {
    const at = (from + offset) | 0;
    const a = source.getInt32(at, true);
    const b = source.getInt32((at + 4) | 0, true);
    const c = source.getInt32((at + 8) | 0, true);
    const d = source.getInt32((at + 12) | 0, true);
    const first = pairs[a & 0xffff] | (pairs[a >>> 16] << 16);
    const second = pairs[b & 0xffff] | (pairs[b >>> 16] << 16);
    const third = pairs[c & 0xffff] | (pairs[c >>> 16] << 16);
    const fourth = pairs[d & 0xffff] | (pairs[d >>> 16] << 16);
    const out = (to + offset) | 0;
    target.setInt32(out, first, true);
    target.setInt32((out + 4) | 0, second, true);
    target.setInt32((out + 8) | 0, third, true);
    target.setInt32((out + 12) | 0, fourth, true);
    common &= first & second & third & fourth;
  }
  return common;
}

/** Copies a grid of digits and dots. Gives false if it is anything else. */
function copyPlainGrid(source: DataView, from: number, target: DataView, to: number): boolean {
  return (copyCells(source, from, target, to) & IS_CELL) === IS_CELL;
}

// A string's characters are read far faster as bytes than one by one.
const typed = Buffer.alloc(CELLS + SPARE_BYTES);
const typedView = viewOf(typed);
const discarded = viewOf(new Uint8Array(CELLS + SPARE_BYTES));

/** Whether 81 characters are all digits and dots. */
export function isPlainGrid(cells: string): boolean {
  // Anything but ASCII takes more than a byte, and none of those bytes is a cell.
  return typed.write(cells, 0, CELLS) === CELLS && copyPlainGrid(typedView, 0, discarded, 0);
}

/** Writes 81 typed cells as a chunk holds them. */
export function writeCells(cells: string, target: DataView, at: number): void {
  typed.write(cells, 'latin1');
  if (copyPlainGrid(typedView, 0, target, at)) return;
  for (let cell = 0; cell < CELLS; cell++) target.setUint8(at + cell, CELL_BYTES[typed[cell]]);
}
