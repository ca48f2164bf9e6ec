import type { ResultWriter } from '../../write/columns.js';
import { WRITERS, type WriterName } from '../../write/writers.js';
import { type Output, withOutput } from './output.js';
import type { Target } from './target.js';

/** The formats of a table of results, with the default first. */
export const TABLES = Object.keys(WRITERS) as WriterName[];

/** `withOutput` for what a writer writes: its header, and then each run of rows. Text is passed on as it is. */
export function withResults<Result>(
  target: Target<WriterName | 'text'>,
  produce: (output: Output) => Promise<Result>,
): Promise<Result> {
  const join = target.format !== 'text' && (WRITERS[target.format] as ResultWriter).join;
  return withOutput(target, async (output) => {
    if (!join) return produce(output);
    const joiner = await join();
    const result = await produce({
      ...output,
      write: (data) => output.write(joiner.add(data as Uint8Array)),
    });
    await output.write(joiner.end());
    return result;
  });
}
