import { ChunkBuilder } from '../chunk/builder.js';
import type { Chunk } from '../chunk/chunk.js';
import { WRITERS } from '../write/writers.js';
import { settleDoubts } from './doubts.js';
import { allColumns, type ChunkResult, type Compute, type RowSettings, runChunk } from './run-chunk.js';
import { TASKS, type TaskName } from './table.js';
import { loadEngineFor } from './variants/load.js';

/** What to do with each chunk of one file. Plain data, so that it can go to a worker. */
export interface Job extends RowSettings {
  task: TaskName;
}

/** A task's quickest way from a chunk to its rows. The bucket, the local folder and the command line all take it. */
export async function loadRun(task: TaskName): Promise<(chunk: Chunk, job: Job) => ChunkResult> {
  const { compute, run } = await TASKS[task].load();
  return (read, job) => {
    // Another task's budget, or a textbook method's, counts other steps than the engine's.
    const isEngines = !TASKS[task].slow && (job.method ?? 'fast') === 'fast';
    const chunk = settleDoubts(read, isEngines ? job.budget : undefined);
    return run ? run(chunk, job) : runChunk(compute as Compute, chunk, job);
  };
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
