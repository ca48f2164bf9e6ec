import { Tinypool } from 'tinypool';
import type { Answer } from '../http/app.js';

/**
 * Whatever the cores: what a request costs is not known beforehand, so the system shares them out, and a cheap one
 * passes four slow ones. Each thread holds its own engines, about 35 MB, so further requests wait.
 */
const MAX_THREADS = 5;
/** V8 lets garbage pile up in proportion to these. The costliest request needs a small part of them. */
const HEAP = { maxYoungGenerationSizeMb: 3, maxOldGenerationSizeMb: 256 };
/** One for a slow request, and one that is ready beside it. */
const MIN_THREADS = 2;
const IDLE_MS = 60_000;

/** The API, answered off the main thread. A request whose caller has left is stopped. */
export function apiOnThreads(): Answer {
  const threads = new Tinypool({
    filename: new URL('./api-worker.js', import.meta.url).href,
    name: 'answer',
    minThreads: MIN_THREADS,
    maxThreads: MAX_THREADS,
    idleTimeout: IDLE_MS,
    resourceLimits: HEAP,
  });
  return (request, signal) => threads.run(request, { signal });
}
