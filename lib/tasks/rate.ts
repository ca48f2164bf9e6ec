import { puzzlesOf } from '../chunk/puzzles.js';
import { Budget } from '../logic/budget.js';
import { ratingOf } from '../logic/climb.js';
import { type Column, NO_LABEL, type NumberColumn } from '../write/columns.js';
import type { Compute } from './run-chunk.js';
import { ROW_STATUSES } from './tally.js';
import { verdictColumns } from './verdicts.js';

function labelColumn(name: string, words: (string | undefined)[]): Column {
  const labels = [...new Set(words)].filter((word) => word !== undefined);
  const codes = Uint8Array.from(words, (word) => (word === undefined ? NO_LABEL : labels.indexOf(word)));
  return { name, type: 'label', labels, codes };
}

/** The budget is that of the library's `rate`: it bounds the logic, and the solver keeps its own. */
export const compute: Compute = (chunk, { budget, ...settings }) => {
  const { verdict, check, tally, rows } = verdictColumns(chunk, settings);
  const ratings = puzzlesOf(chunk).map((puzzle, row) =>
    puzzle && ROW_STATUSES[rows.statuses[row]] === 'unique'
      ? ratingOf(puzzle, { budget: new Budget(budget) })
      : undefined,
  );
  const numbers = (name: 'rating' | 'effort', type: NumberColumn['type']): Column => ({
    name,
    type,
    values: Float64Array.from(ratings, (rated) => rated?.[name] ?? Number.NaN),
  });
  const labels = (name: 'level' | 'technique'): Column =>
    labelColumn(
      name,
      ratings.map((rated) => rated?.[name]),
    );
  return {
    columns: [...verdict, numbers('rating', 'decimal'), labels('level'), labels('technique'), ...check],
    appended: [numbers('effort', 'integer')],
    tally,
  };
};
