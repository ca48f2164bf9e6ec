import {
  type ExplainOptions,
  type ExplainResult,
  type Explanation,
  explainPuzzle,
} from '../../logic/explain.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import type { ExplainedRow } from '../../tasks/explain.js';
import type { ExitStatus } from '../exit-status.js';
import { describeRating, describeStep } from '../render/describe-logic.js';
import { type Dress, describeVerdict, picture } from '../render/describe-verdict.js';
import { type ShowOptions, showResult } from '../render/show-result.js';
import { inert } from '../render/terminal.js';

function describeExplanation(explanation: Explanation, dress: Dress): string[] {
  const { puzzle, solution, steps } = explanation;
  const width = String(steps.length).length;
  return [
    ...picture(puzzle, { puzzle, dress }),
    '',
    ...steps.flatMap((step, index) => describeStep(step, `${String(index + 1).padStart(width)}. `)),
    '',
    ...picture(solution, { puzzle, dress }),
    describeRating(explanation),
  ];
}

function describeResult(result: ExplainResult, dress: Dress): string[] {
  return result.status === 'unique'
    ? describeExplanation(result, dress)
    : [...describeVerdict(result, dress), 'Only a puzzle with exactly one solution can be explained.'];
}

export function describeLine(json: string, dress: Dress): string {
  const row: ExplainedRow = JSON.parse(json);
  const lines =
    row.status === 'unreadable' ? [inert(`unreadable: ${row.detail}.`)] : describeResult(row, dress);
  return `Line ${row.line}\n${lines.join('\n')}\n\n`;
}

export function draw(
  puzzle: Puzzle,
  { style, budget }: ExplainOptions,
  flags: ShowOptions,
): Promise<ExitStatus> {
  const result = explainPuzzle(puzzle, style, budget);
  return showResult(result, flags, (dress) => describeResult(result, dress));
}
