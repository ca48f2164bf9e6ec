import type { Piece } from '../batch/object-store.js';

const MIN_PART_BYTES = 5 * 1024 * 1024;
const MAX_PARTS = 10_000;

/** The bytes of a piece from `start` up to `end`. */
export interface Span {
  piece: Piece;
  start: number;
  end: number;
}

function sizeOf(piece: Piece): number {
  return piece instanceof Uint8Array ? piece.length : piece.bytes;
}

/**
 * Groups pieces into the parts of a multipart upload: at most 10,000, each but the last of 5 MiB or more.
 * A part of one span can be copied inside S3. A part of several has to pass through memory, so it takes
 * from a large piece only what it lacks, and stays under twice the least size. No piece may pass 5 GiB.
 */
export function planParts(pieces: Piece[]): Span[][] {
  const total = pieces.reduce((sum, piece) => sum + sizeOf(piece), 0);
  const least = Math.max(MIN_PART_BYTES, Math.ceil(total / MAX_PARTS));
  const parts: Span[][] = [];
  let lacking = 0;
  for (const piece of pieces) {
    const end = sizeOf(piece);
    let start = 0;
    if (lacking > 0 && end > 0) {
      start = end <= least ? end : lacking;
      parts[parts.length - 1].push({ piece, start: 0, end: start });
      lacking -= start;
    }
    if (start < end) {
      parts.push([{ piece, start, end }]);
      lacking = least - (end - start);
    }
  }
  return parts;
}
