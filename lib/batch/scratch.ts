import type { Columns } from '../chunk/chunk.js';
import { CODEC_VERSION } from '../chunk/codec.js';
import type { FileFacts } from '../tasks/file-facts.js';
import type { Job } from '../tasks/job.js';
import type { JobOptions } from '../tasks/options.js';
import type { Tally } from '../tasks/tally.js';
import { getJson } from './json-object.js';
import { Refusal } from './refusal.js';
import type { Run } from './run.js';

// What a run keeps under work/<run>/. Each key is either written conditionally, or can only ever get the
// same bytes, so a step that runs twice at once cannot spoil it.
//
//   plan.json                    the split that counts
//   shards/<attempt>/<shard>     chunks, as one attempt at splitting cut them
//   receipts/<shard>.json        how far a shard has been solved
//   parts/<from>-<to>            the CSV rows of those puzzles, counted through the whole file; or their drafts
//   completed/<from>-<to>        the CSV rows of those drafts

export interface Plan {
  /** The `CODEC_VERSION` of the code that split the file. */
  codec: number;
  /** From the upload's metadata. */
  options: JobOptions;
  facts: FileFacts;
  /** As `PuzzleFile` has it. */
  lateDoubt?: string;
  missedGrids: number;
  columns: Columns;
  puzzles: number;
  /** The folder of the shards. */
  folder: string;
  /** How many puzzles come before each shard. */
  starts: number[];
}

export interface Part {
  key: string;
  bytes: number;
}

export interface Receipt {
  /** How many of the shard's chunks are in `parts`. */
  cursor: number;
  done: boolean;
  parts: Part[];
  tally: Tally;
}

export const planKey = (run: Run): string => `${run.work}plan.json`;
export const receiptKey = (run: Run, shard: number): string => `${run.work}receipts/${shard}.json`;
export const partKey = (run: Run, from: number, to: number): string => `${run.work}parts/${from}-${to}`;
export const completedKey = (run: Run, { key }: Part): string =>
  key.replace(`${run.work}parts/`, `${run.work}completed/`);

/** Scratch data lives for days, so a deploy may come between its writer and its reader. */
export function checkCodec(codec: number | undefined): void {
  if (codec === CODEC_VERSION) return;
  throw new Refusal(
    'service_updated',
    'the service was updated during the run, and cannot go on from what the other release stored; upload the file again',
  );
}

export async function wasSplitByAnotherRelease(run: Run): Promise<boolean> {
  const plan = await getJson<Plan>(run.store, planKey(run));
  return plan !== undefined && plan.value.codec !== CODEC_VERSION;
}

export function jobOf({ task }: Run, { columns, options: { method, budget } }: Plan): Job {
  return { task, columns, method, budget, writer: 'csv' };
}

export async function readPlan(run: Run): Promise<Plan> {
  const plan = await getJson<Plan>(run.store, planKey(run));
  if (!plan) throw new Error("The run's scratch data is gone.");
  checkCodec(plan.value.codec);
  return plan.value;
}

/** A step that died may have left a part that overlaps its retry's, so each puzzle is counted once. */
export async function countSolved(run: Run): Promise<number> {
  const folder = `${run.work}parts/`;
  const ranges = (await run.store.list(folder)).map((key) => key.slice(folder.length).split('-').map(Number));
  let solved = 0;
  let reached = 0;
  for (const [from, to] of ranges.sort(([a], [b]) => a - b)) {
    solved += Math.max(0, to - Math.max(from, reached));
    reached = Math.max(reached, to);
  }
  return solved;
}
