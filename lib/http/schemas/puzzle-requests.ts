import * as z from 'zod/mini';
import { STYLES } from '../../logic/wording/style.js';
import { METHODS } from '../../solver/methods.js';
import { choice, described, option, required } from './field.js';
import { SHAPE_FIELDS } from './rules.js';

const MAX_LIMIT = 1_000_000;
const MAX_PUZZLES = 500;

// Sizes and characters are left to the grid's parser, which can name the row or the cell at fault.
export const Cell = described(
  z.nullable(z.union([z.string(), z.number()])),
  'A digit or its symbol, or a blank: null, 0, an empty string, or one of `. 0 _ - * x`.',
);

const ROWS = z.array(z.array(Cell));
const CELLS = z.array(Cell);

export const Grid = described(
  z.union([z.string(), ROWS, CELLS]),
  'A character for each cell, or a line for each row, with or without spaces and box lines; rows of cells; or cells.',
);

const A_GRID = 'a grid, as text or as an array whose cells are strings, numbers or nulls';

const GRID_FIELDS = {
  puzzle: option(Grid, A_GRID, 'The givens, or an f-puzzles or SudokuPad link. Send either this or `board`.'),
  board: option(
    z.union([ROWS, CELLS]),
    'an array of rows or of cells (text goes in "puzzle")',
    'The givens. Solving gives `board` back, filled.',
  ),
};

const METHOD = choice(
  METHODS,
  'How to search; `fast` by default, and the only one for other sizes and rules.',
);

export const SolveRequest = z.strictObject({ ...GRID_FIELDS, ...SHAPE_FIELDS, method: METHOD });

export const BatchRequest = z.strictObject({
  puzzles: required(
    z.array(z.union([Grid, SolveRequest])).check(z.maxLength(MAX_PUZZLES)),
    `a list of at most ${MAX_PUZZLES} puzzles`,
    'Each is a grid, or the body of a request to solve. The other fields apply to each that lacks its own.',
  ),
  ...SHAPE_FIELDS,
  method: METHOD,
});

export const PuzzleRequest = z.strictObject({
  ...GRID_FIELDS,
  ...SHAPE_FIELDS,
  method: choice(METHODS, 'Has no effect here; it lets one body serve every route.'),
});

export const AuditRequest = z.strictObject({
  ...PuzzleRequest.shape,
  limit: option(
    z.int().check(z.minimum(1), z.maximum(MAX_LIMIT)),
    `a whole number from 1 to ${MAX_LIMIT}`,
    'The most solutions to count; 1,000 by default.',
  ),
});

export const ExplainRequest = z.strictObject({
  ...PuzzleRequest.shape,
  style: choice(
    STYLES,
    "`explainer`, the default, takes the rating's own steps. `named` prefers patterns with a name to a bare chain.",
  ),
});

const MARKS = z.nullable(z.union([z.string(), z.array(z.union([z.string(), z.number()]))]));

export const HintRequest = z.strictObject({
  ...ExplainRequest.shape,
  progress: option(Grid, A_GRID, "The player's digits, with or without the givens."),
  candidates: option(
    z.union([z.array(MARKS), z.array(z.array(MARKS))]),
    'an array of cells or of rows of cells, each "157", [1, 5, 7] or null',
    "The player's pencil marks. An empty cell counts as not marked yet.",
  ),
});
