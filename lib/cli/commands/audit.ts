import { type Audit, auditPuzzle } from '../../library/audit.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import type { SolveOptions } from '../../solver/methods.js';
import type { ExitStatus } from '../exit-status.js';
import { wrap } from '../render/describe-logic.js';
import { describeVerdict } from '../render/describe-verdict.js';
import { type ShowOptions, showResult } from '../render/show-result.js';
import { counted } from '../render/terminal.js';

function describeGivens({ status, minimal, redundant, suspects, complete }: Audit): string[] {
  const sentences: string[] = [];
  if (minimal) sentences.push('It is minimal: every given is needed.');
  if (redundant.length > 0) sentences.push(`Any one of these givens can go: ${redundant.join(', ')}.`);
  if (suspects.length > 0)
    sentences.push(`Without any one of these givens, it has a solution: ${suspects.join(', ')}.`);
  else if (complete && (status === 'invalid' || status === 'unsolvable'))
    sentences.push('Taking away one given is not enough to give it a solution.');
  if (!complete && status !== 'gave_up') sentences.push('The budget ran out before every given was tried.');
  return sentences.flatMap((sentence) => wrap(sentence));
}

export function draw(puzzle: Puzzle, { budget }: SolveOptions, flags: ShowOptions): Promise<ExitStatus> {
  const audit = auditPuzzle(puzzle, { budget });
  const { clues, count, exact, canonical } = audit;
  return showResult(audit, flags, (dress) => [
    ...describeVerdict(audit, dress, puzzle),
    `${counted(clues, 'given')}, and ${exact ? '' : 'at least '}${counted(count, 'solution')}.`,
    ...describeGivens(audit),
    ...(canonical === null ? [] : [`Canonical form: ${canonical}`]),
  ]);
}
