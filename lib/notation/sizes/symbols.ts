import { type Grid, USUAL_SYMBOLS } from '../../puzzle/grid.js';
import { nameOfCell, type Shape } from '../../puzzle/shape.js';
import type { WrittenRule } from '../../rules/written.js';
import { BLANK_MARKS } from '../cell.js';
import type { Fault } from '../reading.js';

export const FROM_ZERO = `0${USUAL_SYMBOLS}`;
export const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXY';

/** Digits, and the characters that they were written with unless those are the usual ones. */
export interface Spelled {
  givens: Grid;
  symbols?: string;
  /** The rules that came with the grid. */
  rules?: WrittenRule[];
}

function ambiguous(cause: string, examples: string[]): Fault {
  const choices = examples.map((example) => `"${example}"`).join(' or ');
  const message = `${cause}; list the digits in order in "symbols", such as ${choices}`;
  return { code: 'bad_symbols', message, where: 'symbols' };
}

function countOf(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}

/** A 0 is a digit beside another blank, and a blank where there are too many for a digit. */
function withZeros(cells: string, size: number): string | Fault {
  const [usual, fromZero] = [USUAL_SYMBOLS.slice(0, size), FROM_ZERO.slice(0, size)];
  const hasHighest = cells.includes(usual[size - 1]);
  const tooMany = countOf(cells, /0/g) > size;
  const otherBlank = /[^\dA-W]/.test(cells);
  if (otherBlank ? tooMany && hasHighest : tooMany || hasHighest) return usual;
  if (otherBlank && !hasHighest && countOf(cells, /0/g) < 2 * size) return fromZero;
  return ambiguous('0 may be a digit or a blank', [fromZero, usual]);
}

/** The alphabet of cells in upper case. The usual one is taken wherever nothing speaks for another. */
function alphabetOf(cells: string, size: number): string | Fault {
  const [usual, letters] = [USUAL_SYMBOLS.slice(0, size), LETTERS.slice(0, size)];
  if (/[1-9]/.test(cells)) return size > 9 && cells.includes('0') ? withZeros(cells, size) : usual;
  const given = [...cells].filter((cell) => !BLANK_MARKS.includes(cell));
  if (given.every((cell) => usual.includes(cell)))
    return given.length > size
      ? ambiguous('the letters may count from 1 or from 10', [letters, usual])
      : usual;
  if (given.every((cell) => letters.includes(cell))) return letters;
  const found = [...new Set(given)].sort().join('');
  return ambiguous(`the letters are not those from A to ${letters[size - 1]}`, [
    found.length === size && /^[A-Z]+$/.test(found) ? found : letters,
  ]);
}

/** In the case that the grid uses. */
function symbolsOf(cells: string, size: number): string | Fault {
  const alphabet = alphabetOf(cells.toUpperCase(), size);
  const lower = countOf(cells, /[a-w]/g) > countOf(cells, /[A-W]/g);
  return typeof alphabet === 'string' && lower ? alphabet.toLowerCase() : alphabet;
}

function digitIn(symbols: string, cell: string): number {
  const at = symbols.indexOf(cell);
  if (at >= 0) return at + 1;
  const folded = symbols.toUpperCase().indexOf(cell.toUpperCase());
  return folded >= 0 ? folded + 1 : BLANK_MARKS.includes(cell) ? 0 : -1;
}

/** Reads a character for each cell: in the `stated` symbols, else in those that the cells show, else in the `familiar` ones. */
export function spell(cells: string, shape: Shape, stated?: string, familiar?: string): Spelled | Fault {
  const symbols = stated ?? symbolsOf(cells, shape.size);
  const shown = typeof symbols === 'string' && (cells.includes('0') || symbols[0] !== '1');
  const alike = familiar && !stated && !shown && familiar !== symbols && spell(cells, shape, familiar);
  if (alike && !('code' in alike)) return alike;
  if (typeof symbols !== 'string') return symbols;
  const givens = new Uint8Array(shape.cells);
  for (let cell = 0; cell < shape.cells; cell++) {
    const digit = digitIn(symbols, cells[cell]);
    if (digit < 0) {
      const where = nameOfCell(shape, cell);
      const remedy = stated ? '' : '; other digits can be listed in "symbols"';
      const message = `${JSON.stringify(cells[cell])} at ${where} is neither one of ${symbols} nor a blank${remedy}`;
      return { code: 'bad_cell', message, where };
    }
    givens[cell] = digit;
  }
  return USUAL_SYMBOLS.startsWith(symbols) ? { givens } : { givens, symbols };
}
