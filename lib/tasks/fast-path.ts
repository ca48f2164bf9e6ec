// The way out of the fast path: a chunk of classic puzzles becomes rows of text inside the kernel. The rows'
// templates are cut from samples that the general writer makes, so the columns and words are stated only there.

import { takeBytes } from '../chunk/buffers.js';
import { ChunkBuilder } from '../chunk/builder.js';
import type { Chunk } from '../chunk/chunk.js';
import { HARMLESS } from '../chunk/plain-rows.js';
import { CELLS } from '../puzzle/classic.js';
import { type PackedVerdicts, STATUSES, type Status } from '../puzzle/status.js';
import { type RowFormat, rowFormat, type Slot, solveToRows, type Template } from '../solver/fast-rows.js';
import { resolveOptions } from '../solver/methods.js';
import type { WriterName } from '../write/writers.js';
import type { ChunkResult, RowSettings } from './run-chunk.js';
import { tallyOf } from './tally.js';

/** Makes a chunk's rows in the general way, from its verdicts if they are known. */
type General = (chunk: Chunk, job: RowSettings, verdicts?: PackedVerdicts) => ChunkResult;

const TEXT_WRITERS: WriterName[] = ['csv', 'jsonl'];
/** A row of any other status has a detail that must be worked out. */
const PLAIN_STATUSES: Status[] = ['unique', 'multiple', 'unsolvable'];
const CHECKS = ['correct', 'wrong', 'none'] as const;

/** What a sample row has in each slot. */
const MARKS = {
  line: '123456789012345',
  puzzle: '1'.repeat(CELLS),
  solution: '2'.repeat(CELLS),
  alternative: '3'.repeat(CELLS),
  text: 'x'.repeat(CELLS),
};
const MARK = new RegExp(`(${Object.values(MARKS).join('|')})`);
const SLOT_OF_MARK = new Map(Object.entries(MARKS).map(([slot, mark]) => [mark, slot as Slot]));

function templateOf(
  status: Status,
  check: (typeof CHECKS)[number],
  job: RowSettings,
  general: General,
): Template {
  const { carried } = job.columns;
  const sample = new ChunkBuilder(1);
  sample.addPuzzle(Number(MARKS.line), MARKS.puzzle);
  if (check !== 'none') sample.supply(check === 'correct' ? MARKS.solution : MARKS.alternative);
  sample.carry(carried.map(() => MARKS.text));
  const { rows } = general(sample.toChunk(carried.length), job, {
    statuses: Uint8Array.of(STATUSES.indexOf(status)),
    solutions: status === 'unsolvable' ? new Uint8Array(CELLS) : Buffer.from(MARKS.solution),
    alternatives: Buffer.from(MARKS.alternative),
  });
  const parts = Buffer.from(rows).toString().split(MARK);
  return Array.from({ length: (parts.length + 1) / 2 }, (_, step) => ({
    text: Buffer.from(parts[2 * step]),
    slot: SLOT_OF_MARK.get(parts[2 * step + 1]) ?? 'end',
  }));
}

/** Without a column for checks, a supplied solution is a rare latecomer, and gets no template. */
function formatOf(job: RowSettings, general: General): RowFormat | undefined {
  // JSON has the columns' names in each row.
  if (job.columns.carried.some((name) => MARK.test(JSON.stringify(name)))) return undefined;
  const templates = STATUSES.flatMap((status) =>
    CHECKS.map((check) =>
      PLAIN_STATUSES.includes(status) && (job.columns.check || check === 'none')
        ? templateOf(status, check, job, general)
        : undefined,
    ),
  );
  return rowFormat(templates, HARMLESS);
}

function isPlain({ lines, puzzles, mangled, restated }: Chunk): boolean {
  return puzzles.length === lines.length * CELLS && mangled.length + restated.length === 0;
}

/** `general`, made faster wherever a whole chunk allows it. The rows and the tally are the same. */
export function withFastPath(general: General): (chunk: Chunk, job: RowSettings) => ChunkResult {
  let latest: { key: string; format?: RowFormat } | undefined;
  return (chunk, job) => {
    const { method, budget } = resolveOptions(job);
    if (method !== 'fast' || !TEXT_WRITERS.includes(job.writer) || !isPlain(chunk))
      return general(chunk, job);
    const key = JSON.stringify([job.writer, job.columns]);
    if (latest?.key !== key) latest = { key, format: formatOf(job, general) };
    if (!latest.format) return general(chunk, job);

    const solved = solveToRows(chunk, latest.format, budget, takeBytes);
    if ('verdicts' in solved) return general(chunk, job, solved.verdicts);
    const rowsWhere = (test: (status: string, check: string) => boolean): number =>
      solved.uses
        .filter((_, index) =>
          test(STATUSES[Math.floor(index / CHECKS.length)], CHECKS[index % CHECKS.length]),
        )
        .reduce((sum, uses) => sum + uses, 0);
    const wrongChecks = rowsWhere((_, check) => check === 'wrong');
    return { rows: solved.rows, tally: tallyOf((own) => rowsWhere((status) => status === own), wrongChecks) };
  };
}
