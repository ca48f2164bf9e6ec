import { viewOf } from '../../chunk/views.js';
import type { Collector } from '../collector.js';
import type { FieldRecords } from '../fields/records.js';
import type { Roles } from '../fields/roles.js';
import type { JsonObject } from '../json/places.js';
import { PlainRow } from '../table/plain-row.js';

const DELIMITER = '\t';
const NEWLINE = 10;

/** A row as a line of a table. One with a list, a struct or a line break becomes a line that is not plain. */
function lineOf(row: JsonObject, names: readonly string[]): string {
  let line = '';
  for (let column = 0; column < names.length; column++) {
    const value = row[names[column]] ?? '';
    if (typeof value === 'object' || (typeof value === 'string' && /[\r\n]/.test(value))) return '';
    line += column > 0 ? DELIMITER + value : value;
  }
  return line;
}

/** Rows of a classic puzzle, its solution and short texts go the way of a table's plain rows, at a third of the cost. */
export class PlainParquetRows {
  private readonly collector: Collector;
  private readonly names: readonly string[];
  private readonly plain: PlainRow;

  /** `roles` are places among `names`, and the rest of those are the file's carried columns. */
  constructor(collector: Collector, records: FieldRecords, names: readonly string[], roles: Roles) {
    const spans = names.map((name, start) => ({ name, start, width: 1 }));
    const carried = [...names.keys()].filter((place) => records.isCarried(place, roles));
    this.collector = collector;
    this.names = names;
    this.plain = new PlainRow(DELIMITER, { width: names.length, spans, roles }, carried);
  }

  /** Takes the rows that are plain, and hands each of the others to `readRow`. */
  read(rows: JsonObject[], firstLine: number, readRow: (row: JsonObject, line: number) => void): void {
    const { collector, plain } = this;
    const bytes = Buffer.from(`${rows.map((row) => lineOf(row, this.names)).join('\n')}\n`);
    const view = viewOf(bytes);
    for (let row = 0, at = 0; row < rows.length; ) {
      const packed = plain.pack(view, at, collector.plainRoom(plain.carriedCount));
      if (packed) collector.addPlainRows(packed, firstLine + row);
      else readRow(rows[row], firstLine + row);
      row += packed?.count ?? 1;
      at = packed?.end ?? bytes.indexOf(NEWLINE, at) + 1;
    }
  }
}
