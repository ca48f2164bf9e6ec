import { type GridOrDamage, isComplete } from '../../notation/reading.js';
import { extraRuleIn, mayNameVariant } from '../../notation/rule-words.js';
import { findGrids } from '../../notation/text/find.js';
import { CELLS } from '../../puzzle/classic.js';
import type { Collector } from '../collector.js';
import { damage, type Field, isFilled, isWhole } from '../fields/field.js';
import { FieldRecords } from '../fields/records.js';
import type { Roles } from '../fields/roles.js';
import { LineReader } from '../line-reader.js';
import type { Reader } from '../record.js';
import { columnName, findLayout, type TableLayout } from './layout.js';
import { PlainRow } from './plain-row.js';
import { RowSplitter } from './row-splitter.js';
import { cellsAt, gridAt, type Span } from './spans.js';

const DELIMITERS = [',', ';', '\t', '|'];
const SAMPLE_ROWS = 400;

/** `#12` is an id, `#N/A` a value and `# id,puzzle` a header, but `# ` before a row comments it out. */
function isRemark(text: string): boolean {
  return text[0] === '#' && /^#(?: .*[\d.]{20}|[\d.]{81}|[^,;\t|]*$)/.test(text);
}

/** Tables with a grid in one field of each row, or in a field for each cell. */
class TableReader extends LineReader {
  readonly format = 'table';
  private readonly collector: Collector;
  private readonly layout: TableLayout;
  private readonly splitter: RowSplitter;
  private readonly plain: PlainRow;
  private readonly records: FieldRecords;
  /** The layout's fields, and those of any longer row since. */
  private readonly spans: (Span & { name: string })[];
  private readonly taken: Set<string>;
  private rows = 0;
  private title?: Field[];

  constructor(collector: Collector, delimiter: string, layout: TableLayout) {
    super();
    const { header, spans, roles } = layout;
    this.collector = collector;
    this.layout = layout;
    this.records = new FieldRecords(collector);
    this.splitter = new RowSplitter(delimiter, (fields, line, text) => this.readRow(fields, line, text));
    this.spans = [...spans];
    this.taken = new Set(spans.map(({ name }) => name));
    const carried = [...spans.keys()].filter((place) => this.records.isCarried(place, roles));
    this.plain = new PlainRow(delimiter, layout, carried);
    const named = carried.filter((place) => spans[place].start <= (header?.findLastIndex(Boolean) ?? -1));
    for (const { name } of spans) collector.fieldNames.add(name);
    collector.fieldNames.refuseUnknown();
    collector.checkedField = spans[roles.checked]?.name;
    collector.declare(
      named.map((place) => spans[place].name),
      roles.checked >= 0,
    );
  }

  protected override readPlainLines(bytes: DataView, start: number): number {
    const { collector, plain } = this;
    // The first puzzle shows the columns.
    if (!this.splitter.idle || collector.puzzles === 0 || this.title) return start;
    const rows = plain.pack(bytes, start, collector.plainRoom(plain.carriedCount));
    if (!rows) return start;
    collector.addPlainRows(rows, this.nextLine);
    this.nextLine += rows.count;
    return rows.end;
  }

  protected override get inField(): boolean {
    return !this.splitter.idle;
  }

  protected readLine(text: string, line: number): void {
    this.splitter.add(text, line);
  }

  protected finish(): void {
    this.splitter.end();
  }

  private readRow(row: string[], line: number, text: string): void {
    const { layout } = this;
    const inPreamble = this.rows++ < layout.preamble;
    const grid = inPreamble || isRemark(text) ? undefined : gridAt(row, this.spans[layout.roles.puzzle]);
    if (!isWhole(grid)) {
      if (row.every((field) => field.trim() === '')) return;
      if (layout.header && this.rows === layout.preamble) {
        for (const name of this.collector.columns.carried) this.collector.written(name, line);
        return;
      }
      if (inPreamble || this.isText(row, text)) {
        this.passOver(row, line, text);
        return;
      }
    }
    const fields = this.fieldsOf(row);
    const roles = this.rolesOf(fields);
    const moved = row.length !== layout.width && this.hasMoved(row, grid);
    fields[roles.puzzle].grid = moved
      ? damage(`the row has ${row.length} fields where the table has ${layout.width}`, text)
      : grid;
    const checked: Field | undefined = fields[roles.checked];
    if (checked) checked.grid = gridAt(row, this.spans[roles.checked]);
    this.records.add(line, fields, roles, this.title);
  }

