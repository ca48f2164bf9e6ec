import type { GridInput } from '../notation/parse.js';
import type { Status } from '../puzzle/status.js';
import { resolveOptions } from '../solver/methods.js';
import { solveClassic } from '../solver/solve-classic.js';
import { type Move, type TextbookMethod, tracePuzzle } from '../solver/textbook/trace.js';
import { readOptions, readPuzzle, type Signature } from './arguments.js';

export interface TraceOptions {
  /** `backtracking` by default. */
  method?: TextbookMethod;
  /** The most digits to place; by default, as for `solve`. */
  budget?: number;
}

const SIGNATURE: Signature<TraceOptions> = {
  name: 'trace',
  options: { method: ['algorithm', 'algo', 'solver', 'strategy'], budget: ['maxSteps', 'steps', 'limit'] },
  bare: 'method',
  numeric: 'budget',
};

/** The moves that `solve` makes with a textbook method, each made when it is asked for. Returns the status. */
export function trace(
  input: GridInput,
  options?: TraceOptions | TextbookMethod | null,
): Generator<Move, Status>;
export function trace(input: GridInput, ...rest: unknown[]): Generator<Move, Status> {
  const { method, budget } = resolveOptions({ method: 'backtracking', ...readOptions(SIGNATURE, rest) });
  if (method === 'fast') {
    throw new RangeError(
      'The fast method has no single moves to trace. Choose backtracking, elimination or naive.',
    );
  }
  const puzzle = readPuzzle(input, SIGNATURE, rest);
  // The status that the moves end with is a verdict too.
  if (puzzle.doubts) solveClassic(puzzle);
  return tracePuzzle(puzzle, method, budget);
}
