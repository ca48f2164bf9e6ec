// Reading each layout and writing its results, without solving, beside a bare split into lines.
// Usage: npm run bench:formats -- [MB of each layout] [part of a layout's name]
import { parquetWriteBuffer } from 'hyparquet-writer';
import { openPuzzleFile } from '../../lib/read/open.js';
import { runChunk } from '../../lib/tasks/run-chunk.js';
import { verdictColumns } from '../../lib/tasks/verdicts.js';
import { LAYOUTS } from '../read/layouts.js';
import { rangedSource } from '../read/read.js';
import { samples } from '../read/samples.js';
import { describeMachine, stopwatch } from './timing.js';

const [megabytes = '20', only = ''] = process.argv.slice(2);
const pool = samples(1024);
const statuses = new Uint8Array(4096);
const solutions = Buffer.from(
  pool
    .map(({ solution }) => solution)
    .join('')
    .repeat(4),
);

function withoutSolving(chunk, { columns }) {
  const verdicts = { statuses: statuses.subarray(0, chunk.lines.length), solutions, alternatives: solutions };
  const { verdict, check, tally } = verdictColumns(chunk, verdicts, columns);
  return { columns: [...verdict, ...check], tally };
}

async function readAndWrite(bytes) {
  const file = await openPuzzleFile(rangedSource(bytes), { chunkSize: 4096 });
  let rows = 0;
  for await (const chunk of file.chunks) {
    if (chunk.unreadable.length > 0) throw new Error(chunk.unreadable[0].cause);
    runChunk(withoutSolving, chunk, { columns: file.columns, writer: 'csv' });
    rows += chunk.lines.length;
  }
  return rows;
}

async function bestSeconds(work) {
  let best = Number.POSITIVE_INFINITY;
  for (let run = 0; run < 2; run++) {
    const elapsed = stopwatch();
    await work();
    best = Math.min(best, elapsed());
  }
  return best;
}

function repeated(text, copies) {
  if (text.startsWith('<')) return `<all>${text.repeat(copies)}</all>`;
  return text.endsWith('\n') ? text.repeat(copies) : `[${Array(copies).fill(text)}]`;
}

function asParquet(copies) {
  const rows = Array(copies).fill(pool).flat();
  const columnData = ['puzzle', 'solution'].map((name) => ({
    name,
    data: rows.map((row) => row[name]),
    encoding: 'PLAIN' as const,
  }));
  return parquetWriteBuffer({ columnData });
}

// Parquet has as many rows as the CSV of that size.
const layouts = { ...LAYOUTS, 'Parquet+': LAYOUTS['Kaggle CSV+'] };

const report = {};
for (const [name, write] of Object.entries(layouts).filter(([name]) => name.includes(only))) {
  const text = write(pool, '0');
  const copies = Math.ceil((Number(megabytes) * 1e6) / text.length);
  const bytes = name === 'Parquet+' ? Buffer.from(asParquet(copies)) : Buffer.from(repeated(text, copies));
  const rows = copies * pool.length;
  const seconds = await bestSeconds(async () => {
    if ((await readAndWrite(bytes)) !== rows) throw new Error(`Rows of ${name} were lost.`);
  });
  const split = await bestSeconds(() => bytes.toString().split('\n'));
  report[name] = {
    'ns a row': Math.round((seconds * 1e9) / rows),
    'MB/s': Math.round(bytes.length / 1e6 / seconds),
    'times a bare split': Number((seconds / split).toFixed(1)),
  };
}
console.log(describeMachine());
console.table(report);
