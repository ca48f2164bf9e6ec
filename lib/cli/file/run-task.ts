import { release } from '../../chunk/buffers.js';
import { type Chunk, chunkBuffers } from '../../chunk/chunk.js';
import type { Pool, WorkItem } from '../../local/pool.js';
import { type Job, resultsHeader } from '../../tasks/job.js';
import { isSlow, type JobOptions, readOptionsOf } from '../../tasks/options.js';
import { TASKS, type TaskName } from '../../tasks/table.js';
import type { ExitStatus } from '../exit-status.js';
import { Failure } from '../failure.js';
import { openRows } from '../io/argument.js';
import { InputFile, type PuzzleInput } from '../io/input-file.js';
import { TABLES } from '../io/results.js';
import { targetOf } from '../io/target.js';
import { reportRows } from '../render/report-rows.js';
import { cutUp, type FileFlags, withSession } from './session.js';

export interface TaskFlags extends FileFlags {
  against?: string;
}

async function* itemsOf(
  chunks: AsyncIterable<Chunk>,
  job: Job,
  pool: Pool<TaskName>,
): AsyncIterable<WorkItem<TaskName>> {
  for await (const { chunk, size } of cutUp(chunks, pool)) {
    yield { input: { chunk, job }, size, transfer: chunkBuffers(chunk) };
  }
}

/** A large audit needs its memory for fingerprints, and a thread takes about 40 MB. */
const LARGE_AUDIT = { bytes: 64 * 2 ** 20, threads: 4 };

function threadsFor(task: TaskName, wanted: number, inputs: (PuzzleInput | undefined)[]): number {
  const mayBeLarge = inputs.some(
    (input) => input && (input.storedBytes === 0 || input.storedBytes > LARGE_AUDIT.bytes),
  );
  return TASKS[task].findsDuplicates && mayBeLarge ? Math.min(wanted, LARGE_AUDIT.threads) : wanted;
}

/** Runs a task on the rows that an argument stands for, sums them up, and gives the exit status. */
export async function runOnRows(
  argument: string,
  task: TaskName,
  options: JobOptions,
  flags: TaskFlags,
): Promise<ExitStatus> {
  if (argument === '-' && flags.against === '-')
    throw new Failure('Only one of the two files can be standard input.');
  const target = targetOf(flags, TABLES);
  const readOptions = readOptionsOf(task, options);
  const input = await openRows(argument, readOptions);
  const against = flags.against === undefined ? undefined : await InputFile.open(flags.against);
  const threads = threadsFor(task, flags.threads, [input, against]);
  const work = { target, name: task, slow: isSlow(task, options), options: readOptions };
  const report = await withSession(
    input,
    work,
    { ...flags, threads },
    async ({ file, pool, output, progress, run }) => {
      const { method, budget } = options;
      const job: Job = {
        task,
        method,
        budget,
        columns: file.columns,
        writer: target.format,
        against: against !== undefined,
      };
      const comparison = TASKS[task].findsDuplicates
        ? await (await import('./comparison.js')).Comparison.start({
            input,
            against,
            options,
            job,
            progress,
            threads,
          })
        : undefined;

      await output.write(await resultsHeader(job));
      const tally = await run(itemsOf(file.chunks, job, pool), async (result) => {
        const rows = comparison?.complete(result) ?? result.rows;
        await output.write(rows);
        release([rows.buffer]);
      });
      return { ...tally, ...comparison?.report(file) };
    },
  );
  return reportRows(report, flags);
}
