import { Budget, type BudgetOption } from '../../logic/budget.js';
import { ratePuzzle } from '../../logic/rate.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import type { ExitStatus } from '../exit-status.js';
import { describeRating } from '../render/describe-logic.js';
import { describeDoubts, describeVerdict, picture } from '../render/describe-verdict.js';
import { type ShowOptions, showResult } from '../render/show-result.js';

export function draw(puzzle: Puzzle, { budget }: BudgetOption, flags: ShowOptions): Promise<ExitStatus> {
  const result = ratePuzzle(puzzle, new Budget(budget));
  return showResult(result, flags, (dress) =>
    result.status === 'unique'
      ? [
          ...picture(result.puzzle, { puzzle: result.puzzle, dress, backdrop: puzzle }),
          describeRating(result),
          ...describeDoubts(puzzle),
        ]
      : [...describeVerdict(result, dress, puzzle), 'Only a puzzle with exactly one solution has a rating.'],
  );
}
