// A workbook's sheet is a table of puzzles, or grids drawn in its cells.

import { LARGEST } from '../puzzle/shape.js';
import type { Collector } from './collector.js';
import { FormatError } from './format-error.js';
import { invalidOption } from './options.js';
import { findLayout } from './table/layout.js';
import { SAMPLE_ROWS } from './table/reader.js';
import { isRemark, Table } from './table/table.js';
import { TextReader } from './text-reader.js';
import type { Sheet, SheetRow } from './workbook.js';

/** A sheet leaves out its empty rows and cells, which may be a grid's blanks. Those far from any value are none. */
async function* filledOut({ width, batches }: Sheet): AsyncGenerator<SheetRow[]> {
  const padded = (cells: string[]): string[] =>
    cells.concat(Array(Math.max(width - cells.length, 0)).fill(''));
  // No drawn grids are wider, and a table has no use for its empty rows.
  const empty = padded([]).slice(0, 5 * LARGEST);
  const emptyRows = (from: number, to: number): SheetRow[] =>
    Array.from({ length: Math.min(to - from, LARGEST) }, (_, at) => ({
      line: Math.max(from, to - LARGEST) + at,
      cells: empty,
    }));
  let next = 1;
  for await (const rows of batches) {
    for (let start = 0; start < rows.length; start += 64) {
      yield rows.slice(start, start + 64).flatMap(({ line, cells }) => {
        const above = emptyRows(next, line);
        next = line + 1;
        return [...above, { line, cells: padded(cells) }];
      });
    }
  }
}

export async function startSheet(
  sheet: Sheet,
  collector: Collector,
): Promise<{ format(): string; steps: AsyncGenerator<void> }> {
  const { options } = collector;
  const { format } = options;
  if (format && !['table', 'lines', 'grids'].includes(format))
    throw invalidOption(`--format is ${format}, but the file is a workbook`);
  const batches = filledOut(sheet);
  const head: SheetRow[] = [];
  for (let batch = await batches.next(); !batch.done; batch = await batches.next())
    if (head.push(...batch.value) > 2 * SAMPLE_ROWS) break;
  if (head.length === 0) throw new FormatError('empty_file', 'the file is empty');
  const sample = head.map(({ cells }) => (isRemark(cells.join()) ? [cells.join()] : cells));
  const layout = (format ?? 'table') === 'table' ? findLayout(sample, options) : undefined;
  if (!layout && format === 'table')
    throw invalidOption('--format is table, but no column of the file holds grids');
  if (!layout) collector.fieldNames.refuseUnknown();
  const reader = layout ? new Table(collector, layout) : new TextReader(collector, sample);
  const read = ({ cells, line }: SheetRow): void =>
    reader instanceof Table ? reader.add(cells, line, cells.join()) : reader.readLine(cells, line);

  async function* steps(): AsyncGenerator<void> {
    // Rows may share one long text, so that the head alone makes many chunks.
    for (const row of head.splice(0)) yield read(row);
    for await (const rows of batches) yield rows.forEach(read);
    reader.end();
    collector.end();
  }
  return { format: () => (reader instanceof Table ? 'table' : reader.format), steps: steps() };
}
