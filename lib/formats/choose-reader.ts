import type { Collector } from './collector.js';
import { TextReader } from './read-text.js';
import type { Reader } from './record.js';

/** How much of a file is looked at to tell its family. */
export const HEAD_BYTES = 2 ** 17;

export async function chooseReader(_head: string, collector: Collector): Promise<Reader> {
  return new TextReader(collector);
}
