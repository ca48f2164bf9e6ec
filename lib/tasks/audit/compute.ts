import { release } from '../../chunk/buffers.js';
import { byRow, type Chunk } from '../../chunk/chunk.js';
import { CELLS } from '../../puzzle/classic.js';
import { gridFromBytes, gridText } from '../../puzzle/grid.js';
import { classicPuzzle } from '../../puzzle/puzzle.js';
import { DEFAULT_LIMIT } from '../../solver/count.js';
import { surveyPuzzle } from '../../solver/survey.js';
import { type Column, NO_LABEL } from '../../write/columns.js';
import { CORRECT, WRONG } from '../check.js';
import type { Rows } from '../rows.js';
import type { Compute } from '../run-chunk.js';
import { ROW_STATUSES } from '../tally.js';
import { type VerdictColumns, verdictColumns } from '../verdicts.js';
import { encodeDraft } from './draft.js';
import { canonicalForms, fingerprintsOf } from './fingerprints.js';

const noNumbers = (count: number): Float64Array => new Float64Array(count).fill(Number.NaN);

function surveyColumns({ statuses, puzzles, variants }: Rows, budget: number | undefined): Column[] {
  const [clues, counts] = [noNumbers(statuses.length), noNumbers(statuses.length)];
  const minimal = new Uint8Array(statuses.length).fill(NO_LABEL);
  // Making a grid for each row would take as long as its search.
  const classic = classicPuzzle(new Uint8Array(CELLS));
  for (let row = 0; row < statuses.length; row++) {
    const status = ROW_STATUSES[statuses[row]];
    if (status === 'unreadable') continue;
    gridFromBytes(puzzles.subarray(row * CELLS, (row + 1) * CELLS), classic.givens);
    const puzzle = variants.get(row)?.puzzle ?? classic;
    const survey = surveyPuzzle(puzzle, { status, solved: status === 'unique' }, budget);
    clues[row] = survey.clues;
    // What the budget cut short would pass for a count. The limit is known to mean that many or more.
    if (survey.exact || survey.count === DEFAULT_LIMIT) counts[row] = survey.count;
    if (survey.minimal !== null) minimal[row] = Number(survey.minimal);
  }
  return [
    { name: 'clues', type: 'integer', values: clues },
    { name: 'solutions', type: 'integer', values: counts },
    { name: 'minimal', type: 'boolean', codes: minimal },
  ];
}

function countDifferences<Cell>(one: ArrayLike<Cell>, other: ArrayLike<Cell>): number {
  let differences = 0;
  for (let cell = 0; cell < one.length; cell++) if (one[cell] !== other[cell]) differences++;
  return differences;
}

/** A wrong answer can be measured only if it is a grid, and only against a puzzle's one solution. */
function wrongCellsColumn(chunk: Chunk, { rows, checks }: VerdictColumns): Column {
  const values = noNumbers(checks.length);
  const supplied = byRow(chunk, chunk.supplied, CELLS);
  const mangled = new Set(chunk.mangled.map(({ row }) => row));
  for (let row = 0; row < checks.length; row++) {
    if (checks[row] === CORRECT) values[row] = 0;
    if (checks[row] !== WRONG || mangled.has(row) || ROW_STATUSES[rows.statuses[row]] !== 'unique') continue;
    const variant = rows.variants.get(row);
    const inRow = (grids: Uint8Array): Uint8Array => grids.subarray(row * CELLS, (row + 1) * CELLS);
    values[row] =
      variant?.supplied && variant.verdict.status === 'unique'
        ? countDifferences(variant.verdict.solution, gridText(variant.supplied, variant.puzzle.symbols))
        : countDifferences(inRow(rows.solutions), inRow(supplied));
  }
  return { name: 'wrong_cells', type: 'integer', values };
}

export const compute: Compute = (chunk, settings) => {
  const verdicts = verdictColumns(chunk, settings);
  const { verdict, check, tally, rows } = verdicts;
  const forms = canonicalForms(chunk);
  const foundLater = settings.against ? ['duplicate_of', 'seen_at'] : ['duplicate_of'];
  return {
    columns: [
      ...verdict,
      ...surveyColumns(rows, settings.budget),
      { name: 'canonical', type: 'grid', cells: forms },
      ...foundLater.map((name): Column => ({ name, type: 'integer', values: noNumbers(chunk.lines.length) })),
      ...check.flatMap((column) => [column, wrongCellsColumn(chunk, verdicts)]),
    ],
    tally,
    draft(columns): Uint8Array {
      const draft = encodeDraft({ columns, fingerprints: fingerprintsOf(chunk, forms) });
      // Left to the collector, they would pile up in every thread.
      release([forms.buffer, rows.solutions.buffer, rows.alternatives.buffer]);
      return draft;
    },
  };
};
