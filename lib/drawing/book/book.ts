// The pages of a book: the puzzles, then any rules that are too long to stand under their grid, then the solutions.

import { drawBoard, drawPuzzle } from '../board.js';
import type { Bounds, Drawing, Mark, Note } from '../marks.js';
import { breakNotes, drawNotes, LEADING, type Measure, type NoteLine, wrap } from '../notes.js';
import { withWarning } from '../proof.js';
import type { BookEntry } from './entry.js';
import { type Paper, type PerPage, printArea, slotsOf } from './paper.js';
import { arrange, cellSize, drawSlot, type Face, inPoints, type Layer, NOTE_SIZE } from './slot.js';

export interface BookOptions {
  paper: Paper;
  /** By default the most, up to four, that leaves room to write in a cell. */
  perPage?: PerPage;
  /** Stands at the top of every page. */
  title: string;
  solutions: boolean;
  /** The width of a text at size 1. */
  measure(text: string, face: Face): number;
}

const TITLE_SIZE = 14;
const FOLIO_SIZE = 9;
/** Between the title or the page's number and the grids. */
const CLEARANCE = 14;
/** The side of a cell, in points, in which a player can write, and in which a digit can be read. */
const WRITING_CELL = 24;
const READING_CELL = 12;

function inGroups<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) =>
    items.slice(at * size, (at + 1) * size),
  );
}

/** The grids of one page, by their indices in the book. */
interface GridPage {
  perPage: PerPage;
  indices: number[];
}

/** A solution has only its regions, since the other marks would be too small to read. */
function drawSolution(entry: BookEntry): Drawing {
  const { puzzle, solution } = entry;
  const rules = puzzle.rules.filter(({ type }) => type === 'jigsaw');
  return withWarning({ ...drawPuzzle({ ...puzzle, rules }, solution), notes: [] }, entry);
}

export class Book {
  /** The side of the smallest cell among the puzzles, in points. */
  readonly smallestCell: number = Number.POSITIVE_INFINITY;
  /** In pages. */
  readonly length: number;
  private readonly puzzlePages: GridPage[];
  private readonly solutionPages: GridPage[];
  private readonly measure: Measure = (text) => this.options.measure(text, 'regular');
  private readonly titleLines: string[];
  /** The rules that did not fit under their grids, and the page on which each puzzle's begin. */
  private readonly longRules: NoteLine[] = [];
  private readonly pageOfRules = new Map<BookEntry, number>();

  constructor(
    private readonly entries: readonly BookEntry[],
    private readonly options: BookOptions,
  ) {
    const { paper, title, perPage, solutions } = options;
    const titleWidth = printArea(paper, 1).width / TITLE_SIZE;
    this.titleLines = title ? wrap(title, titleWidth, (text) => options.measure(text, 'title')) : [];
    const filled = ([4, 2, 1] as const).filter((count) => count === 1 || count <= entries.length);
    this.puzzlePages = this.paginate(perPage ? [perPage] : filled, WRITING_CELL);
    this.solutionPages = solutions ? this.paginate([12, 6, 4, 2, 1], READING_CELL) : [];

    for (const page of this.puzzlePages) {
      const [slot] = slotsOf(this.body(1), page.perPage);
      for (const index of page.indices) {
        const entry = entries[index];
        const board = drawBoard(entry.puzzle);
        if (!arrange(withWarning(board, entry), slot, this.measure).roomy) this.setAside(index, board.notes);
        const { cell } = arrange(this.annotated(board, entry), slot, this.measure);
        this.smallestCell = Math.min(this.smallestCell, cell);
      }
    }
    const rulePages = Math.ceil(this.longRules.length / this.linesOnPage());
    this.length = this.puzzlePages.length + rulePages + this.solutionPages.length;
  }

