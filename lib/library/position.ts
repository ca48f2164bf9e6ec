import type { Position } from '../logic/mistakes.js';
import { type GridInput, parseGrid } from '../notation/parse.js';
import { CELLS, cellName } from '../puzzle/classic.js';
import type { Grid } from '../puzzle/grid.js';
import { GridError } from '../puzzle/grid-error.js';

/** One cell's pencil marks: `"157"` or `[1, 5, 7]`; empty or `null` for none. */
type Marks = string | readonly (number | string)[] | null;

/** The marks of 81 cells in reading order, or of 9 rows of 9. */
type CandidatesInput = readonly Marks[] | readonly (readonly Marks[])[];

export interface PositionInput {
  /** The player's grid. It may leave the givens out. */
  progress?: GridInput;
  /** The player's pencil marks. A blank cell without any counts as not marked yet. */
  candidates?: CandidatesInput;
}

/** Checks its input at run time, and throws a `GridError` that names the field and the place. */
export function parsePosition({ progress, candidates }: PositionInput): Position {
  return { entries: parseProgress(progress), marks: parseCandidates(candidates) };
}

function parseProgress(input: GridInput | undefined): Grid {
  if (input === undefined || input === null) return new Uint8Array(CELLS);
  try {
    return parseGrid(input);
  } catch (error) {
    if (!(error instanceof GridError)) throw error;
    throw new GridError(error.code, `in progress: ${error.message}`, error.where);
  }
}

const SHAPE = 'expected a list of 81 cells, or 9 rows of 9, each with its pencil marks as "157" or [1, 5, 7]';

function parseCandidates(input: CandidatesInput | undefined): Uint16Array {
  if (input === undefined || input === null) return new Uint16Array(CELLS);
  if (!Array.isArray(input)) throw new GridError('wrong_type', `in candidates: ${SHAPE}`);
  const cells: readonly unknown[] = input.length === 9 ? Array.from(input, checkRow).flat() : input;
  if (cells.length !== CELLS) {
    throw new GridError('cell_count', `in candidates: found ${cells.length} cells, but ${SHAPE}`);
  }
  return Uint16Array.from(cells, parseMarks);
}

function checkRow(row: unknown, index: number): unknown[] {
  if (Array.isArray(row) && row.length === 9) return Array.from(row);
  const where = `row ${index + 1}`;
  throw new GridError('row_length', `in candidates: ${where} is not a list of 9 cells; ${SHAPE}`, where);
}

function parseMarks(marks: unknown, cell: number): number {
  if (marks === null || marks === undefined) return 0;
  // A bare number is refused: 5 could be a digit or a bit mask.
  if (typeof marks !== 'string' && !Array.isArray(marks)) throw badMarks(cell);
  let digits = 0;
  for (const mark of typeof marks === 'string' ? marks.replace(/[\s,.]/g, '') : marks) {
    if ((typeof mark !== 'string' && typeof mark !== 'number') || !/^[1-9]$/.test(`${mark}`))
      throw badMarks(cell);
    digits |= 1 << Number(mark);
  }
  return digits;
}

function badMarks(cell: number): GridError {
  const where = cellName(cell);
  return new GridError(
    'bad_cell',
    `in candidates: the marks of ${where} must be digits from 1 to 9, written as "157" or [1, 5, 7]`,
    where,
  );
}
