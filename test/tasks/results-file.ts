import { byRow } from '../../lib/chunk/chunk.js';
import { puzzleOf } from '../../lib/chunk/variant.js';
import { gridFromBytes } from '../../lib/puzzle/grid.js';
import { classicPuzzle } from '../../lib/puzzle/puzzle.js';
import { openPuzzleFile } from '../../lib/read/open.js';
import { resultsHeader, solveChunk } from '../../lib/tasks/job.js';
import { WRITERS } from '../../lib/write/writers.js';
import { rangedSource } from '../read/read.js';

export const jsonLines = (...records) => records.map((record) => `${JSON.stringify(record)}\n`).join('');

export const plainly = ({ shape, givens, rules, symbols }) => ({
  box: shape.box,
  givens: givens.join(),
  rules,
  symbols,
});

/** A file's puzzles as they were read, with `unreadable` for other rows; and its results, with their tallies. */
export async function resultsOf(content, { task = 'solve', writer = 'csv', ...options } = {}) {
  const file = await openPuzzleFile(rangedSource(Buffer.from(content)), options);
  const job = { task, writer, columns: file.columns, budget: 2000 };
  const parts = [await resultsHeader(job)];
  const puzzles = [];
  const counts = {};
  let wrongChecks = 0;
  for await (const chunk of file.chunks) {
    const grids = byRow(chunk, chunk.puzzles, 81);
    const rows = Array.from(chunk.lines, (_, row) =>
      plainly(classicPuzzle(gridFromBytes(grids.subarray(81 * row, 81 * row + 81)))),
    );
    for (const variant of chunk.variants) rows[variant.row] = plainly(puzzleOf(variant));
    for (const { row } of chunk.unreadable) rows[row] = 'unreadable';
    puzzles.push(...rows);
    const { rows: written, tally } = await solveChunk(chunk, job);
    parts.push(written);
    for (const [status, count] of Object.entries(tally.counts))
      counts[status] = (counts[status] ?? 0) + count;
    wrongChecks += tally.wrongChecks;
  }
  const joiner = await WRITERS[writer].join?.();
  const bytes = Buffer.concat(joiner ? [...parts.map((part) => joiner.add(part)), joiner.end()] : parts);
  return { puzzles, counts, wrongChecks, bytes, header: bytes.toString().split('\n')[0] };
}
