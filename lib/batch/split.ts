import { randomUUID } from 'node:crypto';
import type { Chunk } from '../chunk/chunk.js';
import { CODEC_VERSION } from '../chunk/codec.js';
import { fileTooLarge, MAX_PAGE_BYTES } from '../read/limits.js';
import { openPuzzleFile } from '../read/open.js';
import { factsOf } from '../tasks/file-facts.js';
import { isSlow, optionsFromMetadata, readOptionsOf } from '../tasks/options.js';
import { TASKS, type Task } from '../tasks/table.js';
import { mapConcurrently } from './concurrently.js';
import { getJson, putJson } from './json-object.js';
import { FOLDERS } from './layout.js';
import { MissingObjectError } from './object-store.js';
import { failIfRefused, Refusal } from './refusal.js';
import type { Run } from './run.js';
import { type Plan, planKey, readPlan } from './scratch.js';
import { cutShards, SIZING, scaleSizing } from './shards.js';

const MIB = 2 ** 20;
const GIB = 2 ** 30;

/**
 * After unpacking. Each is what its slowest layout gets through in half of Lambda's 15 minutes, or less, by
 * `npm run bench:scale -- formats`. Lines and tables of plain rows have only the first.
 */
export const SIZE_LIMITS = {
  maxBytes: 5 * GIB,
  maxBytesByFormat: {
    lines: 2 * GIB,
    table: 4 * GIB,
    grids: 2 * GIB,
    json: 2 * GIB,
    jsonl: 2 * GIB,
    parquet: 2 * GIB,
  } as Record<string, number>,
};
/** Puzzles of other sizes or with rules. Each costs many times a classic one to read, however few its bytes. */
const MAX_VARIANTS = 2_000_000;
/** The shards' numbers are in the state machine's state, which holds 256 KiB. */
const MAX_SHARDS = 10_000;
const WRITES_AT_ONCE = 3;
const ADVICE = 'split it into smaller files';

interface SplitOptions {
  /** Reading cannot be continued by another step, so a file that would outlast this one is refused. */
  outOfTime?: () => boolean;
  /** How much of one core the function has, and so of the memory that comes with one. The limits and the shards shrink with it. */
  cpuShare?: number;
}

function sizeLimits(cpuShare: number): typeof SIZE_LIMITS & { maxPageBytes: number } {
  const scale = (bytes: number): number => Math.floor((bytes * cpuShare) / MIB) * MIB;
  const byFormat = Object.entries(SIZE_LIMITS.maxBytesByFormat).map(([format, bytes]) => [
    format,
    scale(bytes),
  ]);
  return {
    maxBytes: scale(SIZE_LIMITS.maxBytes),
    maxBytesByFormat: Object.fromEntries(byFormat),
    maxPageBytes: scale(MAX_PAGE_BYTES),
  };
}

/** Only a search for duplicates holds something of every row in one step, so no other task's limit shrinks. */
function taskLimits(task: Task, cpuShare: number): { maxPuzzles: number; maxShardSize: number } {
  const { maxPuzzles = Number.POSITIVE_INFINITY, maxShardSize = Number.POSITIVE_INFINITY } = task;
  return {
    maxPuzzles: task.findsDuplicates ? Math.round(maxPuzzles * cpuShare) : maxPuzzles,
    maxShardSize: maxShardSize * cpuShare,
  };
}

function tooMany(limit: number, things: string): Refusal {
  const message = `the file is over the limit of ${limit.toLocaleString('en')} ${things}; ${ADVICE}`;
  return new Refusal('too_many_puzzles', message);
}

function refuseIfDeleted(error: unknown): never {
  if (!(error instanceof MissingObjectError)) throw error;
  throw new Refusal('input_deleted', 'the upload was deleted or changed before it had been read');
}

