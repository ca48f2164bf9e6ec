import { type ChunkJob, type SolvedChunk, solveChunk } from '../batch/solve-chunk.js';
import { type Chunk, sliceChunk } from '../formats/chunk.js';

export function solvePiece({ chunk, job }: { chunk: Chunk; job: ChunkJob }): SolvedChunk {
  return solveChunk(chunk, job);
}

/** Rows of a chunk in memory of their own. A view would take its whole buffer along to another thread. */
export function copyRows(chunk: Chunk, start: number, end: number): Chunk {
  const { lines, puzzles, unreadable, supplied, carried, carriedEnds } = sliceChunk(chunk, start, end);
  return {
    lines: new Float64Array(lines),
    puzzles: new Uint8Array(puzzles),
    unreadable,
    supplied: new Uint8Array(supplied),
    carried: new Uint8Array(carried),
    carriedEnds: new Uint32Array(carriedEnds),
  };
}
