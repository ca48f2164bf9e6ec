import { type Grid, gridFromText } from '../../puzzle/grid.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import type { PuzzleFile } from '../../read/open.js';
import type { ReadOptions } from '../../read/options.js';
import { solveClassic } from '../../solver/solve-classic.js';
import { settleDoubts } from '../../tasks/doubts.js';
import { errorCode, Failure } from '../failure.js';
import { looksLikeGrid } from '../looks-like-grid.js';
import { quoted, say } from '../render/terminal.js';
import { readGridArgument } from './grid-argument.js';
import { InputFile, type PuzzleInput } from './input-file.js';
import { oneRow } from './one-row.js';

const LINK = /^https?:\/\//i;
/** Too long for the name of a file that is not there, and with neither a folder nor an ending. */
const LONG_TEXT = /^[^/]{100,}(?<!\.[a-z]{2,7})$/;

/** What `<file | grid | ->` stands for. */
async function openArgument(argument: string, options: ReadOptions = {}): Promise<Puzzle | InputFile> {
  const reading = readGridArgument(argument, options);
  if (!reading) return InputFile.open(argument);
  if (!('code' in reading)) return reading;
  if (LINK.test(argument)) throw new Failure(`Cannot read that link: ${reading.message}.`);
  if (looksLikeGrid(argument) || LONG_TEXT.test(argument) || argument.trim() === '') {
    throw new Failure(`That looks like a grid, but ${reading.message}.`);
  }
  return InputFile.open(argument).catch((error: Error) => {
    if (errorCode(error.cause) !== 'ENOENT') throw error;
    const reason = /[a-z/]/i.test(argument.replaceAll('null', '')) ? '' : `: ${reading.message}`;
    throw new Failure(`There is no file ${quoted(argument)}, and that is not a grid either${reason}.`);
  });
}

/** The same, with a grid as a file of one line. */
export async function openRows(argument: string, options: ReadOptions): Promise<PuzzleInput> {
  const opened = await openArgument(argument, options);
  return opened instanceof InputFile ? opened : oneRow(opened);
}

/** For a command that checks no solutions, and so has no `--check-field` to be advised of. */
export function warningsOfPuzzles(file: PuzzleFile): string[] {
  return file.warnings().flatMap(({ kind, text }) => (kind === 'unchecked' ? [] : text));
}

/** The one classic grid that an argument is, or that its file holds. `taker` names who wants it. */
export async function readOneGrid(argument: string, taker: string, given: ReadOptions = {}): Promise<Grid> {
  const options = { ...given, classicOnly: taker };
  const input = await openArgument(argument, options);
  if (!(input instanceof InputFile))
    return input.doubts ? gridFromText(solveClassic(input).puzzle) : input.givens;
  return input.withPuzzles(async (file) => {
    let grid: Grid | undefined;
    for await (const chunk of file.chunks) {
      const { lines, puzzles, unreadable } = settleDoubts(chunk);
      if (lines.length > (grid ? 0 : 1)) {
        throw new Failure(
          `There is more than one puzzle in ${input.name}, and ${taker} takes one. Give that one as the argument.`,
        );
      }
      if (unreadable[0])
        throw new Failure(`Cannot read ${input.name}: line ${lines[0]}: ${unreadable[0].cause}.`);
      if (lines.length > 0) grid = gridFromText(Buffer.from(puzzles).toString());
    }
    for (const warning of warningsOfPuzzles(file)) say(`Warning: ${warning}`);
    return grid as Grid;
  }, options);
}
