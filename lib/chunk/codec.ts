import type { Chunk } from './chunk.js';
import type { PuzzleKind, Variant } from './variant.js';
import { asBuffer } from './views.js';

/** Goes up whenever the bytes of a chunk change their meaning. The first release had 1, and did not store it. */
export const CODEC_VERSION = 4;

const PARTS = 6;
const HEADER_BYTES = PARTS * 4;

/** The lists of a chunk, as JSON. A variant that has the frame of the one before does not repeat it. */
interface Lists extends Pick<Chunk, 'unreadable' | 'mangled' | 'restated' | 'doubted'> {
  variants: (Omit<Variant, 'frame'> & { frame?: PuzzleKind })[];
}

/** A chunk as bytes: the lengths of its six parts, then the parts. For scratch data, not for keeping. */
export function encodeChunk(chunk: Chunk): Uint8Array {
  const { lines, puzzles, supplied, carried, unreadable, mangled, restated, doubted } = chunk;
  const variants = chunk.variants.map((variant, index, all) =>
    variant.frame === all[index - 1]?.frame ? { ...variant, frame: undefined } : variant,
  );
  const lists: Lists = { unreadable, mangled, restated, doubted, variants };
  const parts = [lines, carried.ends, puzzles, supplied, carried.bytes, Buffer.from(JSON.stringify(lists))];
  const lengths = Uint32Array.from(parts, (part) => part.byteLength);
  return Buffer.concat(
    [lengths, ...parts].map((part) => new Uint8Array(part.buffer, part.byteOffset, part.byteLength)),
  );
}

/** The inverse of `encodeChunk`. The bytes need no alignment, and the chunk keeps views of them. */
export function decodeChunk(bytes: Uint8Array): Chunk {
  const aligned = (part: Uint8Array): ArrayBuffer => new Uint8Array(part).buffer;
  let end = HEADER_BYTES;
  const parts = Array.from(new Uint32Array(aligned(bytes.subarray(0, HEADER_BYTES))), (length) => {
    end += length;
    return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length).subarray(end - length, end);
  });
  if (end !== bytes.length) throw new Error(`A chunk of ${end} bytes came as ${bytes.length}.`);
  const [lines, carriedEnds, puzzles, supplied, carried, lists] = parts;
  const { unreadable, mangled, restated, doubted, variants }: Lists = JSON.parse(asBuffer(lists).toString());
  for (const [index, variant] of variants.entries()) variant.frame ??= variants[index - 1].frame;
  return {
    lines: new Float64Array(aligned(lines)),
    puzzles,
    supplied,
    carried: { bytes: carried, ends: new Uint32Array(aligned(carriedEnds)) },
    unreadable,
    mangled,
    restated,
    doubted,
    variants: variants as Variant[],
  };
}
