import { Budget } from '../logic/budget.js';
import { ratingOf } from '../logic/climb.js';
import { CELLS } from '../puzzle/classic.js';
import { gridFromBytes } from '../puzzle/grid.js';
import { classicPuzzle } from '../puzzle/puzzle.js';
import { type Column, NO_LABEL } from '../write/columns.js';
import type { Compute } from './run-chunk.js';
import { ROW_STATUSES } from './tally.js';
import { verdictColumns } from './verdicts.js';

function labelColumn(name: string, words: (string | undefined)[]): Column {
  const labels = [...new Set(words)].filter((word) => word !== undefined);
  const codes = Uint8Array.from(words, (word) => (word === undefined ? NO_LABEL : labels.indexOf(word)));
  return { name, type: 'label', labels, codes };
}

/** The budget is that of the library's `rate`: it bounds the chains, and the solver keeps its own. */
export const compute: Compute = (chunk, { budget, ...settings }) => {
  const { verdict, check, tally, rows } = verdictColumns(chunk, settings);
  const { puzzles, statuses } = rows;
  const grid = new Uint8Array(CELLS);
  const ratings = Array.from(statuses, (status, row) =>
    ROW_STATUSES[status] === 'unique'
      ? ratingOf(classicPuzzle(gridFromBytes(puzzles.subarray(row * CELLS), grid)), {
          budget: new Budget(budget),
        })
      : undefined,
  );
  const [levels, techniques] = [
    ratings.map((rated) => rated?.level),
    ratings.map((rated) => rated?.technique),
  ];
  return {
    columns: [
      ...verdict,
      {
        name: 'rating',
        type: 'decimal',
        values: Float64Array.from(ratings, (rated) => rated?.rating ?? Number.NaN),
      },
      labelColumn('level', levels),
      labelColumn('technique', techniques),
      ...check,
    ],
    tally,
  };
};
