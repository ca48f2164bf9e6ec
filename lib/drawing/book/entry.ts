import { ratingOf } from '../../logic/climb.js';
import { LEVEL_RANGES, type Level } from '../../logic/scale.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import { type Proof, prove } from '../proof.js';

/** A puzzle with all that a book says of it. */
export interface BookEntry extends Proof {
  puzzle: Puzzle;
  level?: Level;
}

/** Above `hard` there is one level, so the slow part of a rating is not needed. */
function levelOf(puzzle: Puzzle): Level {
  return ratingOf(puzzle, { ceiling: LEVEL_RANGES.hard.max }).level;
}

export function entryOf(puzzle: Puzzle, budget?: number): BookEntry {
  const proof = prove(puzzle, budget);
  return { ...proof, puzzle, level: proof.status === 'unique' ? levelOf(puzzle) : undefined };
}
