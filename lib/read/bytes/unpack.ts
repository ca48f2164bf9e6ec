import { pipeline, Readable } from 'node:stream';

import { FormatError } from '../format-error.js';
import { fileTooLarge, type SizeLimits } from '../limits.js';
import type { Sheet } from '../workbook.js';
import { asUtf8, decoderFor } from './decode.js';
import { isParquet, refuseKnownBinary } from './signatures.js';
import {
  type Bytes,
  holdInMemory,
  isRanged,
  type Peeked,
  type PuzzleSource,
  peek,
  type RangedSource,
  readRange,
} from './source.js';

async function* gunzip(bytes: Bytes): Bytes {
  const { createGunzip } = await import('node:zlib');
  try {
    // A failure anywhere in the pipeline also ends the iteration, which is where it is handled.
    yield* pipeline(
      Readable.from(bytes, { objectMode: false }),
      createGunzip({ chunkSize: 2 ** 18 }),
      () => {},
    );
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (!String(code).startsWith('Z_')) throw error;
    throw new FormatError('damaged_file', `the gzip file is truncated or damaged (${message})`);
  }
}

/** `close` lets go of the source that the bytes come from. */
async function* limit(bytes: Bytes, maxBytes: number, close: Peeked['close']): Bytes {
  let total = 0;
  try {
    for await (const piece of bytes) {
      total += piece.length;
      if (total > maxBytes) throw fileTooLarge(maxBytes);
      yield piece;
    }
  } finally {
    await close();
  }
}

/** Text as UTF-8, which the readers scan without making a string of every line. */
async function* decode({ head, bytes, close }: Peeked, encoding?: string): Bytes {
  try {
    refuseKnownBinary(head);
    yield* asUtf8(bytes, decoderFor(head, encoding));
  } finally {
    await close();
  }
}

type Content = { text: Bytes } | { sheet: Sheet } | { parquet: RangedSource };

/** What a source holds once it is unpacked. */
export async function openContent(
  source: PuzzleSource,
  limits: SizeLimits,
  encoding?: string,
): Promise<Content> {
  const { maxBytes } = limits;
  const ranged = isRanged(source) ? source : undefined;
  const outer = await peek(ranged ? readRange(ranged, 0, ranged.size) : (source as Bytes), 5);
  const start = outer.head.toString('latin1');
  let bytes = outer.bytes;
  if (start.startsWith('\x1f\x8b')) {
    bytes = gunzip(bytes);
  } else if (start.startsWith('PK\x03\x04') || start.startsWith('PK\x05\x06')) {
    const whole = ranged ?? (await holdInMemory(bytes, 'a zip read from a pipe'));
    await outer.close();
    const content = await (await import('./unzip.js')).unzip(whole, maxBytes);
    if (content instanceof Map)
      return { sheet: await (await import('../workbook.js')).openSheet(content, limits) };
    bytes = content;
  } else if (ranged && (ranged.size > maxBytes || isParquet(outer.head))) {
    await outer.close();
    if (ranged.size > maxBytes) throw fileTooLarge(maxBytes);
    return { parquet: ranged };
  }
  const inner = await peek(limit(bytes, maxBytes, outer.close), 512);
  if (!isParquet(inner.head)) return { text: decode(inner, encoding) };
  return { parquet: await holdInMemory(inner.bytes, 'Parquet read from a pipe or an archive') };
}
