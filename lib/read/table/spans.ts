// Which of a table's columns make a field together: one alone, or one for each cell of a grid.

import { squareOfCells } from '../../notation/assemble.js';
import { cellText, characterOf } from '../../notation/cell.js';
import { commonest } from '../../notation/commonest.js';
import type { Entry } from '../../notation/entry.js';
import { sizingOf } from '../../notation/sizing.js';
import { isPlausible } from '../../notation/square.js';
import { isClassicWord } from '../../notation/text/on-line.js';
import { entryIn } from '../../notation/value.js';
import { CELLS } from '../../puzzle/classic.js';
import { isSize, LARGEST } from '../../puzzle/shape.js';

export type TableRow = readonly string[];

/** The columns of one field, in the order of its cells. */
export type Span = readonly number[];

/** A row of one cell too many or too few is still measured as a 9×9 grid. */
function sizeOfSpan({ length }: Span): number {
  return isSize(Math.sqrt(length)) ? Math.sqrt(length) : 9;
}

/** A field as it is carried. */
export function valueAt(row: TableRow, span: Span): string {
  if (span.length === 1) return row[span[0]] ?? '';
  return span.map((column) => row[column] || '.').join(span.length > CELLS + 9 ? ' ' : '');
}

export function entryAt(row: TableRow, span: Span): Entry | undefined {
  if (span.length === 1) return entryIn(row[span[0]] ?? '');
  const typed = span.map((column) => row[column] ?? '');
  const word = typed.join('');
  if (word.length === span.length && isClassicWord(word) && !typed.includes('')) return { grid: word };
  const cells = typed.map(cellText);
  if (cells.every((cell) => cell === '' || cell === '-')) return undefined;
  return { grid: squareOfCells(cells, sizingOf(sizeOfSpan(span))) };
}

/** `c0` and `c15` have one stem, and so have `r1c1` and `r4c4`. So have `A1` and `D4`, where letters name the rows. */
function stemsOf(header: TableRow): string[] {
  const stems = header.map((name) => name.trim().replace(/\d+/g, '0'));
  const isLettered = ['a0', 'b0', 'c0', 'd0'].every((stem) =>
    stems.some((other) => other.toLowerCase() === stem),
  );
  return isLettered ? stems.map((stem) => stem.replace(/^[A-Y]0$/i, 'A0')) : stems;
}

/** A sort by name puts `c10` before `c2`. */
function inNumberOrder(columns: number[], header: TableRow): number[] {
  const numberOf = (column: number): number => {
    const place = /^r\D*(\d+)\D+(\d+)$/i.exec(header[column]);
    return place
      ? 100 * Number(place[1]) + Number(place[2])
      : Number(/^\D*(\d+)$/.exec(header[column].trim())?.[1]);
  };
  const numbers = new Set(columns.map(numberOf));
  return numbers.size < columns.length ? columns : columns.toSorted((a, b) => numberOf(a) - numberOf(b));
}

/** Columns of one stem that are as many as the cells of a grid, or of two. Those of two grids may alternate. */
function numberedSpans(header: TableRow): Span[] {
  const byStem = new Map<string, number[]>();
  for (const [column, stem] of stemsOf(header).entries())
    if (stem.includes('0') && !byStem.get(stem)?.push(column)) byStem.set(stem, [column]);
  return [...byStem.values()]
    .flatMap((columns) => {
      const half = columns.length / 2;
      return isSize(Math.sqrt(columns.length)) ? [columns] : [columns.slice(0, half), columns.slice(half)];
    })
    .filter(
      (span) => isSize(Math.sqrt(span.length)) && new Set(span.map((at) => header[at])).size === span.length,
    )
    .map((span) => inNumberOrder(span, header));
}

/** The first header that numbers a column for each cell. Over a grid of 16×16, it is none: those digits are too high for 4×4. */
export function findNumberedCells(
  rows: readonly TableRow[],
): { headerIndex: number; spans: Span[] } | undefined {
  const wide = rows.filter((row) => row.length >= 16);
  for (const [index, header] of wide.slice(0, 20).entries()) {
    const data = wide.slice(index + 1).filter((row) => row.some(Boolean));
    const holdsCells = (row: TableRow, span: Span): boolean => {
      const grid = entryAt(row, span)?.grid;
      return typeof grid === 'string'
        ? new Set(grid).size <= sizeOfSpan(span) + 1
        : span.length === CELLS && isWide(row);
    };
    const spans = numberedSpans(header).filter(
      (span) => data.filter((row) => holdsCells(row, span)).length * 2 >= Math.max(data.length, 1),
    );
    if (spans.length > 0) return { headerIndex: rows.indexOf(header), spans };
  }
  return undefined;
}

function isCell(field: string): boolean {
  return /[\d._*x?-]/i.test(characterOf(cellText(field), 9) ?? '');
}

/** Whether a row has a field for each cell of a 9×9 grid, which needs no header. */
export function isWide(row: TableRow): boolean {
  if (row.length < CELLS - 1 || row.length > 4 * CELLS) return false;
  // The items of a program's list are no columns.
  if (row.some((field) => /[[({]\s*[^\s\])}]{1,9}$/.test(field))) return false;
  if (row.length > CELLS && isPlausible(row.map((field) => characterOf(cellText(field), LARGEST)).join('')))
    return false;
  const cells = row.filter(isCell);
  return cells.length >= CELLS - 4 && cells.filter(Boolean).length >= 4;
}

/** Finds 81 columns of cells, or 162, among columns such as an id or a level that also hold one digit. */
export function wideSpans(rows: TableRow[], header: TableRow | undefined): Span[] {
  const width = commonest(rows.map((row) => row.length)) ?? 0;
  const stems = stemsOf(Array.from({ length: width }, (_, column) => header?.[column] ?? ''));
  const counts = rows.length > 1 && rows.every((row, index) => Number(row[0]) === Number(rows[0][0]) + index);
  const holdsCells = (stem: string, column: number): boolean =>
    rows.filter((row) => isCell(row[column] ?? '')).length * 2 >= rows.length &&
    stems.filter((other) => other === stem).length >= 9 &&
    !(column === 0 && counts);
  const marks = stems.map((stem, column) => (holdsCells(stem, column) ? 'c' : ' ')).join('');
  return [...marks.matchAll(/c{60,}/g)].flatMap(({ index, 0: { length } }) => {
    const isPadded = length % CELLS === 1 && rows.every((row) => !row[index + length - 1]);
    const columns = Array.from({ length: isPadded ? length - 1 : length }, (_, at) => index + at);
    return columns.length === 2 * CELLS ? [columns.slice(0, CELLS), columns.slice(CELLS)] : [columns];
  });
}
