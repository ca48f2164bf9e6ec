import { CELLS } from '../puzzle/classic.js';
import { gridFromBytes } from '../puzzle/grid.js';
import { classicPuzzle, type Puzzle } from '../puzzle/puzzle.js';
import type { Chunk } from './chunk.js';
import { puzzleOf } from './variant.js';

/** By row, for work that is slow enough to afford an object for each. An unreadable row has none. */
export function puzzlesOf(chunk: Chunk): (Puzzle | undefined)[] {
  const unreadable = new Set(chunk.unreadable.map(({ row }) => row));
  const variants = new Map(chunk.variants.map((variant) => [variant.row, puzzleOf(variant)]));
  let packed = 0;
  const nextClassic = (): Puzzle =>
    classicPuzzle(gridFromBytes(chunk.puzzles.subarray(packed * CELLS, ++packed * CELLS)));
  return Array.from(chunk.lines, (_, row) =>
    unreadable.has(row) ? undefined : (variants.get(row) ?? nextClassic()),
  );
}
