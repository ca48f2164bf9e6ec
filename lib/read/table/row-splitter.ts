import Papa from 'papaparse';
import { entryIn } from '../../notation/value.js';
import { CELLS } from '../../puzzle/classic.js';
import { isWhole } from '../fields/field.js';
import { MAX_COLUMNS, MAX_RECORD_BYTES, recordTooLarge } from '../limits.js';

type OnRow = (fields: string[], line: number, text: string) => void;

/** Those of a 4×4 grid. */
const FEWEST_CELLS = 16;

/** Room for some grids with a field for each cell, and for more columns than results can carry. */
const MAX_FIELDS = 4 * MAX_COLUMNS;

function countQuotes(text: string): number {
  let count = 0;
  for (let at = text.indexOf('"'); at >= 0; at = text.indexOf('"', at + 1)) count++;
  return count;
}

/** The fields of a line whose quotes are in order. Papa compiles a pattern for each line, which slows a file by a fifth. */
function wellQuoted(text: string, delimiter: string): string[] | undefined {
  const fields: string[] = [];
  for (let start = 0, end = 0; start <= text.length && fields.length < MAX_FIELDS; start = end + 1) {
    if (text[start] !== '"') {
      end = text.indexOf(delimiter, start);
      if (end < 0) end = text.length;
      fields.push(text.slice(start, end));
      if (fields[fields.length - 1].includes('"')) return undefined;
      continue;
    }
    let field = '';
    for (
      end = text.indexOf('"', ++start);
      end >= 0 && text[end + 1] === '"';
      end = text.indexOf('"', start)
    ) {
      field += text.slice(start, end + 1);
      start = end + 2;
    }
    if (end < 0 || (text[++end] ?? delimiter) !== delimiter) return undefined;
    fields.push(field + text.slice(start, end - 1));
  }
  return fields;
}

/** Joins a table's lines into rows. A quote that never closes properly spoils its own line and no other. */
export class RowSplitter {
  private readonly delimiter: string;
  private readonly parser: Papa.Parser;
  private readonly onRow: OnRow;
  /** The lines of a row whose quoted field is still open. */
  private open: string[] = [];
  /** The first fields of its first line. */
  private opening: string[] = [];
  private openLine = 0;
  private openLength = 0;
  /** How many fields the last line without quotes had. */
  private width = 0;

  constructor(delimiter: string, onRow: OnRow) {
    this.delimiter = delimiter;
    this.parser = new Papa.Parser({ delimiter, newline: '\n' });
    this.onRow = onRow;
  }

  get idle(): boolean {
    return this.open.length === 0;
  }

  add(text: string, line: number): void {
    if (this.open.length > 0 && this.startsRow(text)) this.reject();
    if (this.open.length > 0) {
      this.open.push(text);
      this.openLength += text.length + 1;
      if (this.openLength > MAX_RECORD_BYTES)
        throw recordTooLarge(`the quoted field at line ${this.openLine}`);
      if (countQuotes(text) % 2 === 1) this.close();
    } else if (!text.includes('"')) {
      const fields = text.split(this.delimiter, MAX_FIELDS);
      this.width = fields.length;
      this.onRow(fields, line, text);
    } else {
      const fields = wellQuoted(text, this.delimiter);
      if (fields) this.onRow(fields, line, text);
      else this.addOddlyQuoted(text, line);
    }
  }

  private addOddlyQuoted(text: string, line: number): void {
    const { data, errors } = this.parse(text);
    if (countQuotes(text) % 2 === 1 && errors[0]?.code === 'MissingQuotes') {
      [this.open, this.openLine, this.openLength] = [[text], line, text.length];
      this.opening = text.split(this.delimiter, 100);
    } else {
      this.onRow((errors.length > 0 ? text.split(this.delimiter) : data[0]).slice(0, MAX_FIELDS), line, text);
    }
  }

  end(): void {
    while (this.open.length > 0) this.reject();
  }

  /** Whether a line has a field for each cell, or a grid in the same field, like the line that opened the quote, and so is a row too. */
  private startsRow(text: string): boolean {
    const fields = text.split(this.delimiter, 100);
    const { opening } = this;
    if (fields.length >= CELLS && opening.length >= CELLS) return true;
    if (fields.length === opening.length && fields.length === this.width && fields.length >= FEWEST_CELLS)
      return true;
    const holdsGrid = (row: string[], start: number): boolean =>
      isWhole(entryIn(row[start]?.replace(/^"/, '')));
    return (
      fields.length > 1 && fields.some((_, column) => holdsGrid(fields, column) && holdsGrid(opening, column))
    );
  }

  private parse(text: string): Papa.ParseResult<string[]> {
    const result: Papa.ParseResult<string[]> = this.parser.parse(text, 0, false);
    if (!result.data[0].some((field) => field.startsWith(' "'))) return result;
    // Hand-written tables put a space after the delimiter, which makes the quote plain text.
    return this.parser.parse(text.replaceAll(`${this.delimiter} "`, `${this.delimiter}"`), 0, false);
  }

  private close(): void {
    const text = this.open.join('\n');
    const { data, errors } = this.parse(text);
    if (errors.length === 0 && data.length === 1) {
      this.open = [];
      this.onRow(data[0].slice(0, MAX_FIELDS), this.openLine, text);
    } else {
      this.reject();
    }
  }

  /** Takes the opening quote for plain text, and reads the lines after it afresh. */
  private reject(): void {
    const [[first, ...rest], line] = [this.open, this.openLine];
    this.open = [];
    this.onRow(first.split(this.delimiter, MAX_FIELDS), line, first);
    for (const [index, text] of rest.entries()) this.add(text, line + 1 + index);
  }
}
