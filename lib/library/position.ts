import type { Position } from '../logic/mistakes.js';
import { type GridInput, parseGrid } from '../notation/parse.js';
import { type Grid, USUAL_SYMBOLS } from '../puzzle/grid.js';
import { GridError } from '../puzzle/grid-error.js';
import { nameOfCell, type Shape } from '../puzzle/shape.js';
import type { ShapeAndSymbols } from './shape-fields.js';

/**
 * One cell's pencil marks: `"157"` or `[1, 5, 7]`; empty or `null` for none. Text is in the puzzle's symbols, and
 * numbers count from 1 whatever the symbols, as in rules and steps.
 */
type Marks = string | readonly (number | string)[] | null;

/** The marks of every cell in reading order, or row by row. */
type CandidatesInput = readonly Marks[] | readonly (readonly Marks[])[];

export interface PositionInput {
  /** The player's grid. It may leave the givens out. */
  progress?: GridInput;
  /** The player's pencil marks. A blank cell without any counts as not marked yet. */
  candidates?: CandidatesInput;
}

/** Checks its input at run time, and throws a `GridError` that names the field and the place. */
export function parsePosition({ progress, candidates }: PositionInput, puzzle: ShapeAndSymbols): Position {
  return { entries: parseProgress(progress, puzzle), marks: parseCandidates(candidates, puzzle) };
}

function parseProgress(input: GridInput | undefined, puzzle: ShapeAndSymbols): Grid {
  if (input === undefined || input === null) return new Uint8Array(puzzle.shape.cells);
  try {
    return parseGrid(input, puzzle);
  } catch (error) {
    if (!(error instanceof GridError)) throw error;
    throw new GridError(error.code, `in progress: ${error.message}`, error.where);
  }
}

function expected({ size, cells }: Shape): string {
  return `expected a list of ${cells} cells, or ${size} rows of ${size}, each with its pencil marks`;
}

function examples({ shape: { size }, symbols = USUAL_SYMBOLS }: ShapeAndSymbols): string {
  const digits = size < 7 ? [1, 3, 4] : [1, 5, size > 9 ? 10 : 7];
  return `as "${digits.map((digit) => symbols[digit - 1]).join('')}" or [${digits.join(', ')}]`;
}

function parseCandidates(input: CandidatesInput | undefined, puzzle: ShapeAndSymbols): Uint32Array {
  const { shape } = puzzle;
  if (input === undefined || input === null) return new Uint32Array(shape.cells);
  const form = `${expected(shape)} ${examples(puzzle)}`;
  if (!Array.isArray(input)) throw new GridError('wrong_type', `in candidates: ${form}`);
  const checkRow = (row: unknown, index: number): unknown[] => {
    if (Array.isArray(row) && row.length === shape.size) return Array.from(row);
    const where = `row ${index + 1}`;
    const message = `in candidates: ${where} is not a list of ${shape.size} cells; ${form}`;
    throw new GridError('row_length', message, where);
  };
  const cells: readonly unknown[] = input.length === shape.size ? Array.from(input, checkRow).flat() : input;
  if (cells.length !== shape.cells) {
    throw new GridError('cell_count', `in candidates: found ${cells.length} cells, but ${form}`);
  }
  return Uint32Array.from(cells, (marks, cell) => parseMarks(marks, cell, puzzle));
}

function parseMarks(marks: unknown, cell: number, puzzle: ShapeAndSymbols): number {
  if (marks === null || marks === undefined) return 0;
  // A bare number is refused: 5 could be a digit or a bit mask.
  if (typeof marks !== 'string' && !Array.isArray(marks)) throw badMarks(cell, puzzle);
  let digits = 0;
  for (const mark of typeof marks === 'string' ? marksIn(marks, puzzle) : marks) {
    const digit = digitOf(mark, puzzle);
    if (!Number.isInteger(digit) || digit < 1 || digit > puzzle.shape.size) throw badMarks(cell, puzzle);
    digits |= 1 << digit;
  }
  return digits;
}

/** "12" is two marks, but in a grid that has a twelve, so is "3 12". */
function marksIn(text: string, puzzle: ShapeAndSymbols): string[] {
  const words = text.match(/[^\s,.]+/g) ?? [];
  const isOne = (word: string): boolean => digitOf(word, puzzle) > 0;
  return words.length > 1 && words.every(isOne) ? words : [...words.join('')];
}

/** 0 for text that is no digit of the puzzle. */
function digitOf(mark: unknown, { shape, symbols }: ShapeAndSymbols): number {
  if (typeof mark !== 'string') return typeof mark === 'number' ? mark : 0;
  if (!symbols && /^[12]\d$/.test(mark)) return Number(mark) <= shape.size ? Number(mark) : 0;
  if (!/^[a-z\d]$/i.test(mark)) return 0;
  const alphabet = symbols ?? USUAL_SYMBOLS;
  return alphabet.indexOf(mark) + 1 || alphabet.toUpperCase().indexOf(mark.toUpperCase()) + 1;
}

function badMarks(cell: number, puzzle: ShapeAndSymbols): GridError {
  const { shape, symbols } = puzzle;
  const where = nameOfCell(shape, cell);
  const digits = symbols ? `among ${symbols}` : `digits from 1 to ${shape.size}`;
  const message = `in candidates: the marks of ${where} must be ${digits}, written ${examples(puzzle)}`;
  return new GridError('bad_cell', message, where);
}
