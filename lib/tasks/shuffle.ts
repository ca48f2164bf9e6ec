import type { Chunk, Columns } from '../chunk/chunk.js';
import { repeatTexts } from '../chunk/texts.js';
import { CELLS } from '../puzzle/classic.js';
import { shuffleMany } from '../symmetry/shuffle.js';
import type { Column } from '../write/columns.js';
import { WRITERS, type WriterName } from '../write/writers.js';
import { type ChunkResult, withCarried } from './job.js';
import { addedColumns } from './restate.js';
import { emptyTally, ROW_STATUSES } from './tally.js';
import { verdictColumns } from './verdicts.js';

export interface ShuffleJob {
  seed: string;
  columns: Columns;
  writer: WriterName;
}

interface ShuffleItem {
  chunk: Chunk;
  job: ShuffleJob;
  /** How many of the file's rows come before the chunk. */
  first: number;
  /** The copies of each row to make, from `start` up to `end`. */
  start: number;
  end: number;
}

/** Each copy has a seed of its own, so how the work is cut up changes nothing. The very first is the library's. */
function seedOf(seed: string, row: number, copy: number): string {
  return row === 0 && copy === 0 ? seed : `${seed} ${row} ${copy}`;
}

export function shuffleColumns({ chunk, job, first, start, end }: ShuffleItem): {
  columns: Column[];
  count: number;
  tally: ChunkResult['tally'];
} {
  const { rows, tally } = verdictColumns(chunk, job);
  const statusOf = (row: number): string => ROW_STATUSES[rows.statuses[row]];
  const sources: number[] = [];
  const seeds: string[] = [];
  for (let row = 0; row < chunk.lines.length; row++) {
    // A record that is no puzzle is accounted for once.
    for (let copy = start; copy < (statusOf(row) === 'unreadable' ? 1 : end); copy++) {
      sources.push(row);
      seeds.push(seedOf(job.seed, first + row, copy));
    }
  }
  const { puzzles, solutions } = shuffleMany(rows, sources, seeds);
  for (const [index, row] of sources.entries()) {
    if (statusOf(row) === 'unreadable') puzzles[index * CELLS] = 0;
    if (statusOf(row) !== 'unique') solutions[index * CELLS] = 0;
  }
  const own: Column[] = [
    { name: 'line', type: 'integer', values: Float64Array.from(sources, (row) => chunk.lines[row]) },
    { name: 'puzzle', type: 'grid', cells: puzzles },
    { name: 'solution', type: 'grid', cells: solutions },
  ];
  const { carried } = job.columns;
  return {
    columns: withCarried(
      own,
      repeatTexts(chunk.carried, carried.length, sources),
      carried,
      addedColumns(chunk, job.columns, sources),
    ),
    count: sources.length,
    tally: start === 0 ? tally : emptyTally(),
  };
}

/** Takes classic puzzles only. */
export function shuffleRows(item: ShuffleItem): ChunkResult {
  const { columns, count, tally } = shuffleColumns(item);
  return { rows: WRITERS[item.job.writer].rows(columns, count), tally };
}
