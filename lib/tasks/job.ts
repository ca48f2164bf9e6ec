import { ChunkBuilder } from '../chunk/builder.js';
import type { Chunk } from '../chunk/chunk.js';
import { repeatTexts } from '../chunk/texts.js';
import type { Column } from '../write/columns.js';
import { WRITERS, type WriterName } from '../write/writers.js';
import { addedColumns } from './restate.js';
import { type Compute, type Settings, TASKS, type TaskName } from './table.js';
import type { Tally } from './tally.js';
import { loadEngineFor } from './variants/load.js';

/** What to do with each chunk of one file. Plain data, so that it can go to a worker. */
export interface Job extends Settings {
  task: TaskName;
  writer: WriterName;
}

export interface ChunkResult {
  /** In a buffer of its own. For a task that `findsDuplicates`, a draft of them. */
  rows: Uint8Array;
  tally: Tally;
}

/** The names of the user's columns. Each gets `input_` before it until it no longer clashes with one of `own`. */
export function carriedNames(own: string[], names: string[]): string[] {
  const taken = new Set([...own, ...names]);
  return names.map((name) => {
    if (own.includes(name)) while (taken.has(name)) name = `input_${name}`;
    taken.add(name);
    return name;
  });
}

/** The task's columns, then the user's, and last those that restate each puzzle. */
function allColumns(
  { columns: own, sources }: ReturnType<Compute>,
  chunk: Chunk,
  { columns }: Job,
): Column[] {
  const stride = columns.carried.length;
  const texts = sources ? repeatTexts(chunk.carried, stride, sources) : chunk.carried;
  const last = addedColumns(chunk, columns, sources);
  const carried = carriedNames(
    [...own, ...last].map(({ name }) => name),
    columns.carried,
  ).map((name, first): Column => ({ name, type: 'text', texts, first, stride, required: true }));
  return [...own, ...carried, ...last];
}

/** Turns a chunk into result rows. */
export function runChunk(compute: Compute, chunk: Chunk, job: Job): ChunkResult {
  const computed = compute(chunk, job);
  const { tally, draft, sources = chunk.lines } = computed;
  const columns = allColumns(computed, chunk, job);
  return { rows: draft?.(columns) ?? WRITERS[job.writer].rows(columns, sources.length), tally };
}

/** A task's quickest way from a chunk to its rows. The bucket, the local folder and the command line all take it. */
export async function loadRun(task: TaskName): Promise<(chunk: Chunk, job: Job) => ChunkResult> {
  const { compute, run } = await TASKS[task].load();
  return run ?? ((chunk, job) => runChunk(compute as Compute, chunk, job));
}

/** For a caller that may wait for the task's code. */
export async function solveChunk(chunk: Chunk, job: Job): Promise<ChunkResult> {
  await loadEngineFor(chunk);
  return (await loadRun(job.task))(chunk, job);
}

/** A task's columns are stated once, where it fills them, so the header is that of no rows. */
export async function resultsHeader(job: Job): Promise<Uint8Array> {
  const { compute } = await TASKS[job.task].load();
  const empty = new ChunkBuilder(0).toChunk(0);
  return WRITERS[job.writer].header(compute ? allColumns(compute(empty, job), empty, job) : []);
}
