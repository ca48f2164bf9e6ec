import { Budget, type BudgetOption } from '../logic/budget.js';
import { type HintResult, hintPuzzle } from '../logic/hint.js';
import { checkStyle, STYLES, type Style, type StyleOptions } from '../logic/wording/style.js';
import type { GridInput, PuzzleOptions } from '../notation/parse.js';
import { PUZZLE_OPTIONS, type Signature } from './arguments.js';
import { PROGRESS_WORDS, readPlay } from './play-call.js';
import { type PositionInput, parsePosition } from './position.js';

export type HintOptions = PositionInput & StyleOptions & BudgetOption & PuzzleOptions;

const SIGNATURE: Signature<HintOptions> = {
  name: 'hint',
  options: {
    progress: PROGRESS_WORDS,
    candidates: ['marks', 'pencilMarks', 'notes'],
    style: [],
    budget: [],
    ...PUZZLE_OPTIONS,
  },
  bare: (value) => (STYLES.includes(value as Style) ? 'style' : 'progress'),
};

/** The player's mistakes or, if there are none, the easiest next step. */
export function hint(input: GridInput): HintResult;
export function hint(input: GridInput, progress: GridInput): HintResult;
export function hint(input: GridInput, options?: HintOptions | Style | null): HintResult;
export function hint(input: GridInput, ...rest: unknown[]): HintResult {
  const { puzzle, options } = readPlay(SIGNATURE, input, rest);
  return hintPuzzle(
    puzzle,
    parsePosition(options, puzzle),
    checkStyle(options.style),
    new Budget(options.budget),
  );
}
