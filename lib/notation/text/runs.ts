// Grids whose lines are not its rows: side by side, wrapped, or with spaces for their blanks.

import { squareOfCells, squareOfRows } from '../assemble.js';
import { joined } from '../cell.js';
import { type Fault, IN_THREES, otherSize } from '../fault.js';
import type { Sizing } from '../sizing.js';
import { BOXES, COLUMNS, countRepeats, type Found, isRegionMap, ROWS } from '../square.js';
import { GAP, type PlacedRow } from './cuts.js';
import { isInThrees } from './tokeniser.js';

/** The grids that some lines make together. */
export interface Drawn {
  grids: Found[];
  rows: readonly PlacedRow[];
}

const MOST_ABREAST = 4;

const UNPLACED: Fault = {
  code: 'ambiguous_rows',
  message: 'the blanks are spaces, and the columns of the digits are not clear; write each blank as a dot',
};

const WRAPPED_OR_ABREAST: Fault = {
  code: 'ambiguous_rows',
  message: 'these lines may be grids side by side, or grids of a few lines each; write each grid on one line',
};

function inGroupsOf(rows: readonly PlacedRow[], length: number): (readonly PlacedRow[])[] {
  if (rows.length % length !== 0) return [rows];
  return Array.from({ length: rows.length / length }, (_, at) => rows.slice(at * length, (at + 1) * length));
}

function paragraphsOf(rows: readonly PlacedRow[]): PlacedRow[][] {
  const starts = rows.flatMap(({ gap }, index) => (gap >= GAP.empty || index === 0 ? index : []));
  return starts.map((start, index) => rows.slice(start, starts[index + 1]));
}

function clashesIn(drawn: Drawn[]): number {
  const grids = drawn.flatMap(({ grids }) => grids);
  return grids.reduce(
    (sum, grid) => sum + (typeof grid === 'string' ? countRepeats(grid, ROWS, COLUMNS, BOXES) : 1000),
    0,
  );
}

function wrapped(rows: readonly PlacedRow[], sizing: Sizing): Drawn[] {
  return paragraphsOf(rows)
    .flatMap((paragraph) => inGroupsOf(paragraph, sizing.cells / rows[0].cells.length))
    .map((part) => {
      const cells = part.flatMap((row) => [...row.cells]);
      const inThrees = part.some(({ text }) => isInThrees(text));
      return { grids: [inThrees ? IN_THREES : squareOfCells(cells, sizing)], rows: part };
    });
}

function abreast(rows: readonly PlacedRow[], sizing: Sizing): Drawn {
  const { size } = sizing;
  const count = rows.length === size ? rows[0].cells.length / size : 1;
  const grids = Array.from({ length: count }, (_, at) =>
    squareOfRows(
      rows.map(({ cells }) => cells.slice(at * size, (at + 1) * size)),
      sizing,
    ),
  );
  return { grids, rows };
}

/** Lines as wide as several rows are grids side by side, or one grid's bands. Only one of the two keeps the rules. */
function wide(rows: readonly PlacedRow[], sizing: Sizing): Drawn[] {
  const { size, cells } = sizing;
  const parts: (readonly PlacedRow[])[] = [];
  for (const paragraph of paragraphsOf(rows)) {
    const last = parts.at(-1) ?? [];
    const isBand = paragraph.length * 2 <= size && last.length > 0 && last.length + paragraph.length <= size;
    if (isBand && paragraph[0].gap < GAP.aside) parts[parts.length - 1] = [...last, ...paragraph];
    else parts.push(...inGroupsOf(paragraph, size));
  }
  return parts.flatMap((part) => {
    const beside = abreast(part, sizing);
    if (cells % part[0].cells.length !== 0) return beside;
    const below = wrapped(part, sizing);
    const lead = part.length === size ? clashesIn([beside]) - clashesIn(below) : 1;
    // Two rows on each line of a whole grid's height are seldom two grids, one above the other.
    if (lead === 0 && beside.grids.length > 2) return { grids: [WRAPPED_OR_ABREAST], rows: part };
    return lead > 0 ? below : beside;
  });
}

