import { type Chunk, type Unreadable, withUnreadable } from '../chunk/chunk.js';
import { CELLS } from '../puzzle/classic.js';
import { whyWithheld } from '../puzzle/doubts.js';
import { gridFromText, gridText } from '../puzzle/grid.js';
import type { Status } from '../puzzle/status.js';
import { FormatError } from '../read/format-error.js';
import { checkSupplied, WRONG } from './check.js';
import { type Rows, solveRows } from './rows.js';
import { ROW_STATUSES, type Tally } from './tally.js';

/** The puzzle of a row as results write it, and its solution in the usual symbols. */
function gridsOf({ variants, puzzles, solutions }: Rows, row: number): [puzzle: string, solution: string] {
  const variant = variants.get(row);
  const textAt = (bytes: Uint8Array): string =>
    String.fromCharCode(...bytes.subarray(row * CELLS, (row + 1) * CELLS));
  if (!variant) return [textAt(puzzles), textAt(solutions)];
  const { verdict, puzzle } = variant;
  const solution = verdict.status === 'unique' ? verdict.solution : '';
  return [verdict.puzzle, gridText(gridFromText(solution, puzzle.symbols))];
}

/** The chunk as a task may take it: a doubted row whose verdict is withheld has become an unreadable one. */
export function settleDoubts(chunk: Chunk, budget?: number): Chunk {
  if (chunk.doubted.length === 0) return chunk;
  const doubtOf = new Array<Chunk['doubted'][number] | undefined>(chunk.lines.length);
  for (const doubt of chunk.doubted.toReversed()) doubtOf.fill(doubt, doubt.row, doubt.row + doubt.count);
  // A variant can take seconds, so one without a doubt is left to the task.
  const spared = chunk.variants
    .filter(({ row }) => !doubtOf[row])
    .map(({ row }) => ({ row, text: '', cause: '' }));
  const doubted = withUnreadable(chunk, spared);
  const rows = solveRows(doubted, { budget });
  const { checks } = checkSupplied(doubted, rows);
  const mangled = new Set(chunk.mangled.map(({ row }) => row));
  const refused: Unreadable[] = [];
  for (const [row, doubt] of doubtOf.entries()) {
    const status = ROW_STATUSES[rows.statuses[row]];
    if (!doubt || status === 'unreadable') continue;
    const isWrong = checks[row] === WRONG && !mangled.has(row);
    const differs = isWrong || (doubt.claimed !== undefined && doubt.claimed !== gridsOf(rows, row)[1]);
    const cause = whyWithheld(doubt.cause, { status: status as Status, differs });
    if (cause) refused.push({ row, text: gridsOf(rows, row)[0], cause });
  }
  return withUnreadable(chunk, refused);
}

/** Rows that were written before a doubt was read cannot be withheld, so it fails a file unless they all stand. */
export function settleLateDoubt(doubt: string | undefined, { counts, wrongChecks }: Tally): void {
  if (doubt === undefined) return;
  const other = ROW_STATUSES.find(
    (status) => counts[status] > 0 && status !== 'unique' && status !== 'unreadable',
  );
  const cause = whyWithheld(doubt, { status: (other ?? 'unique') as Status, differs: wrongChecks > 0 });
  if (cause) throw new FormatError('unsupported_variant', `for some puzzle ${cause}`);
}
