import { attempt, type GeneratedPuzzle } from './attempt.js';
import { Harvest } from './harvest.js';
import { type GenerateOptions, placeOrder } from './order.js';

export interface Generated {
  /** The seed that was given or drawn. */
  seed: string;
  /** False when the budget ran out before `count` puzzles were found. */
  complete: boolean;
  puzzles: GeneratedPuzzle[];
}

/** Makes fresh puzzles, each with one solution. Throws a `GenerateError` for options that cannot be met. */
export function generate(options?: GenerateOptions): Generated {
  const order = placeOrder(options);
  const harvest = new Harvest(order);
  const puzzles: GeneratedPuzzle[] = [];
  for (let index = 0; !harvest.over; index++) {
    const puzzle = harvest.take(attempt(order, index));
    if (puzzle) puzzles.push(puzzle);
  }
  return { seed: order.seed, complete: harvest.complete, puzzles };
}
