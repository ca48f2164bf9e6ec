// From the rows of one drawn grid to its square and its box.

import type { Box } from '../../puzzle/shape.js';
import { shownAs, squareOfRows } from '../assemble.js';
import { joined, type TypedCells } from '../cell.js';
import { type Fault, IN_THREES } from '../fault.js';
import type { Sizing } from '../sizing.js';
import { BOXES, COLUMNS, countRepeats, type Found, hasBlanks, ROWS, type Square } from '../square.js';
import { GAP, type PlacedRow } from './cuts.js';
import { areInOrder, isCounting, withoutLabels } from './labels.js';
import { isBarred } from './row.js';
import { bandsOf } from './row-filter.js';
import { BARS, isInThrees } from './tokeniser.js';

function isEven(rows: TypedCells[], size: number): boolean {
  return (
    rows.length === size && rows[0].length > size && rows.every(({ length }) => length === rows[0].length)
  );
}

/** The rows without an empty column between each box and the next, if they have such. */
function withoutSpacers(rows: TypedCells[], size: number): TypedCells[] | undefined {
  const box = size / (rows[0].length - size + 1);
  const isCell = (_: unknown, column: number): boolean => column % (box + 1) !== box;
  const isSpaced =
    isEven(rows, size) &&
    Number.isInteger(box) &&
    rows.every((row) => [...row].every((cell, column) => isCell(cell, column) || cell === ''));
  return isSpaced ? rows.map((row) => [...row].filter(isCell)) : undefined;
}

/** Drops the empty columns that a sheet has around a grid or between its boxes, where it is clear which those are. */
function withoutPadding(rows: TypedCells[], size: number, hasSpacers: boolean): TypedCells[] {
  if (!isEven(rows, size)) return rows;
  const used = [...rows[0]].map((_, column) => rows.some((row) => row[column] !== ''));
  const earliest = Math.max(used.lastIndexOf(true) - size + 1, 0);
  const latest = Math.min(used.indexOf(true), used.length - size);
  const spaced = withoutSpacers(rows, size);
  if (spaced && (hasSpacers || earliest > latest)) return spaced;
  return earliest === latest && !(spaced && earliest > 0)
    ? rows.map((row) => row.slice(earliest, earliest + size))
    : rows;
}

/** In a program, a last comma only ends the row. In a sheet whose other rows are wider, it stands before an empty cell. */
function cellsOfRows(rows: readonly PlacedRow[], size: number): TypedCells[] {
  const isWider = rows.some(({ cells }) => cells.length > size);
  return rows.map(({ cells, text, fit }) =>
    isWider && fit === 'plain' && text.endsWith(',') ? [...cells, ''] : cells,
  );
}

function ambiguous(row: number, message: string): Fault {
  return { code: 'ambiguous_rows', message, where: `row ${row + 1}` };
}

/** Finds the lines that would be the box lines of a grid that has lost as many rows. */
function doubtfulBoxLines(rows: readonly PlacedRow[]): Fault | undefined {
  if (rows.some((row, index) => index > 0 && row.gap % GAP.empty === GAP.boxLine)) return undefined;
  const dashed = rows.flatMap((row, at) => (row.mark === '-' && isBarred(row) ? at : []));
  for (const height of bandsOf(rows.length)) {
    const count = rows.length / height - 1;
    const lines = dashed.filter((at) => at > 0 && at < rows.length - 1).slice(0, count);
    const ends = [-1, ...lines, rows.length];
    if (count < 2 || lines.length < count || ends.some((end, at) => end - ends[at - 1] > height + 1))
      continue;
    const numbers = lines.map((at) => at + 1).join(' and ');
    const message = `rows ${numbers} may be empty rows, or the box lines of a grid of ${rows.length - count} rows; write empty rows with zeros`;
    return ambiguous(lines[0], message);
  }
  return undefined;
}

