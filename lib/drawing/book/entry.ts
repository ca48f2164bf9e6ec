import { rateGrid } from '../../logic/rate.js';
import { LEVEL_RANGES, type Level } from '../../logic/scale.js';
import { isClassic, type Puzzle } from '../../puzzle/puzzle.js';
import { GeneralSolver } from '../../solver/general/search.js';
import { type Proof, prove } from '../proof.js';

/** A puzzle with all that a book says of it. */
export interface BookEntry extends Proof {
  puzzle: Puzzle;
  level?: Level;
}

/** Above `hard` there is one level, so the slow part of a rating is not needed. Other shapes have only `easy`. */
function levelOf(puzzle: Puzzle): Level | undefined {
  const { shape, rules, givens } = puzzle;
  if (isClassic(puzzle)) return rateGrid(givens, { ceiling: LEVEL_RANGES.hard.max }).level;
  return new GeneralSolver(shape, rules).deduce(givens)?.every(Boolean) ? 'easy' : undefined;
}

export function entryOf(puzzle: Puzzle, budget?: number): BookEntry {
  const proof = prove(puzzle, budget);
  return { ...proof, puzzle, level: proof.status === 'unique' ? levelOf(puzzle) : undefined };
}
