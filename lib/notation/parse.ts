// One puzzle, as a call, a request or an argument gives it.

import { type Grid, gridFromText } from '../puzzle/grid.js';
import { classicPuzzle, type Puzzle } from '../puzzle/puzzle.js';
import { CLASSIC, isSize } from '../puzzle/shape.js';
import { isList, squareOfArray } from './array.js';
import { squareOfCells, squareOfRows } from './assemble.js';
import { type Doubts, joinDoubts } from './doubts/doubt.js';
import { doubtTest } from './doubts/in-fields.js';
import { type Entry, gridOf, puzzleOf } from './entry.js';
import { EMPTY, type Fault, faultOf, orThrow } from './fault.js';
import { NOTHING_STATED, type PuzzleOptions, type Stated, statedBy } from './options.js';
import { parsedJson } from './parsed-json.js';
import { documentEntry } from './programs/find.js';
import { type Sizing, sizingOf } from './sizing.js';
import { type Found, sizeOf } from './square.js';
import { bareLine, hasWords, linesOf } from './text/margins.js';
import { isClassicWord, readOneLine } from './text/on-line.js';
import { survey } from './text/survey.js';
import { cellsOf } from './text/tokeniser.js';

export type { PuzzleOptions };

/** A digit or its symbol, or a blank: `null`, `undefined`, 0, -1, `''`, or one of `. 0 _ - * x ?`. */
type CellInput = string | number | null | undefined;

/** Text or a link, rows of cells, rows as strings, all the cells in one list, or f-puzzles' JSON. */
export type GridInput =
  | string
  | readonly (readonly CellInput[] | string)[]
  | readonly CellInput[]
  | Uint8Array
  | { size: number; grid: readonly (readonly object[])[] };

type Wanted = Pick<Stated, 'size' | 'symbols'>;

/** A text that is nothing but a character for each cell. Spaces can be blanks here, since its ends are marked. */
export function wholeWord(text: string, { symbols }: Wanted): Found | undefined {
  if (!symbols && isClassicWord(text)) return text;
  const size = Math.sqrt(text.length);
  if (!isSize(size)) return undefined;
  const isSpaced = /^(?=.*\d)(?=.* {2})[1-9A-P ]+$/.test(text);
  if (!isSpaced && !/^[\w.*?-]+$/.test(text)) return undefined;
  return squareOfCells(isSpaced ? text.replaceAll(' ', '.') : text, sizingOf(size, symbols));
}

/** Reads text in which no grid stands out as one all the same, to say what it lacks. */
function readAsOneGrid(all: string[], sizing: Sizing): Found {
  const bare = all.map(bareLine).filter((line) => !/^ *(?:(?:```|~~~)[a-z]* *)?$/.test(line));
  if (bare.length === 0) return EMPTY;
  const lines = bare.every(hasWords) ? bare : bare.filter((line) => !hasWords(line));
  const rows = lines.map((line) => cellsOf(line, sizing)).filter(({ length }) => length > 0);
  return rows.length > 1 ? squareOfRows(rows, sizing) : readOneLine(lines.join(' '), sizing);
}

/** A pasted JSON record raises the doubts that its fields would in a file. Nothing, if the text is none. */
function doubtsOfRecord(text: string, grid: Found): Doubts | undefined {
  const record = /^\s*\{/.test(text) ? parsedJson(text) : undefined;
  if (!record || typeof grid !== 'string') return undefined;
  const wanted = { size: sizeOf(grid) };
  const isOwn = (value: unknown): boolean =>
    Array.isArray(value) ? squareOfArray(value, wanted) === grid : value === grid;
  const fields = Object.entries(record);
  if (!fields.some(([, value]) => isOwn(value))) return undefined;
  return fields.flatMap(([name, value]) => doubtTest(name)(isOwn(value) || value));
}

/** The one puzzle of a text, which is read just as a file is. */
function entryOfText(text: string, wanted: Wanted): Entry {
  const word = wholeWord(text, wanted);
  if (word) return { grid: word };
  // A JSudoku code may be wrapped.
  const lines = linesOf(/:k:\d/.test(text) ? text.replace(/(?<=[\d:])\s*\n(?=\d*:)/g, '') : text);
  const { entries, sizing } = survey(lines, wanted, true);
  if (entries.length === 0) return { grid: readAsOneGrid(lines, sizing) };
  const damaged = entries.find(({ grid }) => typeof grid !== 'string');
  if (damaged) return damaged;
  const [entry] = entries;
  if (entries.length === 1) return { ...entry, doubts: doubtsOfRecord(text, entry.grid) ?? entry.doubts };
  const message = `found more than one puzzle (${entries.length} grids); send them one at a time, or as a file`;
  return { grid: { code: /[\r\n]/.test(text.trim()) ? 'row_count' : 'cell_count', message } };
}

export function entryOf(input: unknown, wanted: Wanted): Entry {
  if (isList(input)) return { grid: squareOfArray(input, wanted) };
  const entry = documentEntry(input) ?? (typeof input === 'string' ? entryOfText(input, wanted) : undefined);
  const message = 'a grid is text, an array of its rows, or an array of its cells';
  return entry ?? { grid: { code: 'wrong_type', message } };
}

/**
 * Reads one puzzle of any size as people paste it. `beside` is what the fields that came with it say. Throws a
 * `GridError` that names the cause and the place.
 */
export function parsePuzzle(
  input: GridInput,
  options: PuzzleOptions = {},
  beside?: Pick<Entry, 'doubts' | 'stored'>,
): Puzzle {
  const stated = statedBy(options);
  const isBare = stated === NOTHING_STATED && !beside?.doubts?.length;
  if (isBare && typeof input === 'string' && isClassicWord(input)) return classicPuzzle(gridFromText(input));
  const entry = entryOf(input, stated);
  return orThrow(
    puzzleOf(
      beside ? { ...beside, ...entry, doubts: joinDoubts(entry.doubts, beside.doubts) } : entry,
      stated,
    ),
  );
}

/** Like `parsePuzzle`, for any values, and with the fault as a result. */
export function readPuzzle(
  input: unknown,
  options?: { [Name in keyof PuzzleOptions]?: unknown },
): Puzzle | Fault {
  try {
    return parsePuzzle(input as GridInput, options as PuzzleOptions);
  } catch (error) {
    return faultOf(error);
  }
}

/** A grid that belongs to a puzzle, such as its solution, and so has its size and its symbols. */
export function readGridOf(input: unknown, puzzle: Pick<Puzzle, 'shape' | 'symbols'>): Grid | Fault {
  return gridOf(entryOf(input, { size: puzzle.shape.size, symbols: puzzle.symbols }).grid, puzzle);
}

/** A player's grid, in which `+5` is a 5. Throws a `GridError`. */
export function parseGrid(
  input: GridInput,
  puzzle: Pick<Puzzle, 'shape' | 'symbols'> = { shape: CLASSIC },
): Grid {
  return orThrow(readGridOf(typeof input === 'string' ? input.replace(/\+(?=[1-9])/g, '') : input, puzzle));
}
