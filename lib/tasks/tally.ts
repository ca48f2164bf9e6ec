import { STATUSES } from '../puzzle/status.js';

/** What a row of the results can say: a verdict, or that the record is not a puzzle. */
export const ROW_STATUSES = [...STATUSES, 'unreadable'] as const;

export type RowStatus = (typeof ROW_STATUSES)[number];

export interface Tally {
  /** Rows by status. Every status is there, if only as 0. */
  counts: Record<RowStatus, number>;
  /** Supplied solutions that do not complete their puzzle. */
  wrongChecks: number;
}

/** What an audit adds to a summary. */
export interface Duplicates {
  /** Rows that are an earlier row in disguise. */
  duplicates: number;
  /** Rows that are, in disguise, a row of the file that they were audited against. */
  seen?: number;
  /** Records and texts, of either file, that may be puzzles and could not be read. Absent if there are none. */
  uncompared?: number;
}

export function tallyOf(count: (status: RowStatus) => number, wrongChecks: number): Tally {
  const counts = Object.fromEntries(ROW_STATUSES.map((status) => [status, count(status)]));
  return { counts: counts as Tally['counts'], wrongChecks };
}

export function emptyTally(): Tally {
  return tallyOf(() => 0, 0);
}

export function addTallies(one: Tally, other: Tally): Tally {
  return tallyOf((status) => one.counts[status] + other.counts[status], one.wrongChecks + other.wrongChecks);
}

export function countRows({ counts }: Tally): number {
  return ROW_STATUSES.reduce((sum, status) => sum + counts[status], 0);
}
