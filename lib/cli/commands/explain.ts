import {
  type ExplainOptions,
  type ExplainResult,
  type Explanation,
  explainPuzzle,
} from '../../logic/explain.js';
import { parsePuzzle } from '../../notation/parse.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import type { ExplainedRow } from '../../tasks/explain.js';
import type { Restatement } from '../../tasks/restate.js';
import type { ExitStatus } from '../exit-status.js';
import { describeRating, describeStep } from '../render/describe-logic.js';
import {
  type Backdrop,
  type Dress,
  describeDoubts,
  describeVerdict,
  picture,
} from '../render/describe-verdict.js';
import { type ShowOptions, showResult } from '../render/show-result.js';
import { inert } from '../render/terminal.js';

function describeExplanation(explanation: Explanation, dress: Dress, backdrop: Backdrop): string[] {
  const { puzzle, solution, steps } = explanation;
  const width = String(steps.length).length;
  return [
    ...picture(puzzle, { puzzle, dress, backdrop }),
    '',
    ...steps.flatMap((step, index) =>
      describeStep(step, backdrop.symbols, `${String(index + 1).padStart(width)}. `),
    ),
    '',
    ...picture(solution, { puzzle, dress, backdrop }),
    describeRating(explanation),
    ...describeDoubts(backdrop),
  ];
}

function describeResult(result: ExplainResult, dress: Dress, backdrop: Backdrop): string[] {
  return result.status === 'unique'
    ? describeExplanation(result, dress, backdrop)
    : [
        ...describeVerdict(result, dress, backdrop),
        'Only a puzzle with exactly one solution can be explained.',
      ];
}

export function describeLine(json: string, dress: Dress): string {
  const row: ExplainedRow & Restatement = JSON.parse(json);
  const lines =
    row.status === 'unreadable'
      ? [inert(`unreadable: ${row.detail}.`)]
      : describeResult(row, dress, parsePuzzle(row.puzzle, row));
  return `Line ${row.line}\n${lines.join('\n')}\n\n`;
}

export function draw(
  puzzle: Puzzle,
  { style, budget }: ExplainOptions,
  flags: ShowOptions,
): Promise<ExitStatus> {
  const result = explainPuzzle(puzzle, style, budget);
  return showResult(result, flags, (dress) => describeResult(result, dress, puzzle));
}
