import { findCode } from '../../notation/programs/find.js';
import { sizingOf } from '../../notation/sizing.js';
import { plainRow } from '../../notation/text/row.js';
import { survey } from '../../notation/text/survey.js';
import type { Collector } from '../collector.js';
import { LineReader } from '../line-reader.js';
import type { Reader } from '../record.js';
import { findLayout, type TableLayout } from './layout.js';
import { PlainRow } from './plain-row.js';
import { RowSplitter } from './row-splitter.js';
import type { TableRow } from './spans.js';
import { isRemark, showsGrid, Table } from './table.js';

const DELIMITERS = [',', ';', '\t', '|'];
export const SAMPLE_ROWS = 400;

/** A table as text, whose fields are parted by one delimiter. */
class CsvReader extends LineReader {
  readonly format = 'table';
  private readonly collector: Collector;
  private readonly delimiter: string;
  private readonly table: Table;
  private readonly splitter: RowSplitter;
  private readonly plain: PlainRow;

  constructor(collector: Collector, delimiter: string, layout: TableLayout) {
    super();
    const table = new Table(collector, layout);
    this.collector = collector;
    this.delimiter = delimiter;
    this.table = table;
    this.splitter = new RowSplitter(delimiter, (fields, line, text) => table.add(fields, line, text));
    this.plain = new PlainRow(delimiter, layout, table.carried);
  }

  protected override readPlainLines(bytes: DataView, start: number): number {
    const { collector, plain, table } = this;
    // The first puzzle shows the columns.
    if (!this.splitter.idle || collector.puzzles === 0 || !table.idle) return start;
    const rows = plain.pack(bytes, start, collector.plainRoom(plain.carriedCount, table.terms.doubts));
    if (!rows) return start;
    collector.addPlainRows(rows, this.nextLine, table.terms.doubts);
    this.nextLine += rows.count;
    return rows.end;
  }

  protected override get inField(): boolean {
    return !this.splitter.idle;
  }

  protected readLine(text: string, line: number): void {
    this.splitter.add(text, line);
    // Rows above the first record are counted, so none of those may be skipped.
    if (this.collector.records > 0) this.filler = this.delimiter.charCodeAt(0);
  }

  protected finish(): void {
    this.splitter.end();
    this.table.end();
  }
}

function isBetter(layout: TableLayout, other: TableLayout): boolean {
  return (
    (layout.readable - other.readable || layout.support - other.support || layout.width - other.width) > 0
  );
}

/** Delimiters may also be those of a link, or of a larger grid whose rows look like grids. */
function isPlainText(lines: string[], { header, support, size }: TableLayout): boolean {
  const isNamed = header?.some((name) => /[a-z]{3}/i.test(name));
  if (!isNamed && size && size < 6 && survey(lines, {}, false).sizing.size === size * size) return true;
  const drawn = lines.filter((line) => plainRow(line, sizingOf(9))).length / 9;
  return (
    !header && (support * 2 <= lines.filter(showsGrid).length + drawn || (!size && lines.some(findCode)))
  );
}

/** A reader for the file if it is a table: if most of the lines that show a grid have it in a column. */
export function tableReader(lines: string[], collector: Collector): Reader | undefined {
  const { options } = collector;
  const sample = lines.slice(0, Math.max(lines.findIndex(showsGrid), 0) + SAMPLE_ROWS);
  let best: { delimiter: string; layout: TableLayout } | undefined;
  // Lines with spaces are plain text, unless the user speaks of their fields.
  for (const delimiter of (options.puzzleField ?? options.checkField) ? [...DELIMITERS, ' '] : DELIMITERS) {
    if (delimiter !== ',' && !sample.some((text) => text.includes(delimiter))) continue;
    const rows: TableRow[] = [];
    const splitter = new RowSplitter(delimiter, (fields, _, text) =>
      rows.push(isRemark(text) ? [text] : fields),
    );
    for (const [index, text] of sample.entries()) splitter.add(text, index + 1);
    splitter.end();
    const layout = findLayout(rows, options, delimiter === '|');
    if (layout && (!best || isBetter(layout, best.layout))) best = { delimiter, layout };
  }
  if (!best || (!options.format && isPlainText(sample, best.layout))) return undefined;
  return new CsvReader(collector, best.delimiter, best.layout);
}
