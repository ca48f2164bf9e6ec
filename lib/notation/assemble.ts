// From cells or rows to a square, or to the first fault in reading order.

import { USUAL_SYMBOLS } from '../puzzle/grid.js';
import { nameOfCell, nameOfSize } from '../puzzle/shape.js';
import { BLANK_MARKS, characterOf, joined, type TypedCells } from './cell.js';
import { CANDIDATES, counted, type Fault, otherSize } from './fault.js';
import { perSizing, type Sizing } from './sizing.js';
import { type Found, isPlausible, isRegionMap } from './square.js';

const ROUNDED = /^\d(?:[.,]\d+)?E\+?[1-8]\d$/i;
const KEEP_AS_TEXT = 'import the column as text and export it again';
const LOST_ZEROS = `; if a spreadsheet has cut its leading zeros, ${KEEP_AS_TEXT}`;

/** Whether this is what a spreadsheet makes of a grid's digits, such as `5.3E+80`. */
export function isRoundedGrid(text: string): boolean {
  return text.length < 30 && ROUNDED.test(text);
}

/** What may not stand in a grid with digits, and in one without. Any letters may be the symbols of the second. */
const straysOf = perSizing(({ size, symbols }) =>
  [symbols ?? USUAL_SYMBOLS.slice(0, size), symbols ?? 'A-Z'].map(
    (digits) => new RegExp(`[^${digits}${BLANK_MARKS}]`, 'i'),
  ),
);

function badCell(cells: TypedCells, sizing: Sizing): Fault | undefined {
  const { size, symbols } = sizing;
  const word =
    typeof cells === 'string' ? cells : cells.map((cell) => characterOf(cell, size) ?? '#').join('');
  const [withDigits, withLetters] = straysOf(sizing);
  let at = word.search(/[1-9]/.test(word) ? withDigits : withLetters);
  // Where -1 is the blank, a 0 shows that the digits count from 0, which only larger grids do.
  if (at < 0 && size <= 9 && typeof cells !== 'string' && cells.includes('0')) at = cells.indexOf('-1');
  if (at < 0 || (/^\w+$/.test(word) && isRegionMap(word))) return undefined;
  const where = at < size * size ? nameOfCell({ size }, at) : `cell ${at + 1}`;
  const shown = JSON.stringify(cells[at].length > 12 ? `${cells[at].slice(0, 12)}…` : cells[at]);
  const wanted = symbols ? `one of ${symbols}` : `a digit from 1 to ${size}`;
  return {
    code: 'bad_cell',
    message: `${shown} at ${where} is not ${wanted} or a blank (. 0 _ - * x)`,
    where,
  };
}

function gridOf({ size }: Sizing): string {
  return size === 9 ? 'a grid' : nameOfSize(size);
}

function miscount(cells: TypedCells, sizing: Sizing): Fault {
  const word = joined(cells);
  if (isRoundedGrid(word)) {
    const message = `a spreadsheet has probably turned the grid into the number ${word}; ${KEEP_AS_TEXT}`;
    return { code: 'cell_count', message };
  }
  const side = Math.sqrt(cells.length);
  // A grid that is nearly of the size is likelier a damaged one.
  const isOther = Number.isInteger(side) && Math.abs(side - sizing.size) > 1;
  if (isOther && (side > 10 || isPlausible(word))) return otherSize(side, sizing.size);
  const count = `found ${counted(cells.length, 'cell')} where ${gridOf(sizing)} has ${sizing.cells}`;
  const fault = badCell(cells.slice(0, sizing.cells + 1), sizing);
  if (fault) return { ...fault, message: `${fault.message}; ${count}` };
  const isCut = cells.length < sizing.cells && cells.length > 0.6 * sizing.cells;
  const lostZeros = isCut && typeof cells === 'string' && /^[1-9]+0\d*$/.test(word);
  return { code: 'cell_count', message: count + (lostZeros ? LOST_ZEROS : '') };
}

/** A fault's `text` is made only if there is one. */
export function shownAs(found: Found, text: () => string): Found {
  return typeof found === 'string' ? found : { ...found, text: text() };
}

/** A grid from all its cells, in reading order. */
export function squareOfCells(cells: TypedCells, sizing: Sizing): Found {
  const fault = cells.length === sizing.cells ? badCell(cells, sizing) : miscount(cells, sizing);
  return shownAs(fault ?? joined(cells), () => joined(cells));
}

/** Whether a row lists candidates, as in `4 236 5 1 89 38 23689 239 7`. */
export function isCandidateRow(row: TypedCells, { size }: Sizing): boolean {
  if (typeof row === 'string' || row.length !== size) return false;
  const listed = row.filter((cell) => characterOf(cell, size) === undefined).length;
  return listed > 1 && row.every((cell) => cell !== '' && /^u?1?2?3?4?5?6?7?8?9?$/.test(cell));
}

function misshapen(rows: readonly TypedCells[], sizing: Sizing): Fault | undefined {
  const { size } = sizing;
  if (rows.filter((row) => isCandidateRow(row, sizing)).length > 2) return CANDIDATES;
  const odd = rows.findIndex((row) => row.length !== size);
  const side = rows[0]?.length;
  if (odd === 0 && side > 3 && rows.length % side === 0 && rows.every((row) => row.length === side))
    return otherSize(side, size);
  if (rows.length !== size) {
    const message = `found ${counted(rows.length, 'row')} where ${gridOf(sizing)} has ${size}`;
    return { code: 'row_count', message };
  }
  if (odd < 0) return undefined;
  const { length } = rows[odd];
  const where = `row ${odd + 1}`;
  const lostZeros = length < size && rows.every((row) => /^[1-9]\d*$/.test(String(row)));
  const message = `${where} has ${counted(length, 'cell')} where a row has ${size}${lostZeros ? LOST_ZEROS : ''}`;
  const before = rows.slice(0, odd + 1).flatMap((row) => [...row.slice(0, size)]);
  return badCell(before, sizing) ?? { code: 'row_length', message, where };
}

export function squareOfRows(rows: readonly TypedCells[], sizing: Sizing): Found {
  const cells = (): TypedCells =>
    rows.every((row) => typeof row === 'string') ? rows.join('') : rows.flatMap((row) => [...row]);
  return shownAs(misshapen(rows, sizing) ?? squareOfCells(cells(), sizing), () => rows.map(joined).join(' '));
}
