import { type ExplainOptions, type ExplainResult, explainPuzzle } from '../logic/explain.js';
import { checkStyle, type Style } from '../logic/wording/style.js';
import type { GridInput, PuzzleOptions } from '../notation/parse.js';
import { PUZZLE_OPTIONS, readCall, type Signature } from './arguments.js';

export type PublicExplainOptions = ExplainOptions & PuzzleOptions;

const SIGNATURE: Signature<PublicExplainOptions> = {
  name: 'explain',
  options: { style: [], budget: [], ...PUZZLE_OPTIONS },
  bare: 'style',
  lacks: ['progress', 'candidates'],
};

/** Every step from the givens to the solution, with the rating that `rate` gives. */
export function explain(input: GridInput): ExplainResult;
export function explain(input: GridInput, options?: PublicExplainOptions | Style | null): ExplainResult;
export function explain(input: GridInput, ...rest: unknown[]): ExplainResult {
  const { puzzle, options } = readCall(SIGNATURE, input, rest);
  return explainPuzzle(puzzle, checkStyle(options.style), options.budget);
}