  /** A title or a comment that states rules holds for the rows below it. */
  private passOver(row: string[], line: number, text: string): void {
    const { notes, options } = this.collector;
    notes.add('text', line, text);
    if (options.rules) return;
    const words = extraRuleIn(text);
    if (words) this.title = [{ name: 'title', value: `line ${line} says "${words}"` }];
    else if (mayNameVariant(row.join(' '))) notes.add('variant', line, text);
  }

  /** A row's fields, up to the puzzle or the last that is filled. */
  private fieldsOf(row: string[]): Field[] {
    const { spans, layout } = this;
    let count = row.length;
    while (row[count - 1] === '') count--;
    const last = spans[spans.length - 1];
    for (let start = last.start + last.width; start < count; start++)
      spans.push({ start, width: 1, name: columnName(layout.header, start, this.taken) });
    const fields: Field[] = [];
    for (const span of spans) {
      const { start, width, name, size = 0 } = span;
      if (start >= count && fields.length > layout.roles.puzzle) break;
      const cells = width > 1 && fields.length !== layout.roles.puzzle;
      fields.push({
        name,
        value: cells
          ? cellsAt(row, span)
              .map((cell) => cell || '.')
              .join(size > 9 ? ' ' : '')
          : (row[start] ?? ''),
        grid: undefined,
      });
    }
    return fields;
  }

  /** Solutions may first appear far down, in a column that was empty or missing until then. */
  private rolesOf(fields: Field[]): Roles {
    const { roles } = this.layout;
    if (roles.checked >= 0) return roles;
    const checked = fields.findIndex(
      ({ value }, place) =>
        place !== roles.puzzle && (value as string).length === CELLS && isComplete(value as string),
    );
    return checked < 0 ? roles : { ...roles, checked };
  }

  /** Whether a row without a puzzle is a comment, a footer or the header again. */
  private isText(fields: string[], text: string): boolean {
    const { header, width } = this.layout;
    if (isRemark(text) || /^[-:|+,;\s]+$/.test(text)) return true;
    if (header && fields.every((field, column) => field.trim() === header[column])) return true;
    const short = fields.length === 1 || fields.length * 2 < width;
    const total = fields.some((field) => /^(?:grand )?total$/i.test(field));
    return (total || (short && !/^[\d.]+$/.test(fields[0]))) && findGrids(text).length === 0;
  }

  /** With a field too many or too few, cells have shifted, or a solution stands in the puzzle's place. */
  private hasMoved(fields: string[], found: GridOrDamage | undefined): boolean {
    const { spans, roles, width } = this.layout;
    if (spans[roles.puzzle].width > 1) return fields.length < width || fields.slice(width).some(Boolean);
    return found === undefined || (roles.checked >= 0 && isFilled(found));
  }
}

function isBetter(layout: TableLayout, other: TableLayout): boolean {
  return (
    (layout.readable - other.readable || layout.support - other.support || layout.width - other.width) > 0
  );
}

/** A reader for the file if it is a table: if most of the lines that show a grid have it in a column. */
export function tableReader(lines: string[], collector: Collector): Reader | undefined {
  const first = lines.findIndex((text) => findGrids(text).length > 0);
  const sample = lines.slice(0, Math.max(first, 0) + SAMPLE_ROWS);
  let best: { delimiter: string; layout: TableLayout } | undefined;
  // Lines with spaces are plain text, unless the user speaks of their fields.
  const { puzzleField, checkField } = collector.options;
  for (const delimiter of (puzzleField ?? checkField) ? [...DELIMITERS, ' '] : DELIMITERS) {
    if (delimiter !== ',' && !sample.some((text) => text.includes(delimiter))) continue;
    const rows: string[][] = [];
    const splitter = new RowSplitter(delimiter, (fields, _, text) =>
      rows.push(isRemark(text) ? [text] : fields),
    );
    for (const [index, text] of sample.entries()) splitter.add(text, index + 1);
    splitter.end();
    const layout = findLayout(rows, delimiter, collector.options);
    if (layout && (!best || isBetter(layout, best.layout))) best = { delimiter, layout };
  }
  const withGrids = sample.filter((text) => findGrids(text).length > 0).length;
  if (!best || (best.layout.support * 2 <= withGrids && !best.layout.header && !collector.options.format))
    return undefined;
  return new TableReader(collector, best.delimiter, best.layout);
}
