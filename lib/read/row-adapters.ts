// Hands the rows of a workbook to the readers of text, and those of a Parquet file to the reader of JSON.

import { viewOf } from '../chunk/views.js';
import type { Bytes, RangedSource } from './bytes/source.js';
import type { Collector } from './collector.js';
import { JsonRecords } from './json/records.js';
import type { SizeLimits } from './limits.js';
import type { RowBatch } from './parquet/open.js';
import { PlainRow } from './table/plain-row.js';
import type { Sheet } from './workbook.js';

/** Empty rows further than this from a filled one are no rows of a grid. */
const LARGEST_GRID = 25;
const DELIMITER = '\t';
const NEWLINE = 10;

function csvField(text: string): string {
  return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** The CSV that a sheet would be saved as. */
export async function* sheetAsCsv({ width, batches }: Sheet): Bytes {
  let [text, written] = ['', 0];
  for await (const rows of batches) {
    for (const { line, cells } of rows) {
      const gap = Math.max(line - written - 1, 0);
      const empty = (count: number): string => `${','.repeat(width - 1)}\n`.repeat(count);
      const far = gap - 2 * LARGEST_GRID;
      const above = far > 0 ? empty(LARGEST_GRID) + '\n'.repeat(far) + empty(LARGEST_GRID) : empty(gap);
      text += `${above}${cells.map(csvField).join()}${','.repeat(width - cells.length)}\n`;
      written += gap + 1;
      if (text.length < 2 ** 16) continue;
      yield Buffer.from(text);
      text = '';
    }
  }
  yield Buffer.from(text);
}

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
  const { openParquet } = await import('./parquet/open.js');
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
      records.readList([object], { key: '' }, true);
    };
    if (plain) pack(batch, plain, collector, readRow);
    else for (let row = 0; row < batch.rows; row++) readRow(row);
    const roles = plain ? undefined : records.fields.steadyRoles(names);
    if (roles && typeof batch.columns[roles.puzzle][0] === 'string') {
      const spans = names.map((name, start) => ({ name, start, width: 1 }));
      const carried = [...names.keys()].filter((place) => records.fields.isCarried(place, roles));
      plain = new PlainRow(DELIMITER, { width: names.length, spans, roles }, carried);
    }
    yield;
  }
  collector.end();
}
