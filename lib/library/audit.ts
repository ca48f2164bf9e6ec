import type { GridInput } from '../notation/parse.js';
import { countClues } from '../puzzle/grid.js';
import { isClassic, type Puzzle } from '../puzzle/puzzle.js';
import { nameOfCell } from '../puzzle/shape.js';
import { Allowance, resolveBudget } from '../solver/allowance.js';
import { type Count, resolveLimit } from '../solver/count.js';
import { solveWithin } from '../solver/solve.js';
import { countAfter, isMinimal, redundantGivens, suspectGivens } from '../solver/survey.js';
import type { Verdict } from '../solver/verdict.js';
import { canonicalOf } from '../symmetry/canonical.js';
import { readCall } from './arguments.js';
import { COUNT_OPTIONS, type CountOptions } from './count.js';

/** `budget` is for the whole audit. */
export type AuditOptions = CountOptions;

export type Audit = Verdict &
  Count & {
    /** How many givens there are. */
    clues: number;
    /** Whether a `unique` puzzle needs all its givens. Null for any other, or if the budget ran out first. */
    minimal: boolean | null;
    /** Null unless the puzzle is classic 9×9. */
    canonical: string | null;
    /** The givens that a `unique` puzzle can each do without. */
    redundant: string[];
    /** The givens whose removal alone makes an `unsolvable` or `invalid` puzzle solvable. */
    suspects: string[];
    /** False if the budget ran out before the verdict, or before every given was tried. */
    complete: boolean;
  };

/** The verdict, and what a setter or the keeper of a data set asks next. Throws a `GridError` as `solve` does. */
export function audit(input: GridInput): Audit;
export function audit(input: GridInput, options?: AuditOptions | null): Audit;
export function audit(input: GridInput, ...rest: unknown[]): Audit {
  const { puzzle, options } = readCall(
    { name: 'audit', options: COUNT_OPTIONS, numeric: 'limit' },
    input,
    rest,
  );
  return auditPuzzle(puzzle, options);
}

/** For the rows of a file, `surveyPuzzle` does much less. */
export function auditPuzzle(puzzle: Puzzle, options: Pick<AuditOptions, 'limit' | 'budget'> = {}): Audit {
  const limit = resolveLimit(options.limit);
  const allowance = new Allowance(resolveBudget(puzzle, options.budget));
  const verdict = solveWithin(puzzle, allowance);
  const { status } = verdict;
  const redundant = status === 'unique' ? redundantGivens(puzzle, allowance) : undefined;
  const suspects =
    status === 'unsolvable' || status === 'invalid' ? suspectGivens(puzzle, allowance) : undefined;
  const names = (cells: number[] = []): string[] => cells.map((cell) => nameOfCell(puzzle.shape, cell));
  return {
    ...verdict,
    clues: countClues(puzzle.givens),
    ...countAfter(puzzle, { status, solved: 'solution' in verdict }, limit, allowance),
    minimal: redundant ? isMinimal(redundant) : null,
    canonical: isClassic(puzzle) ? canonicalOf(puzzle.givens) : null,
    redundant: names(redundant?.cells),
    suspects: names(suspects?.cells),
    complete: (redundant ?? suspects)?.complete ?? status !== 'gave_up',
  };
}
