// The rows of an .xlsx workbook's one sheet.

import { SaxesParser } from 'saxes';
import { asDamage } from './bytes/damage.js';
import { unsupportedFile } from './bytes/signatures.js';
import type { Bytes } from './bytes/source.js';
import { FormatError } from './format-error.js';
import {
  fileTooLarge,
  MAX_DEPTH,
  MAX_RECORD_BYTES,
  nestedTooDeeply,
  recordTooLarge,
  type SizeLimits,
  sizeText,
} from './limits.js';

export interface SheetRow {
  line: number;
  /** Up to the last that is filled. */
  cells: string[];
}

export interface Sheet {
  /** That of the widest row. A row's last cells may be blanks of a grid, so a reader has to know it from the start. */
  width: number;
  /** The rows that hold a value. A batch has about 1 MiB of text and cells. */
  batches: AsyncGenerator<SheetRow[]>;
}

/** Each part of a workbook by its name, to be read any number of times. */
export type Parts = Map<string, () => Bytes>;

const SHEET = /^xl\/worksheets\/[^/]+\.xml$/;
const SHARED_STRINGS = 'xl/sharedStrings.xml';

/** Excel's own limits. */
const [LAST_ROW, LAST_COLUMN] = [2 ** 20, 2 ** 14 - 1];
/** Room for a puzzle and its solution of 25×25, with a column for each cell. */
const MAX_WIDTH = 2000;
/** More unused columns in a run are left out. So many keep what follows from being taken for a cell of a grid. */
const WIDEST_GAP = 81;
/** About what a string takes beside its characters. */
const STRING_BYTES = 32;

type OnOpen = (name: string, attributes: Record<string, string>) => void;
/** `text` is that of the cell or the string that has just ended, if one has. */
type OnClose = (name: string, text: string) => void;

/** Parses a part of the workbook, and pauses after each piece. A `holder`'s text is that of its `v` or its `t`s. */
async function* parse(bytes: Bytes, holder: string, close: OnClose, open?: OnOpen): AsyncGenerator<void> {
  const [parser, decoder] = [new SaxesParser(), new TextDecoder('utf-8', { fatal: true })];
  const path: string[] = [];
  let [text, start] = ['', 0];
  parser.on('opentag', (tag) => {
    const name = tag.name.slice(tag.name.indexOf(':') + 1);
    if (path.push(name) > MAX_DEPTH) throw nestedTooDeeply();
    if (name === holder || !path.includes(holder)) [text, start] = ['', parser.position];
    open?.(name, tag.attributes);
  });
  parser.on('text', (more) => {
    const name = path.at(-1);
    // `rPh` holds a hint at pronunciation, and a control character is written as `_x000D_`.
    if (name === 'v' || (name === 't' && path.at(-2) !== 'rPh'))
      text += more.replace(/_x([\dA-F]{4})_/g, (_, code) => String.fromCharCode(Number(`0x${code}`)));
  });
  parser.on('closetag', () => close(path.pop() as string, text));
  try {
    for await (const piece of bytes) {
      parser.write(decoder.decode(piece, { stream: true }));
      if (parser.position - start > MAX_RECORD_BYTES) throw recordTooLarge('a cell');
      yield;
    }
    parser.close();
  } catch (error) {
    throw asDamage('workbook', error);
  }
}

async function sharedStrings(bytes: Bytes | undefined, limit: number): Promise<string[]> {
  const strings: string[] = [];
  let size = 0;
  const close: OnClose = (name, text) => {
    if (name !== 'si') return;
    strings.push(text);
    size += text.length + STRING_BYTES;
    if (size > limit) throw tooLarge(`text is over the limit of ${sizeText(limit)}`);
  };
  if (bytes) for await (const _ of parse(bytes, 'si', close));
  return strings;
}

function tooLarge(what: string): FormatError {
  return new FormatError('file_too_large', `the workbook's ${what}; save it as CSV`);
}

/** `A` is 0, and `AA` is 26. */
function columnOf(reference: string): number {
  return (
    [...reference.replace(/\d.*/s, '')].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1
  );
}

/** A row as it is stored: only its filled cells, which hold `size` characters. */
interface StoredRow {
  line: number;
  filled: [column: number, value: string][];
  size: number;
}

async function* storedRows(bytes: Bytes, strings: string[]): AsyncGenerator<StoredRow[]> {
  const rows: StoredRow[] = [];
  let row: StoredRow = { line: 0, filled: [], size: 0 };
  let [column, type] = [-1, ''];
  const open: OnOpen = (name, { r, t = '' }) => {
    if (name === 'row') [row, column] = [{ line: r ? Number(r) : row.line + 1, filled: [], size: 0 }, -1];
    else if (name === 'c') [column, type] = [r ? columnOf(r) : column + 1, t];
    if (!(row.line <= LAST_ROW && column <= LAST_COLUMN)) throw new Error('a cell lies outside the sheet');
  };
  const close: OnClose = (name, text) => {
    if (name === 'row' && row.size > 0) rows.push(row);
    if (name !== 'c' || text === '') return;
    const value = type === 's' ? strings[Number(text)] : type === 'b' ? String(text === '1') : text;
    if (value === undefined || column < 0) throw new Error("a cell's text or place is missing");
    row.size += value.length;
    if (row.size > MAX_RECORD_BYTES) throw recordTooLarge(`row ${row.line}`);
    if (value !== '') row.filled.push([column, value]);
  };
  for await (const _ of parse(bytes, 'c', close, open)) yield rows.splice(0);
}

/** `places` has the place among a row's cells for each column that is used. */
async function* batchesOf(
  stored: AsyncIterable<StoredRow[]> | [],
  places: number[],
): AsyncGenerator<SheetRow[]> {
  const batch: SheetRow[] = [];
  let total = 0;
  for await (const rows of stored) {
    for (const { line, filled, size } of rows) {
      const cells = new Array(filled.reduce((last, [column]) => Math.max(last, places[column]), 0) + 1).fill(
        '',
      );
      for (const [column, value] of filled) cells[places[column]] = value;
      batch.push({ line, cells });
      total += size + cells.length * STRING_BYTES;
      if (total < MAX_RECORD_BYTES) continue;
      yield batch.splice(0);
      total = 0;
    }
  }
  if (batch.length > 0) yield batch;
}

/** Reads the workbook through once, so that it is refused before any row is given. Without values, it has width 0. */
export async function openSheet(parts: Parts, { maxBytes, maxPageBytes }: SizeLimits): Promise<Sheet> {
  const strings = await sharedStrings(parts.get(SHARED_STRINGS)?.(), maxPageBytes / 2);
  const used = new Set<number>();
  let sheet: (() => Bytes) | undefined;
  let total = 0;
  for (const [name, part] of parts) {
    for await (const rows of SHEET.test(name) ? storedRows(part(), strings) : []) {
      for (const { filled, size } of rows) {
        sheet ??= part;
        if (sheet !== part) throw unsupportedFile('a workbook of several sheets; save one as CSV');
        for (const [column] of filled) used.add(column);
        total += size;
      }
      if (total > maxBytes) throw fileTooLarge(maxBytes);
    }
  }
  const places: number[] = [];
  let width = 0;
  for (const column of Int32Array.from(used).sort()) {
    width += Math.min(column - places.length, WIDEST_GAP);
    places[column] = width++;
  }
  if (width > MAX_WIDTH) throw tooLarge(`sheet is over the limit of ${MAX_WIDTH} columns`);
  return { width, batches: batchesOf(sheet ? storedRows(sheet(), strings) : [], places) };
}
