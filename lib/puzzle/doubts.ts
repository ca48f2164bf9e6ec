// A further rule only removes solutions. So a puzzle that may have one is solved if it is `unique` without it, and
// any other verdict may be wrong.

import type { Status } from './status.js';

/** What the solver made of a puzzle as it was read. */
export interface AsRead {
  status: Status;
  /** Whether the solution that came with the puzzle is another than the one found. */
  differs: boolean;
}

const CURE = 'give the rules in "rules", or add "listed" to them (--rules listed) to get that verdict';

/** Why a doubt leaves a puzzle without a verdict. Nothing, if the verdict stands. */
export function whyWithheld(doubt: string, { status, differs }: AsRead, cure = CURE): string | undefined {
  if (status === 'unique' && !differs) return undefined;
  const verdict = differs && status === 'unique' ? 'unique, with another solution than its own' : status;
  return `the verdict as read is ${verdict}, but ${doubt}; ${cure}`;
}

export function warningOf(doubt: string): string {
  return `There may be a rule that was not read: ${doubt}.`;
}
