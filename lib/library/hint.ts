import { Budget, type BudgetOption } from '../logic/budget.js';
import { type HintResult, hintPuzzle } from '../logic/hint.js';
import { checkStyle, STYLES, type Style, type StyleOptions } from '../logic/wording/style.js';
import { isFault } from '../notation/fault.js';
import { type GridInput, readGridOf } from '../notation/parse.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import { readOptions, readPuzzle, type Signature } from './arguments.js';
import { type PositionInput, parsePosition } from './position.js';

export type HintOptions = PositionInput & StyleOptions & BudgetOption;

const SIGNATURE: Signature<HintOptions> = {
  name: 'hint',
  options: {
    progress: [
      'current',
      'state',
      'entries',
      'position',
      'userGrid',
      'playerGrid',
      'currentGrid',
      'currentBoard',
    ],
    candidates: ['marks', 'pencilMarks', 'notes'],
    style: [],
    budget: [],
  },
  bare: (value) => (STYLES.includes(value as Style) ? 'style' : 'progress'),
};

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

/** The player's mistakes or, if there are none, the easiest next step. */
export function hint(input: GridInput): HintResult;
export function hint(input: GridInput, progress: GridInput): HintResult;
export function hint(input: GridInput, options?: HintOptions | Style | null): HintResult;
export function hint(input: GridInput, ...rest: unknown[]): HintResult {
  const puzzle = readPuzzle(input, SIGNATURE, rest);
  const options = readOptions<HintOptions>(
    { ...SIGNATURE, meantBy: (key, value) => (holdsProgress(key, value, puzzle) ? 'progress' : undefined) },
    rest,
  );
  return hintPuzzle(
    puzzle,
    parsePosition(options, puzzle),
    checkStyle(options.style),
    new Budget(options.budget),
  );
}
