import { type Grid, USUAL_SYMBOLS } from '../puzzle/grid.js';
import { GridError } from '../puzzle/grid-error.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import { type Box, CLASSIC, nameOfSize } from '../puzzle/shape.js';
import { parseRules } from '../rules/parse.js';
import { isList, readArray } from './array.js';
import { type PuzzleOptions, parseBox, rulesBeside, saysClassic, shapeFor, statedBy } from './options.js';
import { findCode, findDocument } from './programs/find.js';
import type { Imported } from './programs/imported.js';
import { type Fault, hasBlanks, isFault, type Reading } from './reading.js';
import { gridsInText } from './recognize.js';
import { readSized, type SizedReading } from './sizes/one-grid.js';
import { mayHoldMap } from './sizes/region-map.js';
import { isNearClassic, type Stated } from './sizes/survey.js';
import type { Spelled } from './sizes/symbols.js';
import { linesOf, readGridText } from './text/one-grid.js';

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

/** A 9×9 grid in digits, from any value. With `ruled`, whatever its text says of rules is passed over. */
function readGrid(input: unknown, ruled = false): Reading {
  if (typeof input === 'string') return readGridText(input, CLASSIC, ruled);
  if (isList(input)) return readArray(input, CLASSIC);
  return { code: 'wrong_type', message: 'a grid is text, an array of its rows, or an array of its cells' };
}

/** Whether to report what was found in another size, and not why the input is no 9×9 grid. */
function outweighs({ size, reading }: SizedReading, classic: Fault): boolean {
  // The reader of 9×9 digits knows of ambiguities that the other does not.
  if (!('code' in reading)) return size !== CLASSIC.size || reading.symbols !== undefined;
  if (classic.code === 'unsupported_size') return true;
  if (classic.code === 'unsupported_variant' || classic.code === 'candidate_grid') return false;
  return reading.code === 'bad_symbols' || (classic.code !== 'ambiguous_rows' && !isNearClassic(size));
}

/** A grid of any size, which is 9×9 wherever it can be. */
export function readAnyGrid(input: unknown, stated: Stated): Spelled | Fault {
  const inDigits = (stated.symbols ?? '123456789') === '123456789';
  const classic = inDigits ? readGrid(input, stated.ruled) : undefined;
  const mapped = typeof input === 'string' && input.length > 2 * CLASSIC.cells && mayHoldMap(linesOf(input));
  const jigsaw = mapped && readSized(input, stated);
  if (jigsaw) return jigsaw.reading;
  if (classic && !isFault(classic)) return { givens: classic };
  const sized = readSized(input, stated);
  if (sized && (!classic || (stated.size ?? 9) !== 9 || outweighs(sized, classic))) return sized.reading;
  if (classic && (!stated.size || (stated.size === 9 && classic.code !== 'unsupported_size'))) return classic;
  if (classic?.code === 'wrong_type' || classic?.code === 'empty_grid') return classic;
  const message = `found no ${stated.size}x${stated.size} grid, which "${stated.symbols ? 'symbols' : 'box'}" asks for`;
  return { code: 'unsupported_size', message, where: stated.symbols ? 'symbols' : 'box' };
}

/** Gives a grid its boxes and its rules. Throws a `GridError` for those that do not suit it. */
export function puzzleOf({ givens, symbols }: Spelled, box: Box | undefined, written: unknown): Puzzle {
  const shape = shapeFor(Math.sqrt(givens.length), box);
  const rules = written === undefined || written === null ? [] : parseRules(written, shape);
  if (shape.box.includes(1) && !rules.some(({ type }) => type === 'jigsaw')) {
    const grid = nameOfSize(shape.size);
    const cause = box
      ? `a "box" of ${box.join('x')} is only a line, so ${grid}`
      : `${grid} has no boxes, so it`;
    throw new GridError('unsupported_size', `${cause} needs a jigsaw rule with its regions`);
  }
  return symbols ? { shape, givens, rules, symbols } : { shape, givens, rules };
}

function orThrow<Read extends object>(read: Read | Fault): Read {
  if ('code' in read) throw new GridError(read.code, read.message, read.where);
  return read;
}

/** The puzzle of a link, a code or a document of another program, if the input is one. */
function importPuzzle(input: unknown, classic: boolean): Imported | undefined {
  if (typeof input !== 'string') return findDocument(input)?.read(classic);
  const code = findCode(input);
  if (!code) return undefined;
  const rest = `${input.slice(0, code.start)}\n${input.slice(code.end)}`;
  if (!findCode(rest) && !gridsInText(rest).some(hasBlanks)) return code.read(classic);
  throw new GridError('row_count', 'found more than one puzzle; send them one at a time, or as a file');
}

/** Reads one puzzle of any size as people paste it. Throws a `GridError` that names the cause and the place. */
export function parsePuzzle(input: GridInput, options: PuzzleOptions = {}): Puzzle {
  const stated = statedBy(options);
  const imported = importPuzzle(input, saysClassic(options.rules));
  const read = imported ?? orThrow(readAnyGrid(input, stated));
  const puzzle = puzzleOf(read, parseBox(options.box), rulesBeside(read.rules, options.rules));
  return imported?.warnings ? { ...puzzle, warnings: imported.warnings } : puzzle;
}

/** Like `parsePuzzle`, for any values, and with the fault as a result. */
export function readPuzzle(
  input: unknown,
  options?: { [Name in keyof PuzzleOptions]?: unknown },
): Puzzle | Fault {
  try {
    return parsePuzzle(input as GridInput, options as PuzzleOptions);
  } catch (error) {
    if (error instanceof GridError) return { code: error.code, message: error.message, where: error.where };
    throw error;
  }
}

/** A grid that belongs to a puzzle, such as its solution, and so has its size and its symbols. */
export function readGridOf(
  input: unknown,
  { shape: { size }, symbols }: Pick<Puzzle, 'shape' | 'symbols'>,
): Reading {
  const read = readAnyGrid(input, { size, symbols: symbols ?? USUAL_SYMBOLS.slice(0, size), ruled: true });
  if ('code' in read && read.where !== 'symbols') return read;
  if ('givens' in read && read.givens.length === size * size) return read.givens;
  return { code: 'cell_count', message: `found no ${size}x${size} grid` };
}

/** The cells alone, for a 9×9 grid that is not a puzzle of its own, such as a player's progress, where `+5` is a 5. */
export function parseGrid(input: GridInput): Grid {
  return orThrow<Grid>(readGrid(typeof input === 'string' ? input.replace(/\+(?=[1-9])/g, '') : input));
}
