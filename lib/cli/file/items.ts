// A file's chunks, cut into items of work for the threads.

import { release } from '../../chunk/buffers.js';
import { type Chunk, chunkBuffers } from '../../chunk/chunk.js';
import { startOf } from '../../chunk/texts.js';
import type { Pool, WorkItem } from '../../local/pool.js';
import { copyRows } from '../../local/solve-work.js';
import type { Job } from '../../tasks/job.js';
import { TASKS, type TaskName } from '../../tasks/table.js';

/** One puzzle can take seconds to rate, or by a textbook method, and the ones before give no warning. */
export const SLOW_ITEM_SIZE = 32;
/** However many copies are asked for, an item's rows take about this much at most. */
const ITEM_BYTES = 2 ** 20;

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

/** The bytes of the user's fields, with their separators, in the row that has the most. */
function widestFields({ lines, carried }: Chunk): number {
  const width = carried.ends.length / lines.length;
  let widest = 0;
  for (let start = 0; start < carried.ends.length; start += width) {
    widest = Math.max(widest, startOf(carried, start + width) - startOf(carried, start));
  }
  return width + widest;
}

/** An item is all the copies of some rows, or some copies of one. */
export async function* itemsOf(
  chunks: AsyncIterable<Chunk>,
  job: Job,
  pool: Pool<TaskName>,
): AsyncIterable<WorkItem<TaskName>> {
  const { copies = 1 } = job;
  const { rowBytes } = TASKS[job.task];
  const bytesOf = (chunk: Chunk): number => (rowBytes ? rowBytes + widestFields(chunk) : 0);
  const fitting = (bytes: number): number => Math.max(1, Math.floor(ITEM_BYTES / bytes));
  const mostRows = rowBytes ? (whole: Chunk): number => fitting(bytesOf(whole) * copies) : undefined;
  for await (const { chunk: rows, size, first } of cutUp(chunks, pool, mostRows)) {
    const copyBytes = size * bytesOf(rows);
    const step = Math.min(copies, fitting(copyBytes));
    for (let start = 0; start < copies; start += step) {
      const chunk = step === copies ? rows : copyRows(rows, 0, size);
      const input = { chunk, job: { ...job, part: { first, start, end: Math.min(start + step, copies) } } };
      yield { input, size, resultBytes: step * copyBytes || undefined, transfer: chunkBuffers(chunk) };
    }
  }
}
