import { shownAs } from '../assemble.js';
import type { Sizing } from '../sizing.js';
import { GAP, GridCuts, type PlacedRow, type TextLine } from './cuts.js';
import { squareOfDrawing } from './drawing.js';
import type { Row } from './row.js';
import { RowFilter } from './row-filter.js';
import { type Drawn, gridsOfRun, spacedGrid } from './runs.js';

/** Rows are cut into grids once this many wait, always keeping a few grids' worth to look ahead. */
const BATCH_ROWS = 512;
const LOOKAHEAD_GRIDS = 3.5;
/** The most grids without an empty line or a heading that are held in order to find their damage. */
const LONGEST_RUN = 2000;
/** More comments than this do not stand within a grid. */
const MOST_ASIDES = 8;

/** Is told of a block's lines, in their order. */
export interface BlockListener {
  drawn(drawn: Drawn): void;
  /** A comment, or a line of cells that is part of no grid. */
  aside(aside: TextLine): void;
  /** Rows from this line on, too many to hold, did not divide into grids. */
  uncut(line: number): void;
}

/** Gathers the lines of cells between two lines of text, and hands on the grids that they make. */
export class Block {
  private readonly listener: BlockListener;
  private readonly sizing: Sizing;
  private readonly filter: RowFilter;
  /** The lines since the last empty one. */
  private paragraph: PlacedRow[] = [];
  /** Earlier lines that are rows, or nearly. */
  private rows: PlacedRow[] = [];
  /** Earlier lines of one other width, below those. */
  private run: PlacedRow[] = [];
  private gap = 0;
  private asides?: TextLine[];
  private hasGrids = false;
  private hasSpacers = false;
  /** Where a paragraph began that was too long to hold. */
  private longLine?: number;

  constructor(listener: BlockListener, sizing: Sizing) {
    this.listener = listener;
    this.sizing = sizing;
    this.filter = new RowFilter(sizing.size);
  }

  get idle(): boolean {
    return this.paragraph.length + this.rows.length + this.run.length === 0;
  }

  add({ cells, text, fit, doubtful, mark, key }: Row, source: string, line: number): void {
    if (cells.length === 0 && text.trim() !== '') {
      this.gap += GAP.boxLine;
      return;
    }
    const { gap, asides } = this;
    this.paragraph.push({
      cells,
      text,
      fit,
      doubtful,
      mark,
      key,
      source,
      line,
      gap,
      asides,
      bySpacer: false,
    });
    this.gap = 0;
    this.asides = undefined;
    if (this.paragraph.length === LONGEST_RUN * this.sizing.size) this.cutLongParagraph();
  }

  addEmptyLine(): void {
    this.endParagraph();
    this.gap += GAP.empty;
    if (this.rows.length > BATCH_ROWS) this.cut(LOOKAHEAD_GRIDS);
  }

  addComment(comment: TextLine): void {
    if (this.asides?.length === MOST_ASIDES) this.flush();
    if (this.idle) this.listener.aside(comment);
    else this.asides = [...(this.asides ?? []), comment];
    this.gap += GAP.aside;
  }

  /** A sheet's empty row just above a line of text may be there to part them. */
  endAtText(): void {
    this.hasSpacers ||= this.paragraph.at(-1)?.mark === '';
    this.flush();
  }

  /** Hands on all that waits, because no more rows can belong to it. */
  flush(): void {
    if (!this.idle) {
      this.endParagraph();
      this.endRun();
      this.cut(0);
    }
    for (const aside of this.asides ?? []) this.listener.aside(aside);
    [this.gap, this.asides] = [GAP.aside, undefined];
  }

