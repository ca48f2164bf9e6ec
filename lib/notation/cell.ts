import { USUAL_SYMBOLS } from '../puzzle/grid.js';

/** Cells as they were typed: a string of one character each, or a list in which `''` is a blank. */
export type TypedCells = string | readonly string[];

/** The characters that write a blank, in an order that suits a character class. */
export const BLANK_MARKS = '0._*xX·?-';

/** The words that programs write for a blank, as a pattern. Their case does not matter. */
export const BLANK_WORDS =
  '(?:(?:np|numpy|math|pd|double)\\.)?nan?|null|none|nil|undefined|n/a|<na>|float\\(.nan.\\)';

export const FROM_ZERO = `0${USUAL_SYMBOLS}`;
export const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXY';

/** Also -1, nothing at all, and a mark that is printed two characters wide. */
const BLANK = new RegExp(`^(?:${BLANK_WORDS}|-1(?:\\.0*)?|([._*-])\\1)?$`, 'i');
/** NumPy and pandas write `5.0` or `5.000e+00` once a column holds decimals. */
const NUMBER = /^\d\d?(?:\.\d*)?(?:e\+0[01])?$/i;

/** A typed cell as one character: a letter for a number above 9, and a dot for a word that means a blank. */
export function characterOf(cell: string, size: number): string | undefined {
  if (cell.length === 1) return cell === '+' ? '.' : cell;
  if (NUMBER.test(cell)) return Number(cell) <= size ? FROM_ZERO[Number(cell)] : undefined;
  return BLANK.test(cell) ? '.' : undefined;
}

export function isBlank(cell: string): boolean {
  return BLANK_MARKS.includes(characterOf(cell, 0) ?? '1');
}

/** A field or an array's item as a typed cell. */
export function cellText(value: unknown): string {
  if (typeof value === 'string') return value.length === 1 && value !== ' ' ? value : value.trim();
  if (value === null || value === undefined) return '';
  if (typeof value === 'object') return Array.isArray(value) ? '[…]' : '{…}';
  return String(value);
}

/** Cells as one word, to show or to match. */
export function joined(cells: TypedCells): string {
  if (typeof cells === 'string') return cells;
  return cells.map((cell) => characterOf(cell, USUAL_SYMBOLS.length) ?? cell).join('');
}
