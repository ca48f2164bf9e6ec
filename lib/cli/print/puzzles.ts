import { puzzlesOf } from '../../chunk/puzzles.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import type { PuzzleFile } from '../../read/open.js';
import { settleDoubts } from '../../tasks/doubts.js';
import { loadEngineFor } from '../../tasks/variants/load.js';
import { Failure } from '../failure.js';
import { warningsOfPuzzles } from '../io/argument.js';

export interface Listed {
  line: number;
  puzzle: Puzzle;
}

export interface Listing {
  puzzles: Listed[];
  /** A sentence for each record that is no puzzle. */
  unreadable: string[];
  warnings: string[];
}

/** Refuses with `tooMany` as soon as the file has more records than `most`. */
export async function listPuzzles(file: PuzzleFile, most: number, tooMany: string): Promise<Listing> {
  const puzzles: Listed[] = [];
  const unreadable: string[] = [];
  for await (const read of file.chunks) {
    if (puzzles.length + unreadable.length + read.lines.length > most) throw new Failure(tooMany);
    if (read.doubted.length > 0) await loadEngineFor(read);
    const chunk = settleDoubts(read);
    for (const [row, puzzle] of puzzlesOf(chunk).entries())
      if (puzzle) puzzles.push({ line: chunk.lines[row], puzzle });
    for (const { row, cause } of chunk.unreadable)
      unreadable.push(`Line ${chunk.lines[row]} is unreadable, and is left out: ${cause}.`);
  }
  return { puzzles, unreadable, warnings: warningsOfPuzzles(file) };
}
