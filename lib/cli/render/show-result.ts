import type { Status } from '../../puzzle/status.js';
import { EXIT, type ExitStatus } from '../exit-status.js';
import { ClosedPipe } from '../failure.js';
import { withOutput } from '../io/output.js';
import { type TargetFlags, targetOf } from '../io/target.js';
import { type Dress, dressFor } from './describe-verdict.js';
import { inert } from './terminal.js';

export interface ShowOptions extends TargetFlags {
  strict?: boolean;
}

/** Prints what was found out about one grid, as JSON or for a person. */
export async function showResult(
  result: { status: Status },
  { strict, ...flags }: ShowOptions,
  describe: (dress: Dress) => string[],
): Promise<ExitStatus> {
  const target = targetOf(flags, ['text', 'json', 'jsonl']);
  await withOutput(target, (output) =>
    output.write(
      `${target.format === 'text' ? describe(dressFor(output)).join('\n') : inert(JSON.stringify(result))}\n`,
    ),
  ).catch((error) => {
    // The grid has been checked, whether or not anyone reads about it.
    if (!(error instanceof ClosedPipe)) throw error;
  });
  return strict && result.status !== 'unique' ? EXIT.flawed : EXIT.ok;
}
