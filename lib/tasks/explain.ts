import { type Chunk, RESTATED } from '../chunk/chunk.js';
import { puzzlesOf } from '../chunk/puzzles.js';
import { textAt } from '../chunk/texts.js';
import { type ExplainResult, explainPuzzle } from '../logic/explain.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import { inert } from '../write/inert.js';
import { CHECKS } from './check.js';
import { addedNames, lateRestatements, restatements } from './restate.js';
import { type ChunkResult, carriedNames, type RowSettings } from './run-chunk.js';
import { verdictColumns } from './verdicts.js';

export type ExplainedRow = { line: number } & (
  | ExplainResult
  | { status: 'unreadable'; puzzle: string; detail: string }
);

type KeysOf<Union> = Union extends unknown ? keyof Union : never;

/** Every key that a line may have, whatever its status, so that a user's column has one name throughout. */
const OWN_KEYS = Object.keys({
  line: 0,
  status: 0,
  puzzle: 0,
  solution: 0,
  detail: 0,
  check: 0,
  rating: 0,
  level: 0,
  effort: 0,
  technique: 0,
  lowerBound: 0,
  steps: 0,
  alternative: 0,
  differing: 0,
  conflicts: 0,
  method: 0,
  searchSteps: 0,
  warnings: 0,
} satisfies Record<KeysOf<ExplainedRow> | 'check', 0>);

/** Gives JSON Lines. */
export function run(chunk: Chunk, job: RowSettings): ChunkResult {
  const { checks, tally } = verdictColumns(chunk, { columns: job.columns });
  const puzzles = puzzlesOf(chunk);
  const explained = Array.from(chunk.lines, (line, row): ExplainedRow => {
    const unreadable = chunk.unreadable.find((record) => record.row === row);
    if (unreadable) return { line, status: 'unreadable', puzzle: unreadable.text, detail: unreadable.cause };
    return { line, ...explainPuzzle(puzzles[row] as Puzzle, job.style, job.budget) };
  });

  const added = addedNames(job.columns);
  const names = carriedNames([...OWN_KEYS, ...added], job.columns.carried);
  const [stated, late] = [restatements(chunk), lateRestatements(chunk)];
  const lines = explained.map((result, row) => {
    const carried = names.map((name, column) => [name, textAt(chunk.carried, row * names.length + column)]);
    const last = Object.fromEntries([...carried, ...added.map((name) => [name, stated[row]?.[name]])]);
    const detail = late.has(row) && { detail: RESTATED + late.get(row) };
    return `${inert(JSON.stringify({ ...result, ...detail, check: CHECKS[checks[row]], ...last }))}\n`;
  });
  return { rows: new TextEncoder().encode(lines.join('')), tally };
}
