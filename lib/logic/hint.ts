import { type Grid, gridFromText, gridText } from '../puzzle/grid.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import type { Board } from './board.js';
import { Budget } from './budget.js';
import { apply, type Deduction, toStep } from './deduction.js';
import { Climber, type Stall } from './ladder/climber.js';
import { takeLastResort } from './last-resort.js';
import { type Mistake, type Position, reviewPosition } from './mistakes.js';
import { marksOf } from './pencil-marks.js';
import { type NotUnique, prove } from './rate.js';
import type { Step } from './step.js';
import type { Style } from './wording/style.js';

export interface Hint {
  status: 'unique';
  puzzle: string;
  /** The player's grid was already complete and right. */
  solved: boolean;
  mistakes: Mistake[];
  /** `null` when there are mistakes, and when the grid is solved. */
  step: Step | null;
  /** The grid once the mistakes are undone or the step is taken. Send it back for the next hint. */
  progress: string;
  /** Likewise the pencil marks: for each cell a string such as `"157"`, empty for a filled cell. */
  candidates: string[];
  warnings?: readonly string[];
}

export type HintResult = Hint | NotUnique;

export function hintPuzzle(
  input: Puzzle,
  position: Position,
  style: Style = 'explainer',
  budget = new Budget(),
  searchBudget?: number,
): HintResult {
  const verdict = prove(input, searchBudget);
  if (verdict.status !== 'unique') return verdict;
  const solution = gridFromText(verdict.solution, input.symbols);
  const { board, mistakes } = reviewPosition(input, solution, position);
  const solved = !mistakes.length && !board.blanks;
  const climber = new Climber(board.geometry, budget, style);
  const step = solved || mistakes.length ? null : takeStep(board, solution, climber.easiestStep(board));
  return {
    status: verdict.status,
    puzzle: verdict.puzzle,
    solved,
    mistakes,
    step,
    progress: gridText(board.grid, input.symbols),
    candidates: marksOf(board),
    ...(verdict.warnings && { warnings: verdict.warnings }),
  };
}

function takeStep(board: Board, solution: Grid, next: Deduction | Stall): Step {
  if ('atLeast' in next) return takeLastResort(board, solution);
  const step = toStep(board, next);
  apply(board, next);
  return step;
}