/** Lines of three cells may also be boxes, or triples of row, column and digit. */
function inThrees(rows: readonly PlacedRow[], sizing: Sizing): Drawn {
  const grid = squareOfCells(rows.map(({ cells }) => joined(cells)).join(''), sizing);
  const areTriples = rows.every(({ cells, text }) => /^\d\d[1-9]$/.test(joined(cells)) || /[[{(]/.test(text));
  return { grids: [areTriples || clashesIn([{ grids: [grid], rows }]) > 0 ? IN_THREES : grid], rows };
}

/** The grids that lines of one width make, if they make any. */
export function gridsOfRun(lines: readonly PlacedRow[], sizing: Sizing): Drawn[] | undefined {
  const { size, cells } = sizing;
  const width = lines[0].cells.length;
  const unmarked = lines.filter(({ mark }) => mark === undefined);
  const rows = unmarked.length % size === 0 || lines.every(({ mark }) => mark !== '.') ? unmarked : lines;
  const word = rows.map((row) => joined(row.cells)).join('');
  const isAbreast = width % size === 0 && width <= MOST_ABREAST * size;
  if (rows.length === 0) return undefined;
  if (sizing.countValid(word) === word.length) {
    if (isAbreast && rows.length >= Math.min(size - 2, cells / width)) return wide(rows, sizing);
    if (width === 3 && rows.length * 5 > cells) return [inThrees(rows, sizing)];
    const fills = width === 1 ? word.length * 3 >= cells * 2 : word.length % cells === 0;
    if (cells % width === 0 && fills && (width === 1 || width > size)) return wrapped(rows, sizing);
  }
  // A jigsaw's map beside its givens may be in another alphabet.
  const pairs = width === 2 * size ? inGroupsOf(rows, size).map((part) => abreast(part, sizing)) : [];
  if (pairs[0]?.grids.some((grid) => typeof grid === 'string' && isRegionMap(grid))) return pairs;
  const isTooHigh = width < 9 && new RegExp(`[${width + 1}-9]`).test(word);
  if (width < 4 || lines.length < width || lines.length % width > 2 || isTooHigh) return undefined;
  return inGroupsOf(lines, width).map((part) => ({ grids: [otherSize(width, size)], rows: part }));
}

/** The grid of a paragraph whose blanks are spaces. Their places show only if a line is as wide as the grid, and none is wider. */
export function spacedGrid(rows: readonly PlacedRow[], sizing: Sizing): Found | undefined {
  const { size } = sizing;
  if (
    Math.abs(rows.length - size) > size / 4 ||
    rows.filter(({ cells }) => cells.length < size).length * 2 < size
  )
    return undefined;
  const texts = rows.map(({ text }) => text);
  const all = texts.join('\n');
  if (/[^a-z\d \n]/i.test(all) || (size <= 9 && all.includes('0')) || !/ {2}|^ |\S\S \S/m.test(all))
    return undefined;
  if (texts.some(({ length }) => length > 2 * size)) return undefined;
  const step = texts.every((text) => /^(?:. )*.?$/.test(text)) ? 2 : 1;
  const cells = texts.map((text) =>
    [...text]
      .filter((_, at) => at % step === 0)
      .join('')
      .replaceAll(' ', '.'),
  );
  const isEven = rows.every((row) => row.cells.length === rows[0].cells.length);
  if (Math.max(...cells.map(({ length }) => length)) !== size) return isEven ? undefined : UNPLACED;
  const grid = squareOfRows(
    cells.map((row) => row.padEnd(size, '.')),
    sizing,
  );
  return clashesIn([{ grids: [grid], rows }]) === 0 ? grid : isEven ? undefined : UNPLACED;
}
