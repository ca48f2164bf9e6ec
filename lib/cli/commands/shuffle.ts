import { release } from '../../chunk/buffers.js';
import { ChunkBuilder } from '../../chunk/builder.js';
import { type Chunk, chunkBuffers } from '../../chunk/chunk.js';
import { startOf } from '../../chunk/texts.js';
import type { WorkItem } from '../../local/pool.js';
import { copyRows } from '../../local/solve-work.js';
import { framePartOf } from '../../read/fields/names.js';
import { drawSeed, isSeed, SEED_RULE } from '../../symmetry/random.js';
import type { OptionTexts } from '../../tasks/options.js';
import { type ShuffleJob, shuffleColumns } from '../../tasks/shuffle.js';
import { WRITERS } from '../../write/writers.js';
import type { ExitStatus } from '../exit-status.js';
import { Failure } from '../failure.js';
import { cutUp, type FileFlags, type Session, withSession } from '../file/session.js';
import { openRows } from '../io/argument.js';
import { readFlags } from '../io/flags.js';
import { TABLES } from '../io/results.js';
import { targetOf } from '../io/target.js';
import { reportRows } from '../render/report-rows.js';
import { say } from '../render/terminal.js';

interface Flags extends FileFlags, OptionTexts {
  copies: number;
  seed?: string;
}

/** However many copies are asked for, an item's rows take about this much at most. */
const ITEM_BYTES = 2 ** 20;
/** Of a row without the user's fields. */
const OWN_BYTES = 180;

function widestRow({ lines, carried }: Chunk): number {
  const width = carried.ends.length / lines.length;
  let widest = 0;
  for (let start = 0; start < carried.ends.length; start += width) {
    widest = Math.max(widest, startOf(carried, start + width) - startOf(carried, start));
  }
  return OWN_BYTES + width + widest;
}

/** An item is all the copies of some rows, or some copies of one. `warnings` is told of the first unreadable row. */
async function* itemsOf(
  { file, pool }: Session<'shuffle'>,
  job: ShuffleJob,
  copies: number,
  warnings: string[],
): AsyncIterable<WorkItem<'shuffle'>> {
  const fitting = (chunk: Chunk, times: number): number =>
    Math.max(1, Math.floor(ITEM_BYTES / widestRow(chunk) / times));
  for await (const { chunk: rows, size, first } of cutUp(file.chunks, pool, (whole) =>
    fitting(whole, copies),
  )) {
    const [unreadable] = rows.unreadable;
    if (unreadable && warnings.length === 0) {
      warnings.push(
        `An unreadable record gives one row without grids. The first is line ${rows.lines[unreadable.row]}: ${unreadable.cause}.`,
      );
    }
    const step = Math.min(copies, fitting(rows, size));
    const resultBytes = size * step * widestRow(rows);
    for (let start = 0; start < copies; start += step) {
      const chunk = step === copies ? rows : copyRows(rows, 0, size);
      const input = { chunk, job, first, start, end: Math.min(start + step, copies) };
      yield { input, size, resultBytes, transfer: chunkBuffers(chunk) };
    }
  }
}

export async function run(argument: string, flags: Flags): Promise<ExitStatus> {
  const { copies, json, seed = String(drawSeed()) } = flags;
  if (!isSeed(seed)) throw new Failure(SEED_RULE);
  const target = targetOf(flags, TABLES);
  const options = { ...(await readFlags(flags)), classicOnly: 'shuffle' };
  const input = await openRows(argument, options);
  const report = await withSession(
    input,
    { name: 'shuffle', slow: false, options, target },
    flags,
    async (session) => {
      const { file, output } = session;
      // Said first, so that a run that is interrupted can be repeated too.
      if (flags.seed === undefined && !json) say(`Seed: ${seed}`);
      // These rows have no `detail`, in which one far down could say that the options overrode its fields.
      const mayOverride = Boolean(options.rules ?? options.box) && file.columns.carried.some(framePartOf);
      const columns = { ...file.columns, rules: file.columns.rules || mayOverride };
      const job: ShuffleJob = { seed, columns, writer: target.format };
      const none = shuffleColumns({ chunk: new ChunkBuilder(0).toChunk(0), job, first: 0, start: 0, end: 0 });
      await output.write(WRITERS[job.writer].header(none.columns));
      const warnings: string[] = [];
      const tally = await session.run(itemsOf(session, job, copies, warnings), async ({ rows }) => {
        await output.write(rows);
        release([rows.buffer]);
      });
      return { ...tally, warnings, seed };
    },
  );
  return reportRows(report, flags);
}
