import { CELLS } from '../puzzle/classic.js';
import { sliceTexts, type Texts } from './texts.js';
import type { Variant } from './variant.js';

/** The columns that end the results where a puzzle could not be read from them again otherwise. */
export interface AddedColumns {
  symbols?: boolean;
  /** Both `rules` and `box`. */
  rules?: boolean;
}

/** In `detail`, stands before the JSON of what those columns would say, in a row that came too late for them. */
export const RESTATED = 'the puzzle has ';

/** What a file adds to the results' own columns. */
export interface Columns extends AddedColumns {
  /** Whether it supplies solutions. */
  check: boolean;
  /** The names of the user's own columns. */
  carried: string[];
}

/** A record that is not a puzzle. */
export interface Unreadable {
  /** Its place among the chunk's rows. */
  row: number;
  /** How it begins. */
  text: string;
  cause: string;
}

/** A supplied solution that is not even a grid. */
export interface Mangled {
  row: number;
  cause: string;
}

/** Rows that may have rules which were not read. A title makes one of these for all the rows below it. */
export interface Doubted {
  row: number;
  count: number;
  cause: string;
  /** The solution that came with a single row and is not checked, in `1`–`9` and `A`–`P`. */
  claimed?: string;
}

/** Consecutive rows of a file, whatever its format. Plain data, so that it can go to a worker. */
export interface Chunk {
  /** Where each row starts in the file. Its length is the number of rows. */
  lines: Float64Array;
  /** 81 ASCII bytes, with `.` for a blank, for each row that is neither unreadable nor a variant. */
  puzzles: Uint8Array;
  /** In row order. */
  unreadable: Unreadable[];
  /** In row order. */
  variants: Variant[];
  /** Supplied solutions, laid out like `puzzles`, starting with 0 where a row has none. Empty if none has. */
  supplied: Uint8Array;
  /** In row order. Each is also supplied as a grid that completes no puzzle. */
  mangled: Mangled[];
  /** In row order, the puzzles that need `AddedColumns` which the results do not have. */
  restated: { row: number }[];
  /** These may overlap. A task takes a chunk only once they are settled. */
  doubted: Doubted[];
  /** The user's fields as they were read, row by row, with one for each of `Columns.carried`. */
  carried: Texts;
}

/** The buffers to list when posting a chunk. Each chunk from a reader has its own; a slice shares them. */
export function chunkBuffers({ lines, puzzles, supplied, carried }: Chunk): ArrayBuffer[] {
  return [lines, puzzles, supplied, carried.bytes, carried.ends].map((array) => array.buffer as ArrayBuffer);
}

/** The rows that have no place in `puzzles`, in order. */
function unpackedRows({ unreadable, variants }: Chunk): Uint32Array {
  return Uint32Array.from([...unreadable, ...variants], ({ row }) => row).sort();
}

/** Turns `width` bytes for each of a chunk's `puzzles` into as many for each row, with zeros for the other rows. */
export function byRow(chunk: Chunk, packed: Uint8Array, width: number): Uint8Array {
  const rows = chunk.lines.length;
  if (packed.length === rows * width) return packed;
  const others = unpackedRows(chunk);
  const spread = new Uint8Array(rows * width);
  let start = 0;
  for (let skipped = 0; skipped <= others.length; skipped++) {
    const end = others[skipped] ?? rows;
    if (end > start)
      spread.set(packed.subarray((start - skipped) * width, (end - skipped) * width), start * width);
    start = end + 1;
  }
  return spread;
}

/** How many entries of a list in row order come before this row. */
function countBefore(entries: readonly { row: number }[], row: number): number {
  let [low, high] = [0, entries.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (entries[middle].row < row) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The rows from `start` up to `end`, as views of the same memory. */
export function sliceChunk(chunk: Chunk, start: number, end: number = chunk.lines.length): Chunk {
  const puzzleOffset = (row: number): number =>
    (row - countBefore(chunk.unreadable, row) - countBefore(chunk.variants, row)) * CELLS;
  const [from, to] = [puzzleOffset(start), puzzleOffset(end)];
  const within = <Entry extends { row: number }>(entries: Entry[]): Entry[] =>
    entries
      .slice(countBefore(entries, start), countBefore(entries, end))
      .map((entry) => ({ ...entry, row: entry.row - start }));
  const width = chunk.carried.ends.length / chunk.lines.length;
  return {
    lines: chunk.lines.subarray(start, end),
    puzzles: chunk.puzzles.subarray(from, to),
    unreadable: within(chunk.unreadable),
    variants: within(chunk.variants),
    supplied: chunk.supplied.subarray(from, to),
    mangled: within(chunk.mangled),
    restated: within(chunk.restated),
    doubted: chunk.doubted.flatMap((run) => {
      const [row, after] = [Math.max(run.row, start), Math.min(run.row + run.count, end)];
      return row < after ? { ...run, row: row - start, count: after - row } : [];
    }),
    carried: sliceTexts(chunk.carried, start * width, end * width),
  };
}

/** The chunk with its doubts settled, by which these rows, in order, have turned out to be no puzzles. */
export function withUnreadable(chunk: Chunk, refused: Unreadable[]): Chunk {
  if (refused.length === 0) return { ...chunk, doubted: [] };
  const gone = new Set(refused.map(({ row }) => row));
  const kept = <Entry extends { row: number }>(entries: Entry[]): Entry[] =>
    entries.filter(({ row }) => !gone.has(row));
  const unpacked = new Set(unpackedRows(chunk));
  const packed = Array.from(chunk.lines.keys()).filter((row) => !unpacked.has(row));
  const without = (grids: Uint8Array): Uint8Array =>
    grids.filter((_, at) => !gone.has(packed[Math.floor(at / CELLS)]));
  return {
    ...chunk,
    puzzles: without(chunk.puzzles),
    supplied: without(chunk.supplied),
    unreadable: [...chunk.unreadable, ...refused].sort((a, b) => a.row - b.row),
    variants: kept(chunk.variants),
    mangled: kept(chunk.mangled),
    restated: kept(chunk.restated),
    doubted: [],
  };
}
