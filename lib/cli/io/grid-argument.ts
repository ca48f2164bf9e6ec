// It is apart from argument.ts so that one grid loads no reader of files, which would add a third to its time.

import { existsSync } from 'node:fs';
import type { Fault } from '../../notation/fault.js';
import { readPuzzle } from '../../notation/parse.js';
import { requireClassic } from '../../puzzle/classic-only.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import type { ReadOptions } from '../../read/options.js';
import { JOB_OPTIONS } from '../../tasks/options.js';
import { Failure } from '../failure.js';

/** The puzzle that an argument is, or why it is none. Nothing for `-` or a file that exists, which come first. */
export function readGridArgument(argument: string, options: ReadOptions): Puzzle | Fault | undefined {
  if (argument === '-' || existsSync(argument)) return undefined;
  const puzzle = readPuzzle(argument, options);
  if ('code' in puzzle) return puzzle;
  const idle = JOB_OPTIONS.find(({ key, needsFile }) => needsFile && key in options);
  if (idle) throw new Failure(`--${idle.name} is for a file, and this is one grid.`);
  return options.classicOnly ? requireClassic(puzzle, options.classicOnly) : puzzle;
}
