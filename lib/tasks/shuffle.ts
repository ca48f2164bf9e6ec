// Takes classic puzzles only.

import { CELLS } from '../puzzle/classic.js';
import { shuffleMany } from '../symmetry/shuffle.js';
import type { Compute } from './run-chunk.js';
import { emptyTally, ROW_STATUSES } from './tally.js';
import { verdictColumns } from './verdicts.js';

/** Each copy has a seed of its own, so how the work is cut up changes nothing. The very first is the library's. */
function seedOf(seed: string, row: number, copy: number): string {
  return row === 0 && copy === 0 ? seed : `${seed} ${row} ${copy}`;
}

export const compute: Compute = (chunk, settings) => {
  const { seed = '', copies = 1, part } = settings;
  const { first = 0, start = 0, end = copies } = part ?? {};
  const { rows, tally } = verdictColumns(chunk, settings);
  const statusOf = (row: number): string => ROW_STATUSES[rows.statuses[row]];
  const sources: number[] = [];
  const seeds: string[] = [];
  for (let row = 0; row < chunk.lines.length; row++) {
    // A record that is no puzzle is accounted for once.
    for (let copy = start; copy < (statusOf(row) === 'unreadable' ? 1 : end); copy++) {
      sources.push(row);
      seeds.push(seedOf(seed, first + row, copy));
    }
  }
  const { puzzles, solutions } = shuffleMany(rows, sources, seeds);
  for (const [index, row] of sources.entries()) {
    if (statusOf(row) === 'unreadable') puzzles[index * CELLS] = 0;
    if (statusOf(row) !== 'unique') solutions[index * CELLS] = 0;
  }
  return {
    columns: [
      { name: 'line', type: 'integer', values: Float64Array.from(sources, (row) => chunk.lines[row]) },
      { name: 'puzzle', type: 'grid', cells: puzzles },
      { name: 'solution', type: 'grid', cells: solutions },
    ],
    sources,
    tally: start === 0 ? tally : emptyTally(),
  };
};
