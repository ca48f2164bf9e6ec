import Papa from 'papaparse';
import { openPuzzleFile } from '../../lib/read/open.js';
import { resultsHeader, solveChunk } from '../../lib/tasks/job.js';

async function* streamOf(bytes, cuts) {
  let start = 0;
  for (const end of [...cuts, bytes.length]) {
    yield bytes.subarray(start, end);
    start = end;
  }
}

export function rangedSource(bytes) {
  return { size: bytes.length, read: async (start, end) => bytes.subarray(start, end) };
}

/** Takes a file all the way to its results. With `cuts`, it arrives as a stream cut at those offsets. */
export async function read(content, { cuts, ...options } = {}) {
  const bytes = Buffer.from(content);
  const file = await openPuzzleFile(cuts ? streamOf(bytes, cuts) : rangedSource(bytes), options);
  const job = { task: 'solve', columns: file.columns, writer: 'csv' };
  const parts = [await resultsHeader(job)];
  let wrongChecks = 0;
  for await (const chunk of file.chunks) {
    const written = await solveChunk(chunk, job);
    parts.push(written.rows);
    wrongChecks += written.tally.wrongChecks;
  }
  const csv = Buffer.concat(parts).toString();
  const {
    data: rows,
    meta,
    errors,
  } = Papa.parse(csv, { header: true, delimiter: ',', newline: '\n', skipEmptyLines: true });
  if (errors.length > 0) throw new Error(`The results are not valid CSV: ${errors[0].message}`);
  return {
    csv,
    rows,
    header: meta.fields,
    wrongChecks,
    format: file.format,
    checkedField: file.checkedField,
    warnings: file.warnings().map(({ text }) => text),
  };
}
