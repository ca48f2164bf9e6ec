import { chunkBuffers } from '../../chunk/chunk.js';
import type { WorkItem } from '../../local/pool.js';
import {
  type ExplainOptions,
  type ExplainResult,
  type Explanation,
  explainPuzzle,
} from '../../logic/explain.js';
import type { ExplainedRow, ExplainJob } from '../../tasks/explain.js';
import type { OptionTexts } from '../../tasks/options.js';
import type { ExitStatus } from '../exit-status.js';
import { cutUp, type FileFlags, type Session, withSession } from '../file/session.js';
import { openArgument } from '../io/argument.js';
import { readFlags } from '../io/flags.js';
import { InputFile } from '../io/input-file.js';
import { targetOf } from '../io/target.js';
import { describeRating, describeStep } from '../render/describe-logic.js';
import { type Dress, describeVerdict, dressFor, picture } from '../render/describe-verdict.js';
import { reportRows } from '../render/report-rows.js';
import { SHOWN, showResult } from '../render/show-result.js';
import { inert } from '../render/terminal.js';

/** About what the steps of a hard puzzle take. */
const EXPLANATION_BYTES = 50_000;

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

function describeRow(row: ExplainedRow, dress: Dress): string {
  const lines =
    row.status === 'unreadable' ? [inert(`unreadable: ${row.detail}.`)] : describeResult(row, dress);
  return `Line ${row.line}\n${lines.join('\n')}\n\n`;
}

async function* itemsOf(
  { file, pool }: Session<'explain'>,
  job: ExplainJob,
): AsyncIterable<WorkItem<'explain'>> {
  for await (const { chunk, size } of cutUp(file.chunks, pool)) {
    yield {
      input: { chunk, job },
      size,
      resultBytes: size * EXPLANATION_BYTES,
      transfer: chunkBuffers(chunk),
    };
  }
}

export async function run(
  argument: string,
  { budget, ...flags }: FileFlags & ExplainOptions & Omit<OptionTexts, 'budget'>,
): Promise<ExitStatus> {
  const { style } = flags;
  const options = { ...(await readFlags(flags)), classicOnly: 'explain' };
  const input = await openArgument(argument, options);
  if (!(input instanceof InputFile)) {
    targetOf(flags, SHOWN);
    const result = explainPuzzle(input, style, budget);
    return showResult(result, flags, (dress) => describeResult(result, dress));
  }
  const target = targetOf(flags, ['text', 'jsonl']);
  const json = target.format === 'jsonl';
  const report = await withSession(
    input,
    { name: 'explain', slow: true, options, target },
    flags,
    (session) => {
      const { file, output } = session;
      const dress = dressFor(output);
      return session.run(
        itemsOf(session, { style, budget, json, columns: file.columns }),
        ({ rows, explained = [] }) =>
          output.write(rows ?? explained.map((row) => describeRow(row, dress)).join('')),
      );
    },
  );
  return reportRows(report, flags);
}
