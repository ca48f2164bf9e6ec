import type { Chunk, Columns } from '../chunk/chunk.js';
import { asBuffer } from '../chunk/views.js';
import { type Bytes, isRanged, type PuzzleSource, type RangedSource } from './bytes/source.js';
import { openContent } from './bytes/unpack.js';
import { chooseReader, peekPastComments } from './choose-reader.js';
import { Collector } from './collector.js';
import { fileTooLarge, hasPlainRows, MAX_PAGE_BYTES } from './limits.js';
import { LineReader } from './line-reader.js';
import type { Warning } from './notes.js';
import { checkOptions, invalidOption, type ReadOptions } from './options.js';
import type { Reader } from './record.js';
import { forMessage } from './undecoded.js';

export interface OpenOptions extends ReadOptions {
  /** The most rows in a chunk. A chunk also ends once it carries about 1 MiB of the user's fields. */
  chunkSize?: number;
  /** A limit on the file's size after unpacking. */
  maxBytes?: number;
  /** Lower limits for some values of `format`, whose readers are slower. A file of mostly plain rows is exempt. */
  maxBytesByFormat?: Readonly<Record<string, number>>;
  /** A limit on a Parquet file's pages in hand, for a process with little memory. */
  maxPageBytes?: number;
}

export interface PuzzleFile {
  /** One of `FORMATS`. */
  format: string;
  columns: Columns;
  /** The name of the field whose solutions are checked, if it has one. */
  checkedField?: string;
  /** Can be read once. Throws a `FormatError` where the rest of the file is refused. */
  chunks: AsyncIterable<Chunk>;
  /** Which of `maxBytesByFormat` holds, by what has been read so far. */
  formatLimit(): number | undefined;
  /** Complete once `chunks` has ended. */
  warnings(): Warning[];
  /** The names of the first few other fields of solutions. Complete when `warnings` is. */
  uncheckedFields(): string[];
  /** How many texts or fields got no row, and may be puzzles. Complete when `warnings` is. */
  missedGrids(): number;
  /** A doubt that came after rows that it bears on had been given out. Complete when `warnings` is. */
  lateDoubt?(): string | undefined;
}

/** Readers get this much at a time, which bounds the chunks that wait to be taken. */
const STEP_BYTES = 2 ** 18;

function formatLimit(format: string, collector: Collector, options: OpenOptions): number | undefined {
  return collector.mostlyPlain && hasPlainRows(format) ? undefined : options.maxBytesByFormat?.[format];
}

/** Pauses after each step of reading. */
async function* feed(
  bytes: Bytes,
  reader: Reader,
  collector: Collector,
  options: OpenOptions,
): AsyncGenerator<void> {
  let total = 0;
  for await (const piece of bytes) {
    for (let at = 0; at < piece.length; at += STEP_BYTES) {
      const step = asBuffer(piece.subarray(at, at + STEP_BYTES));
      reader.write(step);
      total += step.length;
      const limit = formatLimit(reader.format, collector, options);
      if (limit !== undefined && total > limit) throw fileTooLarge(limit, reader.format);
      yield;
    }
  }
  reader.end();
  collector.end();
}

async function* chunksOf(steps: AsyncGenerator<void>, collector: Collector): AsyncGenerator<Chunk> {
  try {
    do yield* collector.takeChunks();
    while (!(await steps.next()).done);
    yield* collector.takeChunks();
  } finally {
    await steps.return(undefined);
  }
}

/** A file that is being read. `steps` pauses after each step of reading, and lets go of the file when it ends. */
interface Progress {
  format(): string;
  steps: AsyncGenerator<void>;
}

/** Tells the source of each piece once the next is asked for. */
async function* returning(bytes: Bytes, source: RangedSource): Bytes {
  for await (const piece of bytes) {
    yield piece;
    source.done?.(piece);
  }
}

async function startText(
  source: PuzzleSource,
  text: Bytes,
  collector: Collector,
  options: OpenOptions,
): Promise<Progress> {
  const { head, whole, bytes, close } = await peekPastComments(text);
  try {
    if (options.format === 'parquet') throw invalidOption('--format is parquet, but the file is text');
    const reader = await chooseReader(head, whole, collector);
    const pieces = isRanged(source) && reader instanceof LineReader ? returning(bytes, source) : bytes;
    return { format: () => reader.format, steps: feed(pieces, reader, collector, options) };
  } catch (error) {
    await close();
    throw error;
  }
}

async function startParquet(
  file: RangedSource,
  collector: Collector,
  options: OpenOptions,
): Promise<Progress> {
  const { format = 'parquet', maxBytes = Number.POSITIVE_INFINITY, maxBytesByFormat } = options;
  if (format !== 'parquet') throw invalidOption(`--format is ${format}, but the file is Parquet`);
  const { maxPageBytes = MAX_PAGE_BYTES } = options;
  const limits = { maxBytes: maxBytesByFormat?.parquet ?? maxBytes, maxPageBytes };
  const { readParquet } = await import('./parquet/reader.js');
  return { format: () => format, steps: readParquet(file, collector, limits) };
}

/** Tells a file's format from its content, and reads far enough to know its columns. */
export async function openPuzzleFile(source: PuzzleSource, options: OpenOptions = {}): Promise<PuzzleFile> {
  checkOptions(options);
  const { chunkSize = 8192, maxBytes = Number.POSITIVE_INFINITY, maxPageBytes = MAX_PAGE_BYTES } = options;
  const collector = new Collector(chunkSize, options);
  const content = await openContent(source, { maxBytes, maxPageBytes }, options.encoding);
  const { format, steps } = await ('text' in content
    ? startText(source, content.text, collector, options)
    : 'sheet' in content
      ? (await import('./sheet-reader.js')).startSheet(content.sheet, collector)
      : startParquet(content.parquet, collector, options));
  while (!collector.settled) await steps.next();
  return {
    format: format(),
    columns: collector.columns,
    checkedField: collector.checkedField && forMessage(collector.checkedField),
    chunks: chunksOf(steps, collector),
    formatLimit: () => formatLimit(format(), collector, options),
    warnings: () => collector.notes.warnings(collector.checkedField),
    lateDoubt: () => collector.lateDoubt,
    missedGrids: () => collector.notes.missedGrids(),
    uncheckedFields: () => [...collector.notes.unchecked].map(forMessage),
  };
}
