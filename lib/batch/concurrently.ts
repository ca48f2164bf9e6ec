import { Readable } from 'node:stream';

/** Maps items in order with a few calls under way at once, reading no further ahead than that. */
export function mapConcurrently<T, R>(
  items: Iterable<T> | AsyncIterable<T>,
  concurrency: number,
  map: (item: T) => Promise<R>,
): Promise<R[]> {
  return Readable.from(items, { highWaterMark: 0 }).map(map, { concurrency }).toArray();
}
