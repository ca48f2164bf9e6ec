import { viewOf } from '../../chunk/views.js';
import type { RangedSource } from '../bytes/source.js';
import type { Collector } from '../collector.js';
import { JsonRecords, TOP } from '../json/records.js';
import type { SizeLimits } from '../limits.js';
import { PlainRow } from '../table/plain-row.js';
import { openParquet, type RowBatch } from './open.js';

const DELIMITER = '\t';
const NEWLINE = 10;

/** The rows as lines for the packer. One with a list, a struct or a line break becomes a line that is not plain. */
function linesOf({ rows, columns }: RowBatch): Buffer {
  const lines = Array.from({ length: rows }, (_, row) => {
    let line = '';
    for (let column = 0; column < columns.length; column++) {
      const value = columns[column][row] ?? '';
      if (typeof value === 'object' || (typeof value === 'string' && /[\r\n]/.test(value))) return '';
      line += column > 0 ? DELIMITER + value : value;
    }
    return line;
  });
  return Buffer.from(`${lines.join('\n')}\n`);
}

/** Packs the rows that are plain, at a third of the cost, and hands each of the others to `readRow`. */
function pack(batch: RowBatch, plain: PlainRow, collector: Collector, readRow: (row: number) => void): void {
  const bytes = linesOf(batch);
  const view = viewOf(bytes);
  for (let row = 0, at = 0; row < batch.rows; ) {
    const packed = plain.pack(view, at, collector.plainRoom(plain.carriedCount));
    if (packed) collector.addPlainRows(packed, batch.line + row);
    else readRow(row);
    row += packed?.count ?? 1;
    at = packed?.end ?? bytes.indexOf(NEWLINE, at) + 1;
  }
}

/** Reads each row as the JSON object that it would be exported as. Pauses after each batch of rows. */
export async function* readParquet(
  source: RangedSource,
  collector: Collector,
  limits: SizeLimits,
): AsyncGenerator<void> {
  const { names, batches } = await openParquet(source, limits, (name) => collector.notes.addBinary(name));
  const records = new JsonRecords(collector);
  const blank = Object.fromEntries(names.map((name) => [name, null as unknown]));
  let plain: PlainRow | undefined;
  collector.notes.unit = 'row';
  collector.expectPuzzleAmong(names);
  for await (const batch of batches) {
    const readRow = (row: number): void => {
      const object = { ...blank };
      for (let column = 0; column < names.length; column++)
        object[names[column]] = batch.columns[column][row];
      records.line = batch.line + row;
      records.readList([object], TOP, true);
    };
    if (plain) pack(batch, plain, collector, readRow);
    else for (let row = 0; row < batch.rows; row++) readRow(row);
    const roles = plain ? undefined : records.fields.steadyRoles(names);
    if (roles && typeof batch.columns[roles.puzzle][0] === 'string') {
      const columns = names.map((name, at) => ({ name, span: [at] }));
      const carried = [...names.keys()].filter((place) => records.fields.isCarried(place, roles));
      plain = new PlainRow(DELIMITER, { width: names.length, columns, roles }, carried);
    }
    yield;
  }
  collector.end();
}
