import { release } from '../../chunk/buffers.js';
import { type Chunk, chunkBuffers } from '../../chunk/chunk.js';
import { Pool, type WorkItem } from '../../local/pool.js';
import { copyRows } from '../../local/solve-work.js';
import type { WorkName, WorkResult } from '../../local/work.js';
import type { OpenOptions, PuzzleFile } from '../../read/open.js';
import { factsOf } from '../../tasks/file-facts.js';
import { addTallies, countRows, emptyTally, type Tally } from '../../tasks/tally.js';
import type { WriterName } from '../../write/writers.js';
import type { PuzzleInput } from '../io/input-file.js';
import type { Output } from '../io/output.js';
import { withResults } from '../io/results.js';
import type { Target } from '../io/target.js';
import { type Progress, withProgress } from '../render/progress.js';
import type { RowsReport } from '../render/report-rows.js';
import type { ShowOptions } from '../render/show-result.js';
import { counted, grouped } from '../render/terminal.js';

export interface FileFlags extends ShowOptions {
  threads: number;
}

/** What a command does with a file. */
export interface FileWork<Name extends WorkName> {
  name: Name;
  /** Whether any one puzzle can take seconds. */
  slow: boolean;
  options: OpenOptions;
  target: Target<WriterName | 'text'>;
}

/** A file that is being worked through. */
export interface Session<Name extends WorkName> {
  file: PuzzleFile;
  pool: Pool<Name>;
  output: Output;
  progress: Progress;
  /** Does the items on all threads, has each result written in order, and adds up their tallies. */
  run(
    items: AsyncIterable<WorkItem<Name>>,
    write: (result: WorkResult<Name>) => Promise<void>,
  ): Promise<Tally>;
}

/** One puzzle can take seconds to rate, or by a textbook method, and the ones before give no warning. */
const SLOW_ITEM_SIZE = 32;
/** Up to this size, counting a file's rows for the progress bar takes no time that anyone would notice. */
const QUICK_COUNT_BYTES = 64 * 2 ** 20;
/** From this size, workers are worth starting before the file is even open. */
const LARGE_FILE_BYTES = 2 * 2 ** 20;

/** Gives `produce` the open file, threads and the output, and shows its progress. */
export function withSession<Name extends WorkName>(
  input: PuzzleInput,
  work: FileWork<Name>,
  { threads }: FileFlags,
  produce: (session: Session<Name>) => Promise<Tally & Partial<RowsReport>>,
): Promise<RowsReport> {
  const pool = new Pool(work.name, threads, work.slow ? SLOW_ITEM_SIZE : undefined);
  if (input.storedBytes >= LARGE_FILE_BYTES) pool.start();

  return withResults(work.target, (output) =>
    // Rows that scroll past show progress themselves, and a bar would overwrite what the user types.
    withProgress(!output.isTerminal && !input.isTyped, async (progress) => {
      const onRows = await trackRows(input, work, progress);
      const run: Session<Name>['run'] = async (items, write) => {
        let total = emptyTally();
        await pool.run(items, async (result) => {
          await write(result);
          total = addTallies(total, (result as { tally: Tally }).tally);
          onRows(countRows(total));
        });
        return total;
      };
      return input.withPuzzles(async (file) => {
        const report = await produce({ file, pool, output, progress, run });
        const facts = factsOf(file);
        return { ...facts, ...report, warnings: [...facts.warnings, ...(report.warnings ?? [])] };
      }, work.options);
    }),
  );
}

/** The reader runs ahead of the rows, so its position tells progress only in a long file of quick work. */
async function trackRows(
  input: PuzzleInput,
  { options, slow }: FileWork<WorkName>,
  progress: Progress,
): Promise<(done: number) => void> {
  const { storedBytes } = input;
  if (!progress.shown || storedBytes === 0) return (done) => progress.update(counted(done, 'puzzle'));
  if (!slow && storedBytes > QUICK_COUNT_BYTES) {
    return (done) => progress.update(counted(done, 'puzzle'), input.position / storedBytes);
  }
  const total = await countPuzzles(input, options, progress);
  return (done) => progress.update(`${grouped(done)} of ${counted(total, 'puzzle')}`, done / total);
}

export function countPuzzles(input: PuzzleInput, options: OpenOptions, progress: Progress): Promise<number> {
  return input.withPuzzles(async ({ chunks }) => {
    let total = 0;
    for await (const { lines } of chunks) {
      total += lines.length;
      progress.update(`Counting: ${counted(total, 'puzzle')}`);
    }
    return total;
  }, options);
}

/**
 * Whole chunks where the work is quick, and otherwise as many rows as the pool asks for, or `mostRows` allows.
 * Each comes in memory of its own, with the number of rows before it.
 */
export async function* cutUp(
  chunks: AsyncIterable<Chunk>,
  pool: { itemSize: number },
  mostRows: (whole: Chunk) => number = ({ variants }) =>
    variants.length > 0 ? SLOW_ITEM_SIZE : Number.POSITIVE_INFINITY,
): AsyncIterable<{ chunk: Chunk; size: number; first: number }> {
  let first = 0;
  for await (const whole of chunks) {
    const [rows, most] = [whole.lines.length, mostRows(whole)];
    for (let start = 0; start < rows; ) {
      const size = Math.min(pool.itemSize, most, rows - start);
      yield { chunk: size === rows ? whole : copyRows(whole, start, start + size), size, first };
      start += size;
      first += size;
      if (start === rows && size < rows) release(chunkBuffers(whole));
    }
  }
}
