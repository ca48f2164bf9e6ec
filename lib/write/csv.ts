import type { ResultWriter } from './columns.js';
import { plainBytes, type Syntax, writeLines } from './lines.js';

const NEEDS_CARE = /^[\s=+\-@＝＋－＠]|[",;\t\r\n]/;
const FORMULA = /^(?:[\t\r]|\s*[=+\-@＝＋－＠])/;
const NUMBER = /^ *[+-]?(?:\d+(?:[.,]\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;

/** Text as one CSV field that a spreadsheet will not run as a formula. */
function csvField(text: string): string {
  if (!NEEDS_CARE.test(text)) return text;
  const inert = FORMULA.test(text) && !NUMBER.test(text) ? `'${text}` : text;
  // Semicolons and tabs are quoted too, since spreadsheets in many countries split on them.
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replace(/"/g, '""')}"` : inert;
}

const SYNTAX: Syntax = {
  before: (_, index) => (index === 0 ? '' : ','),
  lineEnd: '\n',
  missing: '',
  quote: '',
  // Some of the spaces and signs that can start a formula are beyond ASCII.
  plain: plainBytes(/[^",;\t\r\n]/, /[^\s=+\-@\x80-\xff]/),
  text: csvField,
  decimal: (value) => value.toFixed(1),
};

export const csv: ResultWriter = {
  header: (columns) => Buffer.from(`${columns.map(({ name }) => csvField(name)).join(',')}\n`),
  rows: (columns, count) => writeLines(columns, count, SYNTAX),
};
