import { pipeline, Readable } from 'node:stream';

import { FormatError } from '../format-error.js';
import { fileTooLarge } from '../limits.js';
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

async function* unpack(source: PuzzleSource, maxBytes: number): Bytes {
  const ranged = isRanged(source) ? source : undefined;
  const { head, bytes, close } = await peek(
    ranged ? readRange(ranged, 0, ranged.size) : (source as Bytes),
    4,
  );
  try {
    const start = head.toString('latin1');
    if (start.startsWith('\x1f\x8b')) {
      yield* gunzip(bytes);
    } else if (start === 'PK\x03\x04' || start === 'PK\x05\x06') {
      const { unzip } = await import('./unzip.js');
      yield* unzip(ranged ?? (await holdInMemory(bytes, 'a zip read from a pipe')), maxBytes);
    } else {
      if (ranged && ranged.size > maxBytes) throw fileTooLarge(maxBytes);
      yield* bytes;
    }
  } finally {
    await close();
  }
}

async function* limit(bytes: Bytes, maxBytes: number): Bytes {
  let total = 0;
  for await (const piece of bytes) {
    total += piece.length;
    if (total > maxBytes) throw fileTooLarge(maxBytes);
    yield piece;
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

/** What a source holds once it is unpacked. */
export async function openContent(
  source: PuzzleSource,
  maxBytes: number,
  encoding?: string,
): Promise<{ text: Bytes } | { parquet: RangedSource }> {
  const peeked = await peek(limit(unpack(source, maxBytes), maxBytes), 512);
  if (!isParquet(peeked.head)) return { text: decode(peeked, encoding) };
  if (!isRanged(source) || !isParquet(await source.read(0, 5)))
    return { parquet: await holdInMemory(peeked.bytes, 'Parquet read from a pipe or an archive') };
  await peeked.close();
  return { parquet: source };
}
