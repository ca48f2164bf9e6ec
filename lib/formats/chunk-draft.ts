import { CELLS } from '../grid/grid.js';
import { digitOf } from '../grid/parse-cells.js';
import type { Chunk, Unreadable } from './chunk.js';
import { viewOf } from './row-writer.js';

const DOT = 46;
const NEWLINE = 10;
const RETURN = 13;

/** How a chunk writes each character that may be a cell. */
const CELL_BYTES = Uint8Array.from({ length: 256 }, (_, code) =>
  digitOf(String.fromCharCode(code)) > 0 ? code : DOT,
);

/** The same for two bytes at once, each a digit or a dot; 0 for any other pair. */
const PAIRS = new Uint16Array(2 ** 16);
for (const low of Buffer.from('.0123456789')) {
  for (const high of Buffer.from('.0123456789'))
    PAIRS[(high << 8) | low] = (CELL_BYTES[high] << 8) | CELL_BYTES[low];
}

/** Every byte in `PAIRS` has the first bit set, and only those of digits have the second. */
const IS_CELL = 0x20202020;
const IS_DIGIT = 0x10101010;

/** Past this much of the user's text, a chunk is closed however few rows it has. */
const MAX_TEXT_LENGTH = 2 ** 20;

function writeCells(cells: string, target: Uint8Array, at: number): void {
  for (let cell = 0; cell < CELLS; cell++) target[at + cell] = CELL_BYTES[cells.charCodeAt(cell)];
}

/** Copies 81 digits and dots, with dots for zeros. Gives false if they are anything else, or have no blank. */
function copyPlainPuzzle(source: DataView, from: number, target: DataView, to: number): boolean {
  let common = -1;
  for (let offset = 0; offset < 84; offset += 4) {
    // The last word overlaps the one before it.
    const at = offset < 80 ? offset : 77;
    const word = source.getInt32(from + at, true);
    const cells = PAIRS[word & 0xffff] | (PAIRS[word >>> 16] << 16);
    target.setInt32(to + at, cells, true);
    common &= cells;
  }
  return (common & IS_CELL) === IS_CELL && (common & IS_DIGIT) !== IS_DIGIT;
}

/** A chunk that is being filled. */
export class ChunkDraft {
  rows = 0;
  textLength = 0;
  private end = 0;
  private readonly lines: Float64Array;
  private readonly puzzles: Buffer;
  private readonly view: DataView;
  private supplied?: Uint8Array;
  private readonly unreadable: Unreadable[] = [];
  /** By row, for the rows that have any: their fields as CSV, and how many those are. */
  private readonly fields: { row: number; csv: string; count: number }[] = [];

  constructor(capacity: number) {
    this.lines = new Float64Array(capacity);
    this.puzzles = Buffer.allocUnsafeSlow(capacity * CELLS);
    this.view = viewOf(this.puzzles);
  }

  get full(): boolean {
    return this.rows === this.lines.length || this.textLength > MAX_TEXT_LENGTH;
  }

  addPuzzle(line: number, cells: string): void {
    this.lines[this.rows++] = line;
    writeCells(cells, this.puzzles, this.end);
    this.end += CELLS;
  }

  addUnreadable(line: number, text: string, cause: string): void {
    this.unreadable.push({ row: this.rows, text, cause });
    this.lines[this.rows++] = line;
  }

  /** Takes up to `most` lines that hold a puzzle and nothing else. Gives the position after them. */
  addPlainLines(bytes: DataView, start: number, firstLine: number, most: number): number {
    const { lines, view } = this;
    const lastRow = Math.min(this.rows + most, lines.length);
    const lastStart = bytes.byteLength - CELLS - 2;
    const lineOffset = firstLine - this.rows;
    let { rows, end } = this;
    let at = start;
    while (rows < lastRow && at <= lastStart) {
      const newline = at + CELLS + (bytes.getUint8(at + CELLS) === RETURN ? 1 : 0);
      if (bytes.getUint8(newline) !== NEWLINE || !copyPlainPuzzle(bytes, at, view, end)) break;
      lines[rows] = rows + lineOffset;
      rows++;
      end += CELLS;
      at = newline + 1;
    }
    this.rows = rows;
    this.end = end;
    return at;
  }

  /** The last row's puzzle, unless that row is unreadable or has its solution already. */
  unansweredPuzzle(): string | undefined {
    if (this.rows === 0 || this.unreadable.at(-1)?.row === this.rows - 1) return undefined;
    if (this.supplied?.[this.end - CELLS]) return undefined;
    return this.puzzles.toString('latin1', this.end - CELLS, this.end);
  }

  /** Gives the last puzzle its supplied solution. */
  supply(cells: string): void {
    this.supplied ??= new Uint8Array(this.puzzles.length);
    writeCells(cells, this.supplied, this.end - CELLS);
  }

  /** Gives the last row its fields, each with a comma before it. */
  carry(csv: string, count: number): void {
    this.fields.push({ row: this.rows - 1, csv, count });
    this.textLength += csv.length;
  }

  toChunk(columnCount: number): Chunk {
    const carriedEnds = new Uint32Array(columnCount > 0 ? this.rows : 0);
    const texts = new Array<string>(carriedEnds.length).fill(','.repeat(columnCount));
    for (const { row, csv, count } of this.fields) texts[row] = csv + ','.repeat(columnCount - count);
    const text = texts.join('');
    const carried = new TextEncoder().encode(text);
    const ascii = carried.length === text.length;
    let end = 0;
    texts.forEach((fields, row) => {
      end += ascii ? fields.length : Buffer.byteLength(fields);
      carriedEnds[row] = end;
    });
    return {
      lines: this.lines.subarray(0, this.rows),
      puzzles: new Uint8Array(this.puzzles.buffer, 0, this.end),
      unreadable: this.unreadable,
      supplied: this.supplied?.subarray(0, this.end) ?? new Uint8Array(),
      carried,
      carriedEnds,
    };
  }
}
