// Whatever a library throws while it decodes a file shows damage. The source's own errors say nothing about the file.

import { FormatError } from '../format-error.js';
import type { RangedSource } from './source.js';

const sourceErrors = new WeakSet<object>();

/** The same source, whose errors `asDamage` will leave as they are. */
export function blameless(source: RangedSource): RangedSource {
  const fail = (error: object): never => {
    sourceErrors.add(error);
    throw error;
  };
  return { size: source.size, read: (start, end) => source.read(start, end).catch(fail) };
}

export function asDamage(kind: string, error: unknown): unknown {
  if (error instanceof FormatError || sourceErrors.has(error as object)) return error;
  const cause = (error as Error).message.replace(/^parquet /, '').slice(0, 100);
  return new FormatError('damaged_file', `the ${kind} is truncated or damaged (${cause})`);
}

export async function* orDamage<Item>(kind: string, items: AsyncIterable<Item>): AsyncGenerator<Item> {
  try {
    yield* items;
  } catch (error) {
    throw asDamage(kind, error);
  }
}
