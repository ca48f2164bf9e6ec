import type { FileFacts } from '../../tasks/file-facts.js';
import { countRows, type Duplicates, ROW_STATUSES, type Tally } from '../../tasks/tally.js';
import { EXIT, type ExitStatus } from '../exit-status.js';
import { counted, grouped, quoted, say } from './terminal.js';

export type RowsReport = Tally & FileFacts & Partial<Duplicates> & { seed?: string };

/** `3 puzzles: 2 unique, 1 invalid`. */
export function describeTally(tally: Tally & Partial<Duplicates>): string {
  const { counts, wrongChecks, duplicates, seen, uncompared } = tally;
  const statuses = ROW_STATUSES.filter((status) => counts[status] > 0).map(
    (status) => `${grouped(counts[status])} ${status}`,
  );
  const clauses = [`${counted(countRows(tally), 'puzzle')}: ${statuses.join(', ')}`];
  if (wrongChecks > 0) clauses.push(counted(wrongChecks, 'wrong supplied solution'));
  if (duplicates !== undefined) clauses.push(counted(duplicates, 'duplicate'));
  if (seen !== undefined) clauses.push(`${grouped(seen)} seen in the other file`);
  if (uncompared) clauses.push(`${grouped(uncompared)} not compared`);
  return clauses.join('; ');
}

/** Sums up a file's results on standard error, and gives the exit status that they call for. */
export function reportRows(
  report: RowsReport,
  { json, strict, checkField }: { json?: boolean; strict?: boolean; checkField?: string },
): ExitStatus {
  const {
    format,
    checkedField,
    uncheckedFields,
    counts,
    wrongChecks,
    duplicates,
    seen,
    uncompared,
    seed,
    warnings,
  } = report;
  // A script heeds no warning, so it must not pass on our guess at which solutions were meant.
  const guessed = uncheckedFields !== undefined && checkField === undefined;
  const puzzles = countRows(report);
  if (json) {
    say(
      JSON.stringify({
        format,
        checkedField,
        uncheckedFields,
        puzzles,
        counts,
        wrongChecks,
        duplicates,
        seen,
        uncompared,
        seed,
        warnings,
      }),
    );
  } else {
    for (const warning of warnings) say(`Warning: ${warning}`);
    if (checkedField !== undefined) say(`Checked the solutions in ${quoted(checkedField)}.`);
    if (strict && guessed) say('With several fields of solutions, --strict needs --check-field.');
    say(`${describeTally(report)} (${process.uptime().toFixed(1)} s).`);
  }
  const unsound = counts.unique < puzzles || wrongChecks > 0 || guessed || duplicates || seen || uncompared;
  const flawed = strict ? unsound : counts.unreadable > 0;
  return flawed ? EXIT.flawed : EXIT.ok;
}
