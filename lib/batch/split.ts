import { randomUUID } from 'node:crypto';
import type { Chunk } from '../formats/chunk.js';
import { FormatError } from '../formats/format-error.js';
import { openPuzzleFile } from '../formats/open.js';
import { mapConcurrently } from './concurrently.js';
import { getJson, putJson } from './json-object.js';
import { FOLDERS } from './layout.js';
import { MissingObjectError } from './object-store.js';
import type { Run } from './run.js';
import { type Plan, planKey, readPlan } from './scratch.js';
import { cutShards, SIZING } from './shards.js';

const MAX_FILE_BYTES = 5 * 2 ** 30;
const MAX_RATED_PUZZLES = 1_000_000;
/** The shards' numbers are in the state machine's state, which holds 256 KiB. */
const MAX_SHARDS = 10_000;
const WRITES_AT_ONCE = 3;

/** A reason to fail the job that no retry would change. */
class Refusal extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

async function* withinRatingLimit(chunks: AsyncIterable<Chunk>): AsyncIterable<Chunk> {
  let puzzles = 0;
  for await (const chunk of chunks) {
    puzzles += chunk.lines.length;
    if (puzzles > MAX_RATED_PUZZLES) {
      const limit = `${MAX_RATED_PUZZLES.toLocaleString('en')} puzzles under ${FOLDERS.rate.input}`;
      throw new Refusal(
        'too_many_puzzles',
        `the file is over the limit of ${limit}; split it into smaller files`,
      );
    }
    yield chunk;
  }
}

async function writeShards({ store, upload, task, work, keys }: Run): Promise<Plan> {
  if (!keys.csv)
    throw new Refusal('name_too_long', "the name leaves no room for the results' endings; shorten it");
  const read = (start: number, end: number): Promise<Uint8Array> =>
    store.read(upload, start, end).catch((error) => {
      if (!(error instanceof MissingObjectError)) throw error;
      throw new Refusal('input_deleted', 'the upload was deleted or changed before it had been read');
    });
  const file = await openPuzzleFile(
    { size: upload.bytes, read },
    { chunkSize: SIZING[task].chunkSize, maxBytes: MAX_FILE_BYTES },
  );

  const folder = `${work}shards/${randomUUID()}/`;
  const shards = cutShards(task === 'rate' ? withinRatingLimit(file.chunks) : file.chunks, task);
  let puzzles = 0;
  const starts = await mapConcurrently(shards, WRITES_AT_ONCE, async (shard) => {
    if (shard.index >= MAX_SHARDS) {
      const limit = `${MAX_SHARDS.toLocaleString('en')} shards`;
      throw new Refusal(
        'too_many_puzzles',
        `the file is over the limit of ${limit}; split it into smaller files`,
      );
    }
    puzzles += shard.puzzles;
    await store.put(folder + shard.index, shard.body);
    return shard.start;
  });
  return { format: file.format, columns: file.columns, warnings: file.warnings(), puzzles, folder, starts };
}

/** Reads the upload once, into shards, and gives their number: 0 when the run has ended or been replaced. */
export async function split(run: Run): Promise<number> {
  if ((await run.settle())?.state !== 'running') return 0;
  if (!(await getJson(run.store, planKey(run)))) {
    try {
      // Of two attempts, the first to finish counts.
      await putJson(run.store, planKey(run), await writeShards(run), { replaces: undefined });
    } catch (error) {
      if (!(error instanceof FormatError || error instanceof Refusal)) throw error;
      await run.fail({ code: error.code, message: error.message });
      return 0;
    }
  }
  const { format, puzzles, warnings, starts } = await readPlan(run);
  const summary = await run.update(({ progress }) =>
    progress ? undefined : { format, puzzles, warnings, progress: { done: 0, total: puzzles } },
  );
  return summary?.state === 'running' ? starts.length : 0;
}
