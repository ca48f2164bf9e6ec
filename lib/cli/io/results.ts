import type { ResultWriter } from '../../write/columns.js';
import { WRITERS, type WriterName } from '../../write/writers.js';
import { type Dress, dressFor } from '../render/describe-verdict.js';
import { type Output, withOutput } from './output.js';
import type { Target } from './target.js';

/** Puts a line of JSON into words. The line restates its puzzle's symbols, rules and box. */
export type DescribeLine = (json: string, dress: Dress) => string;

/** Where rows of results go. Text is made from JSON Lines. */
export interface Results {
  target: Target<WriterName | 'text'>;
  describeLine?: DescribeLine;
}

export function writerOf({ target: { format } }: Results): WriterName {
  return format === 'text' ? 'jsonl' : format;
}

/** `withOutput` for what a writer writes: its header, and then each run of rows. */
export function withResults<Result>(
  results: Results,
  produce: (output: Output<Uint8Array>) => Promise<Result>,
): Promise<Result> {
  const { target, describeLine } = results;
  return withOutput(target, async (output) => {
    const joiner = await (WRITERS[writerOf(results)] as ResultWriter).join?.();
    const convert = (rows: Uint8Array): Uint8Array | string => {
      if (target.format !== 'text' || !describeLine) return joiner?.add(rows) ?? rows;
      const lines = new TextDecoder().decode(rows).split('\n').slice(0, -1);
      return lines.map((line) => describeLine(line, dressFor(output))).join('');
    };
    const result = await produce({ ...output, write: (rows) => output.write(convert(rows)) });
    if (joiner) await output.write(joiner.end());
    return result;
  });
}
