// An .xlsx workbook becomes the CSV that its sheet would be saved as, so a table or a drawn grid reads as it does there.

import { SaxesParser } from 'saxes';
import { FormatError } from '../format-error.js';
import { MAX_DEPTH, MAX_RECORD_BYTES, nestedTooDeeply, recordTooLarge, sizeText } from '../limits.js';
import { unsupportedFile } from './signatures.js';
import type { Bytes } from './source.js';

const SHEET = /^xl\/worksheets\/[^/]+\.xml$/;
const SHARED_STRINGS = 'xl/sharedStrings.xml';

/** Excel's own limits. */
const [MAX_ROWS, MAX_COLUMNS] = [2 ** 20, 2 ** 14];
const MAX_STRINGS_BYTES = 2 ** 28;
/** About what a string takes beside its characters. */
const STRING_BYTES = 32;

interface Handlers {
  open(name: string, attributes: Record<string, string>): void;
  /** `text` is that of the cell or the string that has just ended, if one has. */
  close(name: string, text: string): void;
}

/** Parses a part of the workbook, and pauses after each piece. A `holder`'s text is that of its `v` or its `t`s. */
async function* parse(bytes: Bytes, holder: string, { open, close }: Handlers): AsyncGenerator<void> {
  const [parser, decoder] = [new SaxesParser(), new TextDecoder('utf-8', { fatal: true })];
  const path: string[] = [];
  let [text, start] = ['', 0];
  parser.on('opentag', (tag) => {
    const name = tag.name.slice(tag.name.indexOf(':') + 1);
    if (path.push(name) > MAX_DEPTH) throw nestedTooDeeply();
    if (name === holder || !path.includes(holder)) [text, start] = ['', parser.position];
    open(name, tag.attributes);
  });
  parser.on('text', (more) => {
    const name = path.at(-1);
    // `rPh` holds a hint at pronunciation.
    if (name === 'v' || (name === 't' && path.at(-2) !== 'rPh')) text += more;
  });
  parser.on('closetag', () => close(path.pop() as string, text));
  for await (const piece of bytes) {
    parser.write(decoder.decode(piece, { stream: true }));
    if (parser.position - start > MAX_RECORD_BYTES) throw recordTooLarge('a cell');
    yield;
  }
  parser.close();
}

async function sharedStrings(bytes: Bytes): Promise<string[]> {
  const strings: string[] = [];
  let size = 0;
  const close = (name: string, text: string): void => {
    if (name !== 'si') return;
    strings.push(text);
    size += text.length + STRING_BYTES;
    if (size <= MAX_STRINGS_BYTES) return;
    const message = `the workbook's text is over the limit of ${sizeText(MAX_STRINGS_BYTES)}; save it as CSV`;
    throw new FormatError('file_too_large', message);
  };
  for await (const _ of parse(bytes, 'si', { open: () => {}, close }));
  return strings;
}

/** `A` is 0, and `AA` is 26. */
function columnOf(reference: string): number {
  return (
    [...reference.replace(/\d+$/, '')].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1
  );
}

/** The rows that hold a value, each with its number. */
async function* rowsOf(bytes: Bytes, strings: string[]): AsyncGenerator<[number, string[]]> {
  const rows: [number, string[]][] = [];
  let [row, column, type, length] = [0, -1, '', 0];
  let cells: string[] = [];
  const open: Handlers['open'] = (name, { r, t = '' }) => {
    if (name === 'row') [row, column, cells, length] = [r ? Number(r) : row + 1, -1, [], 0];
    else if (name === 'c') [column, type] = [r ? columnOf(r) : column + 1, t];
    if (!(row <= MAX_ROWS && column < MAX_COLUMNS)) throw new Error('a cell lies outside the sheet');
  };
  const close: Handlers['close'] = (name, text) => {
    if (name === 'row' && cells.length > 0) rows.push([row, cells]);
    if (name !== 'c' || text === '') return;
    const value = type === 's' ? strings[Number(text)] : type === 'b' ? String(text === '1') : text;
    if (value === undefined) throw new Error("a cell's text is missing");
    length += value.length;
    if (length > MAX_RECORD_BYTES) throw recordTooLarge(`row ${row}`);
    // The workbook writes a control character as `_x000D_`.
    if (value !== '')
      cells[column] = value.replace(/_x([\dA-F]{4})_/g, (_, code) =>
        String.fromCharCode(Number(`0x${code}`)),
      );
  };
  for await (const _ of parse(bytes, 'c', { open, close })) yield* rows.splice(0);
}

function csvField(text = ''): string {
  return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** The one sheet that holds values, as CSV. `read` gives a part of the workbook by its name. */
export async function* sheetAsCsv(parts: string[], read: (part: string) => Bytes): Bytes {
  const strings = parts.includes(SHARED_STRINGS) ? await sharedStrings(read(SHARED_STRINGS)) : [];
  // A row's last cells may be blanks of a grid, so the width has to be known before the first row is written.
  let [sheet, width] = ['', 0];
  for (const part of parts.filter((name) => SHEET.test(name))) {
    for await (const [, cells] of rowsOf(read(part), strings)) {
      if (sheet && sheet !== part) throw unsupportedFile('a workbook of several sheets; save one as CSV');
      [sheet, width] = [part, Math.max(width, cells.length)];
    }
  }
  if (!sheet) return;
  let [text, written] = ['', 0];
  for await (const [row, cells] of rowsOf(read(sheet), strings)) {
    do {
      const fields = ++written < row ? [] : cells;
      text += `${Array.from({ length: width }, (_, column) => csvField(fields[column])).join()}\n`;
      if (text.length < 2 ** 16) continue;
      yield Buffer.from(text);
      text = '';
    } while (written < row);
  }
  yield Buffer.from(text);
}
