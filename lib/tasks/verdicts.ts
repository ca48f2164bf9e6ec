import { type Chunk, type Columns, RESTATED } from '../chunk/chunk.js';
import { TextBuffer, type Texts } from '../chunk/texts.js';
import { viewOf } from '../chunk/views.js';
import { CELLS } from '../puzzle/classic.js';
import { type Conflict, findConflicts } from '../puzzle/conflicts.js';
import { gridFromBytes, gridText } from '../puzzle/grid.js';
import { classicPuzzle } from '../puzzle/puzzle.js';
import type { PackedVerdicts } from '../puzzle/status.js';
import type { SolveOptions } from '../solver/methods.js';
import type { Column } from '../write/columns.js';
import { CHECKS, checkSupplied, WRONG } from './check.js';
import { lateRestatements } from './restate.js';
import { type Rows, solveRows } from './rows.js';
import { ROW_STATUSES, type RowStatus, type Tally, tallyOf } from './tally.js';

const UNIQUE = ROW_STATUSES.indexOf('unique');
const MULTIPLE = ROW_STATUSES.indexOf('multiple');
const UNREADABLE = ROW_STATUSES.indexOf('unreadable');
const ANOTHER_SOLUTION = 'another solution is ';
const ANOTHER_SOLUTION_BYTES = viewOf(Buffer.from(ANOTHER_SOLUTION));

/** The columns that every task has, and what it needs to add its own. */
export interface VerdictColumns {
  /** From `line` to `detail`. */
  verdict: Column[];
  /** Empty if the file supplies no solutions. */
  check: Column[];
  tally: Tally;
  rows: Rows;
  /** An index into `CHECKS` for each row that supplies a solution. */
  checks: Uint8Array;
}

function describeConflicts(
  [{ digit, unit, cells, reason }, ...others]: Conflict[],
  symbols?: string,
): string {
  const what = reason
    ? `${unit}: ${reason}`
    : `${gridText(Uint8Array.of(digit), symbols)} is repeated in ${unit}`;
  const more = others.length > 0 ? ` and there are more conflicts (${others.length})` : '';
  return `${what} (${cells.join(' ')})${more}`;
}

function whyUnsolved(status: RowStatus, solved: boolean): string {
  if (status === 'unsolvable') return 'no way of filling the blanks obeys the rules';
  return `the work budget ran out before ${solved ? 'the solution was proven unique' : 'a solution was found'}`;
}

function whyNotUnique({ statuses, puzzles, solutions, variants }: Rows, row: number): string {
  const variant = variants.get(row);
  if (variant) {
    const { verdict, puzzle } = variant;
    if (verdict.status === 'multiple') return ANOTHER_SOLUTION + verdict.alternative;
    if (verdict.status === 'invalid') return describeConflicts(verdict.conflicts, puzzle.symbols);
    return whyUnsolved(verdict.status, 'solution' in verdict);
  }
  const [status, at] = [ROW_STATUSES[statuses[row]], row * CELLS];
  if (status !== 'invalid') return whyUnsolved(status, solutions[at] !== 0);
  return describeConflicts(findConflicts(classicPuzzle(gridFromBytes(puzzles.subarray(at, at + CELLS)))));
}

/** `unreported` has the checks that no column shows, for solutions that first appear after the header. */
function details(chunk: Chunk, rows: Rows, unreported: Uint8Array | undefined): Texts {
  const { statuses } = rows;
  const alternatives = viewOf(rows.alternatives);
  const text = new TextBuffer();
  const restated = lateRestatements(chunk);
  const ends = new Uint32Array(statuses.length);
  for (let row = 0, unreadable = 0, mangled = 0; row < ends.length; row++) {
    const status = statuses[row];
    if (status === MULTIPLE && !rows.variants.has(row)) {
      text.copy(ANOTHER_SOLUTION_BYTES, 0, ANOTHER_SOLUTION.length);
      text.copy(alternatives, row * CELLS, (row + 1) * CELLS);
    } else if (status !== UNIQUE) {
      text.write(status === UNREADABLE ? chunk.unreadable[unreadable++].cause : whyNotUnique(rows, row));
    }
    const isMangled = mangled < chunk.mangled.length && chunk.mangled[mangled].row === row;
    if (isMangled || unreported?.[row] === WRONG) {
      const cause = isMangled ? `: ${chunk.mangled[mangled++].cause}` : '';
      text.write(`${status === UNIQUE ? '' : ' and '}the supplied solution is wrong${cause}`);
    }
    if (restated.has(row))
      text.write(`${text.length > (ends[row - 1] ?? 0) ? '; ' : ''}${RESTATED}${restated.get(row)}`);
    ends[row] = text.length;
  }
  return { bytes: text.written(), ends };
}

function countStatuses(statuses: Uint8Array): Uint32Array {
  const counts = new Uint32Array(ROW_STATUSES.length);
  for (let row = 0; row < statuses.length; row++) counts[statuses[row]]++;
  return counts;
}

/** Solves each puzzle of a chunk, unless the verdicts on its `puzzles` are `known`, and checks any supplied solution. */
export function verdictColumns(
  chunk: Chunk,
  settings: SolveOptions & { columns: Columns },
  known?: PackedVerdicts,
): VerdictColumns {
  const { columns } = settings;
  const rows = solveRows(chunk, settings, known);
  const { puzzles, statuses, solutions } = rows;
  const { checks, wrongChecks } = checkSupplied(chunk, rows);
  const counts = countStatuses(statuses);
  const texts =
    counts[UNIQUE] === statuses.length && wrongChecks === 0 && chunk.restated.length === 0
      ? { bytes: new Uint8Array(), ends: new Uint32Array(statuses.length) }
      : details(chunk, rows, columns.check ? undefined : checks);
  const otherPuzzles = new Map(chunk.unreadable.map(({ row, text }) => [row, text]));
  const otherSolutions = new Map<number, string>();
  for (const [row, { verdict }] of rows.variants) {
    otherPuzzles.set(row, verdict.puzzle);
    if ('solution' in verdict && verdict.solution) otherSolutions.set(row, verdict.solution);
  }
  return {
    verdict: [
      { name: 'line', type: 'integer', values: chunk.lines },
      { name: 'puzzle', type: 'grid', cells: puzzles, others: otherPuzzles },
      { name: 'status', type: 'label', labels: ROW_STATUSES, codes: statuses },
      { name: 'solution', type: 'grid', cells: solutions, others: otherSolutions },
      { name: 'detail', type: 'text', texts, first: 0, stride: 1, required: false },
    ],
    check: columns.check ? [{ name: 'check', type: 'label', labels: CHECKS, codes: checks }] : [],
    tally: tallyOf((status) => counts[ROW_STATUSES.indexOf(status)], wrongChecks),
    rows,
    checks,
  };
}
