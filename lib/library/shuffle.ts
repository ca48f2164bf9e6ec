import type { GridInput } from '../notation/parse.js';
import { drawSeed, isSeed, SEED_RULE } from '../symmetry/random.js';
import { type Shuffled, shufflePuzzle } from '../symmetry/shuffle.js';
import { readOptions, readPuzzle, type Signature } from './arguments.js';

export interface ShuffleOptions {
  /** The same seed gives the same symmetry, whatever the grid. `7` and `'7'` are the same seed. */
  seed?: string | number;
}

const SIGNATURE: Signature<ShuffleOptions> = {
  name: 'shuffle',
  options: { seed: ['randomSeed', 'randomState', 'rng'] },
  bare: 'seed',
  numeric: 'seed',
  lacks: ['copies', 'count'],
};

/** A puzzle and its solution under one random symmetry. Throws a `GridError` if it is no classic 9×9 grid. */
export function shuffle(input: GridInput): Shuffled;
export function shuffle(input: GridInput, options?: ShuffleOptions | null): Shuffled;
export function shuffle(input: GridInput, ...rest: unknown[]): Shuffled {
  const { seed = drawSeed() } = readOptions(SIGNATURE, rest);
  if (!isSeed(seed)) throw new RangeError(SEED_RULE);
  return shufflePuzzle(readPuzzle(input, SIGNATURE, rest), String(seed));
}
