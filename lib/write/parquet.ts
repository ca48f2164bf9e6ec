import { serialize } from 'node:v8';
import type { ResultWriter, Run } from './columns.js';

function pack(run: Run): Uint8Array {
  return new Uint8Array(serialize(run));
}

/** A row group spans many runs, and the footer lists them all, so the columns stay typed until `join` has them. */
export const parquet: ResultWriter = {
  header: (columns) => pack({ columns, count: 0 }),
  rows: (columns, count) => pack({ columns, count }),
  join: async () => new (await import('./row-groups.js')).RowGroups(),
};
