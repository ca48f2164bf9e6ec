import { release } from '../../chunk/buffers.js';
import type { Chunk } from '../../chunk/chunk.js';
import { Pool } from '../../local/pool.js';
import { termOf } from '../../read/fields/names.js';
import type { PuzzleFile } from '../../read/open.js';
import { drawSeed } from '../../symmetry/random.js';
import { settleLateDoubt } from '../../tasks/doubts.js';
import { factsOf } from '../../tasks/file-facts.js';
import { type Job, resultsHeader } from '../../tasks/job.js';
import { isSlow, type JobOptions, readOptionsOf } from '../../tasks/options.js';
import { TASKS, type TaskName } from '../../tasks/table.js';
import { addTallies, countRows, emptyTally } from '../../tasks/tally.js';
import type { ExitStatus } from '../exit-status.js';
import { Failure } from '../failure.js';
import { openRows } from '../io/argument.js';
import { InputFile, type PuzzleInput } from '../io/input-file.js';
import type { Output } from '../io/output.js';
import { type Results, withResults, writerOf } from '../io/results.js';
import { type Progress, withProgress } from '../render/progress.js';
import { type RowsReport, reportRows } from '../render/report-rows.js';
import type { ShowOptions } from '../render/show-result.js';
import { say } from '../render/terminal.js';
import { itemsOf, SLOW_ITEM_SIZE } from './items.js';
import { trackRows } from './row-count.js';

export interface TaskFlags extends ShowOptions {
  threads: number;
  against?: string;
}

interface Order extends Results {
  task: TaskName;
  options: JobOptions;
}

/** From this size, workers are worth starting before the file is even open. */
const LARGE_FILE_BYTES = 2 * 2 ** 20;

/** A large audit needs its memory for fingerprints, and a thread takes about 40 MB. */
const LARGE_AUDIT = { bytes: 64 * 2 ** 20, threads: 4 };

function threadsFor(task: TaskName, wanted: number, inputs: (PuzzleInput | undefined)[]): number {
  const mayBeLarge = inputs.some(
    (input) => input && (input.storedBytes === 0 || input.storedBytes > LARGE_AUDIT.bytes),
  );
  return TASKS[task].findsDuplicates && mayBeLarge ? Math.min(wanted, LARGE_AUDIT.threads) : wanted;
}

function jobOf(order: Order, { columns }: PuzzleFile, against: boolean): Job {
  const { task, options } = order;
  const { method, budget, style, copies, rules, box } = options;
  const { takes, lacksDetail } = TASKS[task];
  const seed = options.seed ?? (takes?.includes('seed') ? String(drawSeed()) : undefined);
  // Without `detail`, a row far down could not say that the options overrode its fields.
  const mayOverride = lacksDetail && (rules ?? box) && columns.carried.some(termOf);
  // Text is made from each row alone, and its pictures need the whole puzzle.
  const isDrawn = order.target.format === 'text';
  const ending = {
    ...columns,
    ...(mayOverride && { rules: true }),
    ...(isDrawn && { rules: true, symbols: true }),
  };
  return { task, method, budget, style, copies, seed, against, columns: ending, writer: writerOf(order) };
}

/** For rows that cannot give the cause themselves. */
async function* warningOfUnreadable(chunks: AsyncIterable<Chunk>, warnings: string[]): AsyncIterable<Chunk> {
  for await (const chunk of chunks) {
    const [first] = chunk.unreadable;
    if (first && warnings.length === 0) {
      warnings.push(
        `An unreadable record gives one row without grids. The first is line ${chunk.lines[first.row]}: ${first.cause}.`,
      );
    }
    yield chunk;
  }
}

/** Runs a task on the rows that an argument stands for, sums them up, and gives the exit status. */
export async function runOnRows(argument: string, order: Order, flags: TaskFlags): Promise<ExitStatus> {
  if (argument === '-' && flags.against === '-')
    throw new Failure('Only one of the two files can be standard input.');
  const { task, options } = order;
  const { findsDuplicates, lacksDetail } = TASKS[task];
  const readOptions = readOptionsOf(task, options);
  const input = await openRows(argument, readOptions);
  const against = flags.against === undefined ? undefined : await InputFile.open(flags.against);
  const threads = threadsFor(task, flags.threads, [input, against]);
  const slow = isSlow(task, options);
  const pool = new Pool(task, threads, slow ? SLOW_ITEM_SIZE : undefined);
  if (input.storedBytes >= LARGE_FILE_BYTES) pool.start();

  async function writeRows(output: Output<Uint8Array>, progress: Progress): Promise<RowsReport> {
    const onRows = await trackRows(input, { options: readOptions, slow }, progress);
    return input.withPuzzles(async (file) => {
      const job = jobOf(order, file, against !== undefined);
      // Said first, so that a run that is interrupted can be repeated too.
      if (job.seed !== options.seed && !flags.json) say(`Seed: ${job.seed}`);
      const setup = { input, against, options, job, progress, threads };
      const comparison = findsDuplicates
        ? await (await import('./comparison.js')).Comparison.start(setup)
        : undefined;
      const warnings: string[] = [];
      const chunks = lacksDetail ? warningOfUnreadable(file.chunks, warnings) : file.chunks;

      let tally = emptyTally();
      await output.write(await resultsHeader(job));
      await pool.run(itemsOf(chunks, job, pool), async (result) => {
        const rows = comparison?.complete(result) ?? result.rows;
        await output.write(rows);
        release([rows.buffer]);
        tally = addTallies(tally, result.tally);
        onRows(countRows(tally));
      });

      settleLateDoubt(file.lateDoubt?.(), tally);
      const [facts, compared] = [factsOf(file), comparison?.report(file)];
      const all = [...facts.warnings, ...warnings, ...(compared?.warnings ?? [])];
      return { ...facts, ...tally, ...compared, seed: job.seed, warnings: all };
    }, readOptions);
  }

  const report = await withResults(order, (output) =>
    // Rows that scroll past show progress themselves, and a bar would overwrite what the user types.
    withProgress(!output.isTerminal && !input.isTyped, (progress) => writeRows(output, progress)),
  );
  return reportRows(report, flags);
}