  private endParagraph(): void {
    const lines = this.paragraph;
    if (lines.length === 0) return;
    this.paragraph = [];
    if (this.longLine === undefined && this.run.length === 0 && lines.every(isSure)) {
      this.filter.learnBlanks(lines);
      for (const line of lines) this.rows.push(line);
      return;
    }
    const spaced = spacedGrid(lines, this.sizing);
    if (spaced) {
      this.endRun();
      this.cut(0);
      this.hand({ grids: [spaced], rows: lines });
      return;
    }
    const near = lines.filter(({ fit }) => fit !== 'far');
    const kept = this.filter.rowsAmong(near);
    if (this.longLine !== undefined && kept.length % this.sizing.size !== 0)
      this.listener.uncut(this.longLine);
    this.longLine = undefined;
    // A line that is dropped counts as a gap, and passes the gap and comments above it on to the next row.
    const below = { gap: this.gap, asides: this.asides };
    [this.gap, this.asides] = [0, undefined];
    let [next, afterSpacer] = [0, false];
    for (const line of lines) {
      const isDropped = line.fit === 'far' ? line.cells.length === 0 : line !== kept[next];
      if (line === kept[next]) next++;
      if (!isDropped && line.cells.length !== this.run[0]?.cells.length) this.endRun();
      this.pass(line);
      if (isDropped) {
        this.gap += line.cells.length === 0 ? GAP.empty : GAP.boxLine;
        afterSpacer ||= line.mark === '';
        this.hasSpacers ||= afterSpacer;
        if (afterSpacer && this.rows.length > 0) this.rows[this.rows.length - 1].bySpacer = true;
        continue;
      }
      Object.assign(line, { gap: this.gap, asides: this.asides, bySpacer: afterSpacer });
      [this.gap, this.asides, afterSpacer] = [0, undefined, false];
      (line.fit === 'far' ? this.run : this.rows).push(line);
    }
    this.pass(below);
    if (this.run.length >= LONGEST_RUN * this.sizing.size) this.endRun();
  }

  private pass({ gap, asides }: Pick<PlacedRow, 'gap' | 'asides'>): void {
    this.gap += gap;
    if (asides) this.asides = [...(this.asides ?? []), ...asides];
  }

  private endRun(): void {
    if (this.run.length === 0) return;
    const lines = this.run.splice(0);
    const drawn = gridsOfRun(lines, this.sizing);
    const strays = drawn ? [] : lines.flatMap((row) => [...(row.asides ?? []), ...asideOf(row)]);
    this.asides = [...strays, ...(this.asides ?? [])];
    this.gap += lines[0].gap + (strays.length > 0 ? GAP.aside : GAP.boxLine);
    // One stray line may be the stub of a row, so the rows on both sides of it stay together.
    if (!drawn && this.asides.length < MOST_ASIDES) return;
    this.cut(0);
    for (const part of drawn ?? []) this.hand(part);
    for (const aside of this.asides.splice(0)) this.listener.aside(aside);
  }

  private cutLongParagraph(): void {
    const isUnbroken = this.paragraph.slice(1).every(({ gap }) => gap === 0);
    const line = this.longLine ?? this.paragraph[0].line;
    this.longLine = undefined;
    this.endParagraph();
    this.cut(LOOKAHEAD_GRIDS);
    if (isUnbroken && this.rows.length === 0) this.longLine = line;
  }

  private cut(keptGrids: number): void {
    const { rows, sizing } = this;
    const cuts = new GridCuts(rows, sizing);
    let start = 0;
    while (start < rows.length - keptGrids * sizing.size) {
      for (const length of cuts.next(start)) {
        this.read(rows.slice(start, start + length));
        start += length;
      }
    }
    this.rows = rows.slice(start);
  }

  private read(rows: PlacedRow[]): void {
    const grid = squareOfDrawing(rows, this.sizing, this.hasSpacers);
    if (typeof grid === 'string' || grid.code === 'unsupported_size' || !this.areStray(rows)) {
      this.hasGrids = true;
      this.hand({ grids: [grid], rows });
      return;
    }
    for (const row of rows)
      for (const aside of [...(row.asides ?? []), ...asideOf(row)]) this.listener.aside(aside);
  }

  /** Whether some rows are stray numbers, and no damaged grid. Fewer make a damaged grid once the text has shown one. */
  private areStray(rows: PlacedRow[]): boolean {
    const { size } = this.sizing;
    const sure = rows.filter(({ doubtful }) => !doubtful).length;
    const isGridLike =
      Math.abs(rows.length - size) <= 1 &&
      rows.some(({ cells }) => cells.length === size || typeof cells !== 'string' || /\.\.| /.test(cells));
    return sure < (this.hasGrids && size > 6 ? 1 : size > 6 ? 3 : 2) && !isGridLike;
  }

  private hand({ grids, rows }: Drawn): void {
    for (const { asides } of rows) if (asides) for (const aside of asides) this.listener.aside(aside);
    const shown = grids.map((grid) =>
      typeof grid === 'string' || grid.text
        ? grid
        : shownAs(grid, () =>
            rows
              .map(({ text }) => text)
              .slice(0, 30)
              .join(' '),
          ),
    );
    this.listener.drawn({ grids: shown, rows });
  }
}

function isSure({ fit, doubtful }: Row): boolean {
  return fit === 'plain' && !doubtful;
}

/** A row as text to warn of. A line of nothing but dashes or dots needs no warning. */
function asideOf({ source, line, mark }: PlacedRow): TextLine[] {
  return mark === undefined ? [{ text: source, line }] : [];
}
