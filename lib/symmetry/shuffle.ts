import { CELLS } from '../puzzle/classic.js';
import { DIGIT_OF_BYTE } from '../puzzle/grid.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import type { Status } from '../puzzle/status.js';
import { solveClassic } from '../solver/solve-classic.js';
import { type Random, seededRandom, shuffled } from './random.js';

export interface Shuffled {
  status: Status;
  puzzle: string;
  /** Only for a puzzle that has exactly one. */
  solution?: string;
  /** The one given, or else the one drawn. */
  seed: string;
}

/** Grids of 81 ASCII bytes each, in which any byte but `1` to `9` is a blank. */
export interface PackedPairs {
  puzzles: Uint8Array;
  solutions: Uint8Array;
}

/** The cell at `row` and `column` comes from cell `rows[row] + columns[column]`. */
interface Disguise {
  rows: number[];
  columns: number[];
  /** The characters that take the place of a blank, and of `1` to `9`. */
  digits: number[];
}

const DOT = 46;
const ONE = 49;
const DIGITS = Array.from({ length: 9 }, (_, index) => ONE + index);
const THREE = [0, 1, 2];

/** For a puzzle that `isClassic`. */
export function shufflePuzzle(puzzle: Puzzle, seed: string): Shuffled {
  const disguise = drawDisguise(seededRandom(seed));
  const disguised = (text: string): string => {
    const bytes = new Uint8Array(CELLS);
    writeDisguised(disguise, new TextEncoder().encode(text), 0, bytes, 0);
    return new TextDecoder().decode(bytes);
  };
  const verdict = solveClassic(puzzle);
  const solution = verdict.status === 'unique' && { solution: disguised(verdict.solution) };
  return { status: verdict.status, puzzle: disguised(verdict.puzzle), ...solution, seed };
}

/** Gives pair number `sources[n]` under the symmetry that `shuffle` takes for `seeds[n]`, for each `n`. */
export function shuffleMany(pairs: PackedPairs, sources: number[], seeds: string[]): PackedPairs {
  const puzzles = new Uint8Array(sources.length * CELLS);
  const solutions = new Uint8Array(puzzles.length);
  for (const [index, source] of sources.entries()) {
    const disguise = drawDisguise(seededRandom(seeds[index]));
    writeDisguised(disguise, pairs.puzzles, source * CELLS, puzzles, index * CELLS);
    writeDisguised(disguise, pairs.solutions, source * CELLS, solutions, index * CELLS);
  }
  return { puzzles, solutions };
}

/** Each of the 2 × 6⁸ × 9! symmetries is one outcome of these draws, so all are equally likely. */
function drawDisguise(random: Random): Disguise {
  const [rowStep, columnStep] = random(2) ? [1, 9] : [9, 1];
  return {
    rows: drawLines(random, rowStep),
    columns: drawLines(random, columnStep),
    digits: [DOT, ...shuffled(DIGITS, random)],
  };
}

function drawLines(random: Random, step: number): number[] {
  const lines: number[] = [];
  for (const band of shuffled(THREE, random)) {
    for (const line of shuffled(THREE, random)) lines.push((band * 3 + line) * step);
  }
  return lines;
}

function writeDisguised(
  disguise: Disguise,
  source: Uint8Array,
  from: number,
  target: Uint8Array,
  to: number,
): void {
  const { rows, columns, digits } = disguise;
  for (let row = 0; row < 9; row++) {
    for (let column = 0; column < 9; column++) {
      target[to + row * 9 + column] = digits[DIGIT_OF_BYTE[source[from + rows[row] + columns[column]]]];
    }
  }
}
