import { joinDoubts } from '../../notation/doubts/doubt.js';
import type { Entry } from '../../notation/entry.js';
import { sizingOf } from '../../notation/sizing.js';
import { isComplete, isRegionMap } from '../../notation/square.js';
import { gridsOnLine } from '../../notation/text/on-line.js';
import { Prose } from '../../notation/text/prose.js';
import { CELLS } from '../../puzzle/classic.js';
import type { Collector } from '../collector.js';
import { damaged, type Field, isWhole } from '../fields/field.js';
import { FieldRecords } from '../fields/records.js';
import type { Roles } from '../fields/roles.js';
import { NO_TERMS, type Terms, withDoubts, withName } from '../fields/terms.js';
import { type Column, columnName, type TableLayout } from './layout.js';
import { entryAt, type TableRow, valueAt } from './spans.js';

/** `#12` is an id, `#N/A` a value and `# id,puzzle` a header, but `# ` before a row comments it out. */
export function isRemark(text: string): boolean {
  return text[0] === '#' && /^#(?: .*[\d.]{20}|[\d.]{81}|[^,;\t|]*$)/.test(text);
}

export function showsGrid(text: string): boolean {
  return gridsOnLine(text, sizingOf(9)).length > 0;
}

/** Makes records of a table's rows, which have a grid in one field, or in a field for each cell. */
export class Table {
  /** The places of the user's own columns. */
  readonly carried: number[];
  /** What the titles and comments so far say of the rows below them. */
  terms: Terms;
  private readonly collector: Collector;
  private readonly layout: TableLayout;
  private readonly records: FieldRecords;
  /** The layout's, and those of any longer row since. */
  private readonly columns: Column[];
  private readonly taken: Set<string>;
  private readonly prose = new Prose();
  private width: number;
  private rows = 0;

  constructor(collector: Collector, layout: TableLayout) {
    const { header, columns, roles } = layout;
    this.collector = collector;
    this.layout = layout;
    this.records = new FieldRecords(collector);
    this.columns = [...columns];
    this.width = columns.reduce((most, { span }) => Math.max(most, ...span), 0) + 1;
    this.terms = withName(NO_TERMS, columns[roles.puzzle].name);
    this.taken = new Set(columns.map(({ name }) => name));
    this.carried = [...columns.keys()].filter((place) => this.records.isCarried(place, roles));
    const named = this.carried.filter(
      (place) => columns[place].span[0] <= (header?.findLastIndex(Boolean) ?? -1),
    );
    for (const { name } of columns) collector.fieldNames.add(name);
    collector.fieldNames.refuseUnknown();
    collector.checkedField = columns[roles.checked]?.name;
    collector.declare(
      named.map((place) => columns[place].name),
      roles.checked >= 0,
    );
  }

  /** Whether a row of puzzles has been read since the last text. */
  get idle(): boolean {
    return this.prose.label === '';
  }

  /** `text` is the row as the file has it. */
  add(row: TableRow, line: number, text: string): void {
    const { layout, collector } = this;
    const inPreamble = this.rows++ < layout.preamble;
    const entry =
      inPreamble || isRemark(text) ? undefined : entryAt(row, this.columns[layout.roles.puzzle].span);
    if (!isWhole(entry)) {
      if (row.every((field) => field.trim() === '')) return;
      if (layout.header && this.rows === layout.preamble) {
        for (const name of collector.columns.carried) collector.written(name, line);
        return;
      }
      if (inPreamble || this.isText(row, text)) {
        collector.notes.add('text', line, text);
        if (!this.isHeader(row)) this.prose.read(row.join(' '), line);
        return;
      }
    }
    if (!this.idle) {
      this.prose.passGrid(line, -9);
      this.terms = withDoubts(
        withName(NO_TERMS, this.columns[layout.roles.puzzle].name),
        this.prose.standing,
      );
    }
    const fields = this.fieldsOf(row);
    const roles = this.rolesOf(fields);
    const hasMoved = row.length !== layout.width && this.hasMoved(row, entry);
    fields[roles.puzzle].entry = hasMoved
      ? damaged(`the row has ${row.length} fields where the table has ${layout.width}`, text)
      : entry;
    if (fields[roles.checked]) fields[roles.checked].entry = entryAt(row, this.columns[roles.checked].span);
    this.records.add(line, fields, roles, this.terms);
  }

  /** A footer may speak of all the rows. */
  end(): void {
    this.collector.doubtAll(joinDoubts(this.prose.fresh, this.prose.loose));
  }

  /** A row's fields, up to the puzzle or the last that is filled. */
  private fieldsOf(row: TableRow): Field[] {
    const { columns, layout } = this;
    let count = row.length;
    while (row[count - 1] === '') count--;
    for (; this.width < count; this.width++)
      columns.push({ name: columnName(layout.header, this.width, this.taken), span: [this.width] });
    const fields: Field[] = [];
    for (const { name, span } of columns) {
      if (span[0] >= count && fields.length > layout.roles.puzzle) break;
      const isRead = span.length > 1 && fields.length === layout.roles.puzzle;
      fields.push({ name, value: isRead ? '' : valueAt(row, span), entry: undefined });
    }
    return fields;
  }

  /** Solutions may first appear far down, in a column that was empty or missing until then. */
  private rolesOf(fields: Field[]): Roles {
    const { roles } = this.layout;
    if (roles.checked >= 0) return roles;
    const checked = fields.findIndex(
      ({ value }, place) =>
        place !== roles.puzzle &&
        (value as string).length === CELLS &&
        /^[1-9]+$/.test(value as string) &&
        !isRegionMap(value as string),
    );
    return checked < 0 ? roles : { ...roles, checked };
  }

  private isHeader(row: TableRow): boolean {
    return row.every((field, column) => field.trim() === this.layout.header?.[column]);
  }

  /** Whether a row without a puzzle is a comment, a footer or the header again. */
  private isText(row: TableRow, text: string): boolean {
    if (isRemark(text) || /^[-:|+,;\s]+$/.test(text) || this.isHeader(row)) return true;
    const short = row.length === 1 || row.length * 2 < this.layout.width;
    const total = row.some((field) => /^(?:grand )?total$/i.test(field));
    return (total || (short && !/^[\d.]+$/.test(row[0]))) && !showsGrid(text);
  }

  /** With a field too many or too few, cells have shifted, or a solution stands in the puzzle's place. */
  private hasMoved(row: TableRow, entry: Entry | undefined): boolean {
    const { columns, roles, width } = this.layout;
    if (columns[roles.puzzle].span.length > 1) return row.length < width || row.slice(width).some(Boolean);
    return entry === undefined || (roles.checked >= 0 && isComplete(entry.grid));
  }
}
