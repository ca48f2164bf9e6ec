import { type ExplainOptions, type ExplainResult, explainPuzzle } from '../logic/explain.js';
import { checkStyle, type Style } from '../logic/wording/style.js';
import type { GridInput } from '../notation/parse.js';
import { readOptions, readPuzzle, type Signature } from './arguments.js';

const SIGNATURE: Signature<ExplainOptions> = {
  name: 'explain',
  options: { style: [], budget: [] },
  bare: 'style',
  lacks: ['progress', 'candidates'],
};

/** Every step from the givens to the solution, with the rating that `rate` gives. */
export function explain(input: GridInput): ExplainResult;
export function explain(input: GridInput, options?: ExplainOptions | Style | null): ExplainResult;
export function explain(input: GridInput, ...rest: unknown[]): ExplainResult {
  const { style, budget } = readOptions(SIGNATURE, rest);
  return explainPuzzle(readPuzzle(input, SIGNATURE, rest), checkStyle(style), budget);
}
