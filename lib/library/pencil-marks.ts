import { pencilMarksOf } from '../logic/pencil-marks.js';
import type { GridInput, PuzzleOptions } from '../notation/parse.js';
import { PUZZLE_OPTIONS, type Signature } from './arguments.js';
import { PROGRESS_WORDS, readPlay } from './play-call.js';
import { type PositionInput, parsePosition } from './position.js';

export type PencilMarksOptions = Pick<PositionInput, 'progress'> & PuzzleOptions;

const SIGNATURE: Signature<PencilMarksOptions> = {
  name: 'pencilMarks',
  options: { progress: PROGRESS_WORDS, ...PUZZLE_OPTIONS },
  bare: 'progress',
};

/** For each cell, the digits that the entries and each rule leave at first sight. It solves nothing. */
export function pencilMarks(input: GridInput): string[];
export function pencilMarks(input: GridInput, progress: GridInput): string[];
export function pencilMarks(input: GridInput, options?: PencilMarksOptions | null): string[];
export function pencilMarks(input: GridInput, ...rest: unknown[]): string[] {
  const { puzzle, options } = readPlay(SIGNATURE, input, rest);
  return pencilMarksOf(puzzle, parsePosition(options, puzzle).entries);
}
