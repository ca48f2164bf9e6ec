import type { Chunk } from '../chunk/chunk.js';
import { byTask, TASK_NAMES } from '../tasks/table.js';
import { loadEngineFor } from '../tasks/variants/load.js';

/** The work that any thread can do. The code of each kind is loaded only by a thread that needs it. */
const WORK = {
  ...byTask(TASK_NAMES, (task) => async () => (await import('./solve-work.js')).loadTaskWork(task)),
  fingerprints: async () => (await import('../tasks/audit/fingerprints.js')).fingerprintRows,
  generate: async () => (await import('./generate-work.js')).generateWork,
};

export type WorkName = keyof typeof WORK;

type Work<Name extends WorkName> = Awaited<ReturnType<(typeof WORK)[Name]>>;
export type WorkInput<Name extends WorkName> = Parameters<Work<Name>>[0];
export type WorkResult<Name extends WorkName> = ReturnType<Work<Name>>;

export interface WorkReply<Result = unknown> {
  result: Result;
  milliseconds: number;
}

export async function loadWork<Name extends WorkName>(
  name: Name,
): Promise<(input: WorkInput<Name>) => WorkReply<WorkResult<Name>>> {
  const work = (await WORK[name]()) as (input: WorkInput<Name>) => WorkResult<Name>;
  return (input) => {
    const started = performance.now();
    return { result: work(input), milliseconds: performance.now() - started };
  };
}

/** Loads any code that only some inputs need. It must have ended before the work on this one begins. */
export async function prepareFor(input: object): Promise<void> {
  if ('chunk' in input) await loadEngineFor(input.chunk as Chunk);
}
