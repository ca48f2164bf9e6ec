import { CELLS } from '../puzzle/classic.js';
import { type Grid, gridText } from '../puzzle/grid.js';
import { isClassic, type Puzzle } from '../puzzle/puzzle.js';
import { takeBytes } from './buffers.js';
import { SPARE_BYTES, writeCells } from './cell-bytes.js';
import type { Chunk, Doubted, Mangled, Unreadable } from './chunk.js';
import type { PlainRows } from './plain-rows.js';
import { TextBuffer, type Texts } from './texts.js';
import { fitsFrame, frameSize, type Variant } from './variant.js';
import { viewOf } from './views.js';

const NO_GRID = '.'.repeat(CELLS);

/** Past this much of the user's text and rules, a chunk is closed however few rows it has. */
const MAX_TEXT_LENGTH = 2 ** 20;

/** A chunk that is being filled. */
export class ChunkBuilder {
  rows = 0;
  private end = 0;
  private readonly lines: Float64Array;
  private readonly puzzles: Buffer;
  private readonly view: DataView;
  private supplied?: DataView;
  private readonly unreadable: Unreadable[] = [];
  private readonly mangled: Mangled[] = [];
  private readonly restated: { row: number }[] = [];
  private readonly doubted: Doubted[] = [];
  private readonly variants: Variant[] = [];
  private variantsLength = 0;
  private readonly text = new TextBuffer();
  private readonly fieldEnds: number[] = [];
  /** By row. Rows that came before a column was known have fewer fields than the chunk will. */
  private readonly fieldCounts: Uint16Array;

  constructor(capacity: number) {
    this.lines = new Float64Array(capacity);
    this.fieldCounts = new Uint16Array(capacity);
    this.puzzles = takeBytes(capacity * CELLS + SPARE_BYTES);
    this.view = viewOf(this.puzzles);
  }

  /** How many more rows it has places for. */
  get room(): number {
    return this.lines.length - this.rows;
  }

  get full(): boolean {
    const length = this.text.length + this.fieldEnds.length + this.variantsLength;
    return this.rows === this.lines.length || length > MAX_TEXT_LENGTH;
  }

  /** Takes a classic puzzle as 81 typed cells, or any puzzle. */
  addPuzzle(line: number, puzzle: string | Puzzle): void {
    if (typeof puzzle === 'string' || (isClassic(puzzle) && !puzzle.symbols)) {
      writeCells(typeof puzzle === 'string' ? puzzle : gridText(puzzle.givens), this.view, this.end);
      this.end += CELLS;
    } else {
      this.addVariant(puzzle);
    }
    this.lines[this.rows++] = line;
    if (typeof puzzle !== 'string' && puzzle.doubts) this.doubt(1, puzzle.doubts[0], puzzle.claimed);
  }

  /** Takes note that the last so many rows may have rules which were not read. */
  doubt(count: number, cause: string, claimed?: Grid): void {
    const row = this.rows - count;
    const last = this.doubted.at(-1);
    if (last?.cause === cause && last.row + last.count === row && !last.claimed && !claimed)
      last.count += count;
    else this.doubted.push({ row, count, cause, claimed: claimed && gridText(claimed) });
  }

  private addVariant(puzzle: Puzzle): void {
    const { shape, givens, rules, symbols } = puzzle;
    let frame = this.variants.at(-1)?.frame;
    if (!frame || !fitsFrame(puzzle, frame)) frame = { box: shape.box, rules, symbols };
    this.variants.push({ row: this.rows, frame, givens: gridText(givens) });
    // Even a shared frame may be written out in each row of the results.
    this.variantsLength += givens.length + frameSize(frame);
  }

  private lastRowAsVariant(): Variant | undefined {
    const last = this.variants.at(-1);
    return last?.row === this.rows - 1 ? last : undefined;
  }

  addUnreadable(line: number, text: string, cause: string): void {
    this.unreadable.push({ row: this.rows, text, cause });
    this.lines[this.rows++] = line;
  }

  /** Takes rows that stand on lines of their own, one after another. */
  addPlainRows({ count, puzzles, supplied, carried }: PlainRows, firstLine: number): void {
    const { lines, rows } = this;
    for (let row = 0; row < count; row++) lines[rows + row] = firstLine + row;
    this.puzzles.set(puzzles, this.end);
    if (supplied.length > 0) new Uint8Array(this.suppliedView().buffer).set(supplied, this.end);
    for (let field = 0; field < carried.ends.length; field++)
      this.fieldEnds.push(this.text.length + carried.ends[field]);
    this.text.append(carried.bytes);
    this.fieldCounts.fill(carried.ends.length / count, rows, rows + count);
    this.rows += count;
    this.end += puzzles.length;
  }

  /** Gives the last puzzle its supplied solution: a grid of its size, or text in which only `1`–`9` and `A`–`P` are digits. */
  supply(solution: string | Grid): void {
    const cells = typeof solution === 'string' ? solution : gridText(solution);
    const variant = this.lastRowAsVariant();
    if (variant) variant.supplied = cells;
    else writeCells(cells, this.suppliedView(), this.end - CELLS);
  }

  /** Gives the last puzzle a supplied solution that is no grid, and so is wrong for this cause. */
  supplyMangled(cause: string): void {
    this.supply(this.lastRowAsVariant() ? '' : NO_GRID);
    this.mangled.push({ row: this.rows - 1, cause });
  }

  /** Has the last row state its puzzle's symbols, rules and box in `detail`. */
  restate(): void {
    this.restated.push({ row: this.rows - 1 });
  }

  private suppliedView(): DataView {
    this.supplied ??= viewOf(takeBytes(this.puzzles.length).fill(0));
    return this.supplied;
  }

  /** Gives the last row its fields, by column. A gap is an empty field. */
  carry(fields: readonly (string | undefined)[]): void {
    for (const field of fields) {
      if (field) this.text.write(field);
      this.fieldEnds.push(this.text.length);
    }
    this.fieldCounts[this.rows - 1] = fields.length;
  }

  private carried(columnCount: number): Texts {
    const ends = new Uint32Array(this.rows * columnCount);
    for (let row = 0, at = 0, field = 0, end = 0; at < ends.length; row++) {
      for (let column = 0; column < columnCount; column++) {
        if (column < this.fieldCounts[row]) end = this.fieldEnds[field++];
        ends[at++] = end;
      }
    }
    return { bytes: this.text.written(), ends };
  }

  toChunk(columnCount: number): Chunk {
    return {
      lines: this.lines.subarray(0, this.rows),
      puzzles: new Uint8Array(this.puzzles.buffer, 0, this.end),
      unreadable: this.unreadable,
      variants: this.variants,
      supplied: this.supplied ? new Uint8Array(this.supplied.buffer, 0, this.end) : new Uint8Array(),
      mangled: this.mangled,
      restated: this.restated,
      doubted: this.doubted,
      carried: this.carried(columnCount),
    };
  }
}
