import { ChunkBuilder } from '../../chunk/builder.js';
import type { Chunk } from '../../chunk/chunk.js';
import { warningOf } from '../../puzzle/doubts.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import { ReadBack } from '../../read/read-back.js';
import type { PuzzleInput } from './input-file.js';

async function* chunksOf(puzzle: Puzzle): AsyncIterable<Chunk> {
  const builder = new ChunkBuilder(1);
  builder.addPuzzle(1, puzzle);
  yield builder.toChunk(0);
}

/** A grid that was given as the argument, as a file of one line. */
export function oneRow(puzzle: Puzzle): PuzzleInput {
  return {
    storedBytes: 0,
    position: 0,
    isTyped: false,
    withPuzzles: (use) =>
      use({
        format: 'lines',
        columns: { check: false, carried: [], ...new ReadBack().lacks(puzzle) },
        chunks: chunksOf(puzzle),
        warnings: () => (puzzle.doubts ?? []).map((doubt) => ({ kind: 'doubt', text: warningOf(doubt) })),
        missedGrids: () => 0,
        uncheckedFields: () => [],
        formatLimit: () => undefined,
      }),
  };
}