/** Calls `check` with the counts so far, before each chunk is passed on. */
async function* checked(
  chunks: AsyncIterable<Chunk>,
  check: (puzzles: number, variants: number) => void,
): AsyncIterable<Chunk> {
  let [puzzles, variants] = [0, 0];
  for await (const chunk of chunks) {
    puzzles += chunk.lines.length;
    variants += chunk.variants.length;
    check(puzzles, variants);
    yield chunk;
  }
}

async function writeShards(
  { store, upload, task, work, keys }: Run,
  { outOfTime, cpuShare = 1 }: SplitOptions,
): Promise<Plan> {
  if (!keys.csv)
    throw new Refusal('name_too_long', "the name leaves no room for the results' endings; shorten it");
  const checkTime = (): void => {
    if (outOfTime?.()) throw new Refusal('too_slow', `the file could not be read in 15 minutes; ${ADVICE}`);
  };
  const read = async (start: number, end: number): Promise<Uint8Array> => {
    checkTime();
    return store.read(upload, start, end).catch(refuseIfDeleted);
  };
  const options = optionsFromMetadata(await store.metadata(upload).catch(refuseIfDeleted), task);
  const slow = scaleSizing(SIZING.slow, cpuShare);
  const usual = isSlow(task, options) ? slow : scaleSizing(SIZING.quick, cpuShare);
  const limits = sizeLimits(cpuShare);
  if (upload.bytes > limits.maxBytes) throw fileTooLarge(limits.maxBytes);
  const { maxPuzzles, maxShardSize } = taskLimits(TASKS[task], cpuShare);
  const file = await openPuzzleFile(
    { size: upload.bytes, read },
    { ...readOptionsOf(task, options), chunkSize: usual.chunkSize, ...limits },
  );
  const maxVariants = Math.round(MAX_VARIANTS * cpuShare);
  const chunks = checked(file.chunks, (puzzles, variants) => {
    const maxBytes = file.formatLimit() ?? limits.maxBytes;
    // The reader would find this out only on getting that far, minutes later.
    if (upload.bytes > maxBytes) throw fileTooLarge(maxBytes, file.format);
    if (puzzles > maxPuzzles) throw tooMany(maxPuzzles, `puzzles under ${FOLDERS[task].input}`);
    if (variants > maxVariants) throw tooMany(maxVariants, 'puzzles of other sizes or with rules');
    checkTime();
  });

  const folder = `${work}shards/${randomUUID()}/`;
  let puzzles = 0;
  const starts = await mapConcurrently(
    cutShards(chunks, { usual, slow, maxShardSize }),
    WRITES_AT_ONCE,
    async (shard) => {
      if (shard.index >= MAX_SHARDS) throw tooMany(MAX_SHARDS, 'shards');
      puzzles += shard.puzzles;
      await store.put(folder + shard.index, shard.body);
      return shard.start;
    },
  );
  return {
    codec: CODEC_VERSION,
    options,
    facts: factsOf(file),
    lateDoubt: file.lateDoubt?.(),
    missedGrids: file.missedGrids(),
    columns: file.columns,
    puzzles,
    folder,
    starts,
  };
}

async function planShards(run: Run, options: SplitOptions): Promise<number> {
  if ((await run.settle())?.state !== 'running') return 0;
  if (!(await getJson(run.store, planKey(run)))) {
    // Of two attempts, the first to finish counts.
    await putJson(run.store, planKey(run), await writeShards(run, options), { replaces: undefined });
  }
  const { facts, puzzles, starts } = await readPlan(run);
  const summary = await run.update(({ progress }) =>
    progress ? undefined : { ...facts, puzzles, progress: { done: 0, total: puzzles } },
  );
  return summary?.state === 'running' ? starts.length : 0;
}

/** Reads the upload once, into shards, and gives their number: 0 when the run has ended or been replaced. */
export function split(run: Run, options: SplitOptions = {}): Promise<number> {
  return planShards(run, options).catch(async (error) => {
    await failIfRefused(run, error);
    return 0;
  });
}