  /** Each page is drawn only when it is asked for, so a long book is never held whole. */
  *pages(): Generator<Layer[]> {
    const { entries, measure } = this;
    let page = 0;
    for (const { perPage, indices } of this.puzzlePages) {
      const slots = slotsOf(this.body(++page), perPage);
      const grids = indices.flatMap((index, at) => {
        const entry = entries[index];
        const drawing = this.annotated(drawPuzzle(entry.puzzle), entry);
        const level = entry.level?.replace(/^./, (first) => first.toUpperCase());
        return drawSlot(drawing, { left: `Puzzle ${index + 1}`, right: level }, slots[at], measure);
      });
      yield this.framed(page, grids);
    }
    for (const lines of inGroups(this.longRules, this.linesOnPage())) {
      const text = drawNotes(lines, this.body(++page), NOTE_SIZE);
      yield this.framed(page, [inPoints(text)]);
    }
    for (const { perPage, indices } of this.solutionPages) {
      const slots = slotsOf(this.body(++page), perPage);
      const grids = indices.flatMap((index, at) =>
        drawSlot(drawSolution(entries[index]), { left: `Solution ${index + 1}` }, slots[at], measure),
      );
      yield this.framed(page, grids);
    }
  }

  private setAside(index: number, notes: readonly Note[]): void {
    const { entries, longRules, measure } = this;
    const width = this.body(1).width / NOTE_SIZE;
    if (longRules.length > 0) longRules.push({ text: '', indented: false, length: 0 });
    const pagesBefore = this.puzzlePages.length + Math.floor(longRules.length / this.linesOnPage());
    this.pageOfRules.set(entries[index], pagesBefore + 1);
    longRules.push(...breakNotes([{ text: `The rules of puzzle ${index + 1}:` }], width, measure));
    longRules.push(...breakNotes(notes, width, measure));
  }

  private annotated(drawing: Drawing, entry: BookEntry): Drawing {
    const page = this.pageOfRules.get(entry);
    const notes = page ? [{ text: `This puzzle’s rules are on page ${page}.` }] : drawing.notes;
    return withWarning({ ...drawing, notes }, entry);
  }

  /** Each page has the first of the layouts that gives all its grids cells that wide, or else the last. */
  private paginate(layouts: readonly PerPage[], cell: number): GridPage[] {
    const sizes = this.entries.map(({ puzzle }) => puzzle.shape.size);
    const pages: GridPage[] = [];
    for (let first = 0; first < sizes.length; ) {
      const fits = (layout: PerPage): boolean => {
        const side = Math.max(...sizes.slice(first, first + layout));
        return cellSize({ width: side, height: side }, slotsOf(this.body(1), layout)[0]) >= cell;
      };
      const perPage = layouts.find(fits) ?? layouts[layouts.length - 1];
      const indices = sizes.slice(first, first + perPage).map((_, at) => first + at);
      pages.push({ perPage, indices });
      first += perPage;
    }
    return pages;
  }

  private linesOnPage(): number {
    return Math.floor(this.body(1).height / (NOTE_SIZE * LEADING));
  }

  /** What the title and the page's number leave. */
  private body(page: number): Bounds {
    const area = printArea(this.options.paper, page);
    const { length } = this.titleLines;
    const above = length && length * TITLE_SIZE * LEADING + CLEARANCE;
    return { ...area, top: area.top + above, height: area.height - above - FOLIO_SIZE - CLEARANCE };
  }

  private framed(page: number, layers: Layer[]): Layer[] {
    const { left, top, width, height } = printArea(this.options.paper, page);
    const centred = (text: string, baseline: number, size: number): Mark => {
      return { kind: 'text', text, at: [left + width / 2, baseline], anchor: 'middle', size, ink: 'black' };
    };
    const title = this.titleLines.map((text, index) =>
      centred(text, top + TITLE_SIZE * (1 + index * LEADING), TITLE_SIZE),
    );
    return [
      { ...inPoints(title), face: 'title' },
      ...layers,
      inPoints([centred(String(page), top + height - 3, FOLIO_SIZE)]),
    ];
  }
}
