// What people and programs write around a row.

import { BLANK_WORDS } from '../cell.js';

/** A quotation in Markdown or mail, a prompt of Python's, or an item of a list where the dash cannot be a blank. */
const MARGIN =
  /^(?:\s*>+ ?|\s*(?:In |Out)\[\d+\]:|\s*\.{3}:?(?=\s*[[\]])|\s*[-*] +(?=[["']|(?:- +)?(?:\d\d?|null|'.'|[\w.*?-]{4,25})\s*$))+/;
/** `#12` before a grid is its number, and not a comment. */
export const COMMENT = /^\s*(?:#(?!\d+[\s:.,;]+[\w.]{16})|\/\/|%)/;
const COMMENT_AFTER = /\s(?:#|\/\/|\/\*).*|(?=#|\/\/)(?<=[\]})]\s*).*|(?<=[\]})])(?:, ?dtype=|\.[a-z]+\().*/g;
/** What stands before an array in a program: `board =`, `int grid[9][9] =`, `new int[][]`, `np.array(`. */
const DECLARATION =
  /^\s*(?:[A-Za-z_$][^=\n]{0,80}=\s*)?(?:(?:new \w+(?:\[\d{0,2}\])+|(?:\[\d{0,2}\])+\w+)\s*|[A-Za-z][\w.]{1,20}!?(?=[([]))?(?=[[{("'`])/;

export const COLUMN_NAMES = /^\W*(?:c(?:ol)?_?\d\d?(?:\W+|$)){4,}$/i;
export const DATE = /^\s*(?:\d{4}-\d\d-\d\d|\d\d?([./])\d\d?\1[12]\d{3})(?:[,;\t]|\s*$)/;

/** `Row 12:`, `"row_3":`, `C:`, `3)`, or `3.` where the dot is no blank. In a table, `Row 3` has a field of its own. */
export const KEY =
  /^[\s{*"'|-]*(?:(?:row|r|line)[ _]?(\d\d?|(?<=row.?)[A-Y])\b["'*]*\s*[:=|,;]?|(\d\d?|[A-Y])["'*]*(?: ?[:=]|\) |(?<=\d)\. (?=\S{4}|\S \S|\S, )))/i;

const WORD = `(?!(?:${BLANK_WORDS})(?![a-z])|np\\.|xx)\\p{L}`;
const WORDS = new RegExp(`(?<![\\p{L}.])${WORD}{3}`, 'iu');
/** Words after a row, as in `<- stuck here` or `(hard)`. */
export const NOTE = new RegExp(`(?:(?<!\\s)\\s+|(?<=[\\]}"'],))(?:<[-=]|←|[[("']?${WORD}{2}).*`, 'iu');
/** Words before a row: a title that ends like a heading or before an array, or else one word in the margin. */
export const TITLE = /^(?:(?![a-z]{3}).)*[a-z]{3}.*(?:[:=]|(?=\[\[|\{\{))|^\s*[a-z]{3,}\s+(?=\S)/i;

/** Whether letters stand together. In a grid of letters they may still be cells. */
export function hasWords(text: string): boolean {
  return WORDS.test(text);
}

/** A line of cells in plain digits, where NumPy wrote it, or an East Asian keyboard. Text with words stays as it is. */
export function narrowed(text: string): string {
  if (text.includes('e+0')) return text.replace(/\b\d\.\d0*e\+0[01]\b/g, (number) => `${Number(number)}`);
  return /[０-９Ａ-Ｐ]/.test(text) && /^[\s!-~·！-～]*$/.test(text) ? text.normalize('NFKC') : text;
}

export function withoutMargin(text: string): string {
  return text.replace(MARGIN, '');
}

/** A line without its margin, the declaration that opens it, or the comment that ends it. */
export function bareLine(text: string): string {
  return withoutMargin(text).replace(COMMENT_AFTER, '').replace(DECLARATION, '');
}

export function linesOf(text: string): string[] {
  return text.replace(/^\ufeff/, '').split(/\r\n?|\n/);
}