/** Finds a first or last line that may be the heading or the spacer of a grid that has lost a row. */
function doubtfulEdge(rows: readonly PlacedRow[], square: Square, hasSpacers: boolean): Fault | undefined {
  const size = rows.length;
  const rest = `of a grid of ${size - 1} rows`;
  for (const edge of [0, size - 1]) {
    const { mark, cells } = rows[edge];
    const [inward, further] = edge === 0 ? [1, 2] : [edge, edge - 1];
    const isSetOff = rows[inward].gap > rows[further].gap;
    if (mark === '' && (isSetOff || (hasSpacers && !rows.some((row) => row.bySpacer))))
      return ambiguous(
        edge,
        `row ${edge + 1} may be an empty row, or the spacer or heading ${rest}; write empty rows with zeros`,
      );
    if (!isCounting(cells) || !hasBlanks(square)) continue;
    const others = square.slice(0, edge * size) + '.'.repeat(size) + square.slice((edge + 1) * size);
    const hasOwnBlank = size <= 9 && joined(cells)[0] === '0' && !others.includes('0');
    if (
      isSetOff ||
      hasOwnBlank ||
      countRepeats(square, ROWS, COLUMNS, BOXES) > countRepeats(others, ROWS, COLUMNS, BOXES)
    )
      return ambiguous(
        edge,
        `row ${edge + 1} may be the column numbers ${rest}; add the missing row, or write the grid on one line`,
      );
  }
  return undefined;
}

function misnamed(rows: readonly PlacedRow[]): Fault | undefined {
  const keys = rows.flatMap(({ key }) => key ?? []);
  if (keys.length < 2 || areInOrder(keys)) return undefined;
  return ambiguous(0, `the rows are named ${keys.join(', ')}; write each once, in order`);
}

/** The grid that some rows draw. `hasSpacers` tells that the text parts other grids with a sheet's empty rows. */
export function squareOfDrawing(rows: readonly PlacedRow[], sizing: Sizing, hasSpacers: boolean): Found {
  if (rows.length === sizing.size && rows.every(({ fit, doubtful }) => fit === 'plain' && !doubtful))
    return rows.map(({ cells }) => cells).join('');
  const cells = cellsOfRows(rows, sizing.size);
  const text = (): string => cells.map(joined).join(' ');
  if (rows.filter((row) => isInThrees(row.text)).length * 2 > rows.length) return shownAs(IN_THREES, text);
  const isParted = rows.some((row, at) => at > 0 && at < rows.length - 1 && row.bySpacer);
  const { size } = sizing;
  // The first column of a small grid may count up by chance, as labels do.
  const bare =
    (isParted && withoutSpacers(cells, size)) || withoutPadding(withoutLabels(cells, size), size, isParted);
  const square = squareOfRows(bare, sizing);
  if (typeof square !== 'string' || rows.every(({ mark }) => mark !== undefined)) return square;
  return shownAs(
    misnamed(rows) ?? doubtfulBoxLines(rows) ?? doubtfulEdge(rows, square, hasSpacers) ?? square,
    text,
  );
}

/** How many parts a row is drawn in: between bars, or else between its widest spaces. Labels make no part. */
function countParts({ text }: PlacedRow): number {
  const bare = text.trim();
  const widest = Math.max(...(bare.match(/ +/g) ?? ['']).map(({ length }) => length), 1);
  const parts = bare.split(/║/.test(bare) ? '║' : BARS.test(bare) ? BARS : ' '.repeat(widest));
  const most = Math.max(...parts.map(({ length }) => length));
  return parts.filter(({ length }) => length > 1 && length >= most - 2).length;
}

/** The box that a drawing shows. Lines show it alone, and spaces only where those across and down agree. */
export function boxOfDrawing(rows: readonly PlacedRow[]): Box | undefined {
  const size = rows.length;
  const heights = bandsOf(size);
  if (heights.length < 2) return undefined;
  const least = Math.min(...rows.slice(1).map(({ gap }) => gap));
  const byGaps = heights.find((height) =>
    rows.every(({ gap }, at) => at === 0 || gap > least === (at % height === 0)),
  );
  // A band is as high as a row has boxes.
  const byParts = heights.find(
    (height) => rows.filter((row) => countParts(row) === height).length * 2 > size,
  );
  const isLined = byGaps !== undefined && rows[byGaps].gap % GAP.empty === GAP.boxLine;
  const alone =
    byGaps === undefined ? rows.every(isBarred) && byParts : byParts === undefined && isLined && byGaps;
  const height = byGaps === byParts ? byGaps : alone;
  return height ? [height, size / height] : undefined;
}
