// Where one grid ends and the next begins, so that a damaged grid shifts none of the others.

import { squareOfRows } from '../assemble.js';
import type { Sizing } from '../sizing.js';
import { BOXES, COLUMNS, countRepeats, ROWS } from '../square.js';
import type { Row } from './row.js';
import { bandsOf } from './row-filter.js';

/** How strongly each kind of line parts the rows above it from those below. Gaps add up. */
export const GAP = { boxLine: 1, empty: 2, aside: 8 };

export interface TextLine {
  text: string;
  line: number;
}

/** A row in its place in the text. */
export interface PlacedRow extends Row {
  line: number;
  /** The whole line that it is part of. */
  source: string;
  /** What stands between it and the row before. */
  gap: number;
  /** The comments and stray lines among that. */
  asides?: TextLine[];
  /** Set where a sheet's empty row next to it was taken for a spacer. */
  bySpacer: boolean;
}

/** The most rows too many that are taken for one damaged grid. */
const MOST_EXTRA = 3;

export class GridCuts {
  private readonly rows: readonly PlacedRow[];
  private readonly sizing: Sizing;

  constructor(rows: readonly PlacedRow[], sizing: Sizing) {
    this.rows = rows;
    this.sizing = sizing;
  }

  /** How many rows belong to each of the next records, from `start` on. At least one record is given. */
  next(start: number): number[] {
    const { size } = this.sizing;
    if (this.standsApart(start)) return [size];
    if (this.rows[start].doubtful && this.standsApart(start + 1)) return [1];
    let run = 1;
    while (this.gapAt(start + run) === 0) run++;
    if (run > size + MOST_EXTRA || run % size === 0) return this.cutUnbroken(start, run);
    const cuts = Array.from({ length: size + MOST_EXTRA }, (_, index) => start + index + 1).filter(
      (cut) => cut <= this.rows.length && this.gapAt(cut) > 0,
    );
    const nearest = cuts.toSorted((a, b) => Math.abs(a - start - size) - Math.abs(b - start - size));
    const cut =
      cuts.find((at) => Math.min(this.gapAt(at), this.gapAt(at + size)) > this.widestGapFrom(at)) ??
      nearest.find((at) => this.standsApart(at) && !this.breaksRules(at)) ??
      nearest.reduce((best, at) => (this.gapAt(at) > this.gapAt(best) ? at : best));
    return [cut - start];
  }

  private gapAt(index: number): number {
    return index < this.rows.length ? this.rows[index].gap : Number.POSITIVE_INFINITY;
  }

  /** Among a grid's worth of rows. It is endless where there are too few. */
  private widestGapFrom(start: number): number {
    let widest = 0;
    for (let row = 1; row < this.sizing.size; row++) widest = Math.max(widest, this.gapAt(start + row));
    return widest;
  }

  /** Whether a grid's worth of rows are set off from what follows at least as much as from each other. */
  private standsApart(start: number): boolean {
    const { size } = this.sizing;
    if (start + size > this.rows.length) return false;
    const [inner, after] = [this.widestGapFrom(start), this.gapAt(start + size)];
    if (after > 0 && after >= inner) return true;
    const rows = this.rows.slice(start, start + size);
    const isBanded = (height: number): boolean =>
      rows.every(({ gap }, row) => row === 0 || gap === (row % height === 0 ? inner : 0));
    if (inner > 0 && !bandsOf(size).some(isBanded)) return false;
    if (size < 9 && inner > 0 && this.breaksRules(start)) return false;
    if (
      after > 0 ||
      (inner > 0 && this.gapAt(start + size + 1) === 0 && !this.isLastOfBand(start + size + 1))
    )
      return true;
    // What follows without a gap may be a move log or a time.
    return this.rows[start + size].doubtful && rows.every(({ doubtful, mark }) => !doubtful || mark === '.');
  }

  /** Whether a gap follows a row too soon for it to be the second of a new grid. */
  private isLastOfBand(index: number): boolean {
    return this.sizing.size > 8 && this.gapAt(index + 1) > 0;
  }

  private breaksRules(start: number): boolean {
    const rows = this.rows.slice(start, start + this.sizing.size).map(({ cells }) => cells);
    const square = squareOfRows(rows, this.sizing);
    return typeof square === 'string' && countRepeats(square, ROWS, COLUMNS, BOXES) > 0;
  }

  /**
   * Cuts grids that nothing parts. If rows are left over, grids counted from the top break the rules below
   * the damage, and those counted from the bottom break them above it. What lies between is in doubt.
   */
  private cutUnbroken(start: number, length: number): number[] {
    const { size } = this.sizing;
    const whole = (rows: number): number[] => Array(rows / size).fill(size);
    const spare = length % size;
    if (spare === 0) return whole(length);
    // A small grid keeps the rules by chance too often to show where it has shifted.
    if (size < 9) return [length];
    const damaged = spare * 2 < size ? size + spare : spare;
    let latest = 0;
    while (latest + damaged < length && !this.breaksRules(start + latest)) latest += size;
    if (latest + damaged >= length && !this.breaksRules(start + length - spare - size) && spare * 2 < size)
      return [...whole(length - spare), spare];
    let earliest = length - damaged;
    while (earliest > 0 && !this.breaksRules(start + earliest + damaged - size)) earliest -= size;
    const [from, to] = [Math.min(earliest, latest), Math.max(earliest, latest) + damaged];
    return [...whole(from), to - from, ...whole(length - to)];
  }
}
