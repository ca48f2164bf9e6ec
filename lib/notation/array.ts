import { isSize } from '../puzzle/shape.js';
import { shownAs, squareOfCells, squareOfRows } from './assemble.js';
import { cellText, characterOf, type TypedCells } from './cell.js';
import { EMPTY, IN_THREES } from './fault.js';
import type { Stated } from './options.js';
import { type Sizing, sizingOf } from './sizing.js';
import type { Found, Square } from './square.js';
import { cellsOf } from './text/tokeniser.js';

export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);
}

function isRow(item: unknown): boolean {
  return (
    isList(item) || (typeof item === 'string' && item.length > 3 && !characterOf(item.trim() || '?!', 25))
  );
}

function cellsOfRow(row: unknown, sizing: Sizing): TypedCells {
  if (isList(row)) return Array.from(row, cellText);
  if (typeof row !== 'string') return [cellText(row)];
  return row.length === sizing.size && /^[\w ]+$/.test(row) ? row.replaceAll(' ', '.') : cellsOf(row, sizing);
}

/** Reads whole rows of digits, or one list of them all, at a fraction of the cost of the general way. */
export function plainSquare(list: ArrayLike<unknown>): Square | undefined {
  const isNested = Array.isArray(list[0]);
  const size = isNested ? list.length : Math.sqrt(list.length);
  if (size > 9 || !isSize(size)) return undefined;
  const rows = isNested ? list : [list];
  const codes = new Array<number>(size * size);
  for (let row = 0, end = 0; row < rows.length; row++) {
    const cells = rows[row];
    if (!isList(cells) || cells.length * rows.length !== codes.length) return undefined;
    for (let at = 0; at < cells.length; at++) {
      const cell = cells[at] ?? 0;
      const digit =
        typeof cell !== 'string' ? cell : cell === '.' ? 0 : cell.length === 1 ? cell.charCodeAt(0) - 48 : -1;
      if (typeof digit !== 'number' || !Number.isInteger(digit) || digit < 0 || digit > size)
        return undefined;
      codes[end++] = cell === 0 || digit > 0 || cell === '0' ? 48 + digit : 46;
    }
  }
  return String.fromCharCode(...codes);
}

/** A grid from an array of its rows, or of its cells. One that shows no size is taken for a damaged one of the stated size. */
export function squareOfArray(array: ArrayLike<unknown>, stated: Pick<Stated, 'size' | 'symbols'>): Found {
  const plain = stated.symbols ? undefined : plainSquare(array);
  if (plain) return plain;
  const items = Array.from(array);
  if (items.length === 0) return EMPTY;
  const sizing = (size: number): Sizing => sizingOf(isSize(size) ? size : (stated.size ?? 9), stated.symbols);
  if (items.filter(isRow).length * 2 <= items.length)
    return squareOfCells(items.map(cellText), sizing(Math.sqrt(items.length)));
  if (items.every((item) => Array.isArray(item) && item.length === 3 && item.every(isList)))
    return shownAs(IN_THREES, () => items.flat(3).map(cellText).join(''));
  // The rows show the size, since one may be missing.
  const widths = items.map((row) => cellsOfRow(row, sizing(items.length)).length).sort((a, b) => a - b);
  const byRows = sizing(widths[widths.length >> 1]);
  const rows = items.map((row) => cellsOfRow(row, byRows));
  return squareOfRows(rows, items.length === (stated.size ?? 9) ? sizing(items.length) : byRows);
}
