import { isFault } from '../notation/fault.js';
import { type GridInput, type PuzzleOptions, readGridOf } from '../notation/parse.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import { parseArgument, readOptions, type Signature } from './arguments.js';

export const PROGRESS_WORDS = [
  'current',
  'state',
  'entries',
  'position',
  'userGrid',
  'playerGrid',
  'currentGrid',
  'currentBoard',
];

/** Whether a value is the puzzle with digits added. A full grid may be a record's solution, so its key decides. */
function holdsProgress(key: string, value: unknown, puzzle: Puzzle): boolean {
  const grid = readGridOf(value, puzzle);
  if (isFault(grid) || !(grid.includes(0) || /^(board|grid)$/.test(key))) return false;
  const { givens } = puzzle;
  return (
    grid.some((digit, cell) => digit && !givens[cell]) &&
    grid.every((digit, cell) => !digit || !givens[cell] || digit === givens[cell])
  );
}

/** As `readCall`, for a function that takes `progress`. It refuses a player's grid under any other key. */
export function readPlay<Options extends PuzzleOptions & { progress?: GridInput }>(
  signature: Signature<Options>,
  input: GridInput,
  args: readonly unknown[],
): { puzzle: Puzzle; options: Options } {
  const puzzle = parseArgument(input, signature, args[0]);
  const meantBy = (key: string, value: unknown): 'progress' | undefined =>
    holdsProgress(key, value, puzzle) ? 'progress' : undefined;
  return { puzzle, options: readOptions<Options>({ ...signature, meantBy }, args, puzzle) };
}
