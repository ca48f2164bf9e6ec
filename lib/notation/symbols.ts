// Which digit each character of a square stands for.

import { type Grid, USUAL_SYMBOLS } from '../puzzle/grid.js';
import { BLANK_MARKS, FROM_ZERO, LETTERS } from './cell.js';
import type { Fault } from './fault.js';
import { isComplete, type Square, sizeOf } from './square.js';

function ambiguous(cause: string, examples: string[]): Fault {
  const choices = examples.map((example) => `"${example}"`).join(' or ');
  const message = `${cause}; list the digits in order in "symbols", such as ${choices}`;
  return { code: 'bad_symbols', message, where: 'symbols' };
}

function countOf(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}

/** A 0 is a digit beside another blank, and a blank where there are too many for a digit. */
function withZeros(square: Square, size: number): string | Fault {
  const [usual, fromZero] = [USUAL_SYMBOLS.slice(0, size), FROM_ZERO.slice(0, size)];
  const hasHighest = square.includes(usual[size - 1]);
  const zeros = countOf(square, /0/g);
  const otherBlank = /[^\dA-W]/.test(square);
  if (otherBlank ? zeros > size && hasHighest : zeros > size || hasHighest) return usual;
  if (otherBlank && !hasHighest && zeros < 2 * size) return fromZero;
  return ambiguous('0 may be a digit or a blank', [fromZero, usual]);
}

/** The alphabet of a square in upper case. The usual one is taken wherever nothing speaks for another. */
function alphabetOf(square: Square): string | Fault {
  const size = sizeOf(square);
  const [usual, letters] = [USUAL_SYMBOLS.slice(0, size), LETTERS.slice(0, size)];
  if (/[1-9]/.test(square)) return size > 9 && square.includes('0') ? withZeros(square, size) : usual;
  const given = [...square].filter((cell) => !BLANK_MARKS.includes(cell));
  if (given.every((cell) => usual.includes(cell)))
    return given.length > size
      ? ambiguous('the letters may count from 1 or from 10', [letters, usual])
      : usual;
  if (given.every((cell) => letters.includes(cell))) return letters;
  const found = [...new Set(given)].sort().join('');
  return ambiguous(`the letters are not those from A to ${letters[size - 1]}`, [
    found.length === size ? found : letters,
  ]);
}

/** The symbols that a square shows, in its own case. */
export function symbolsOf(square: Square): string | Fault {
  const alphabet = alphabetOf(square.toUpperCase());
  const lower = countOf(square, /[a-w]/g) > countOf(square, /[A-W]/g);
  return typeof alphabet === 'string' && lower ? alphabet.toLowerCase() : alphabet;
}

/** Nothing, if a character is neither one of the symbols nor a blank. */
export function digitsOf(square: Square, symbols: string): Grid | undefined {
  const grid = new Uint8Array(square.length);
  for (let cell = 0; cell < square.length; cell++) {
    let at = symbols.indexOf(square[cell]);
    if (at < 0 && square[cell] > '9') at = symbols.toUpperCase().indexOf(square[cell].toUpperCase());
    if (at < 0 && !BLANK_MARKS.includes(square[cell])) return undefined;
    grid[cell] = at + 1;
  }
  return grid;
}

/** The alphabet of a complete grid, if it is a known one. */
function symbolsOfSolution(solution: Square): string | undefined {
  const sorted = [...new Set(solution)].sort().join('');
  const isKnown = [USUAL_SYMBOLS, FROM_ZERO, LETTERS].some((known) => known.startsWith(sorted.toUpperCase()));
  return isKnown && sorted.length === sizeOf(solution) && isComplete(solution) ? sorted : undefined;
}

/** A puzzle alone may not show its symbols. Its solution does, and so may the `familiar` ones of its neighbours. */
export function settleSymbols(puzzle: Square, solution?: Square, familiar?: string): string | Fault {
  const own = symbolsOf(puzzle);
  const isShown = typeof own === 'string' && (own[0] !== '1' || puzzle.includes('0'));
  const fits = (symbols?: string): boolean =>
    symbols?.length === sizeOf(puzzle) &&
    (typeof own !== 'string' || symbols[0] !== own[0] || !/[a-w]/i.test(puzzle)) &&
    digitsOf(puzzle, symbols) !== undefined;
  // Where 0 is the puzzle's blank, a solution that counts from 0 is a wrong one.
  return (isShown ? undefined : [solution && symbolsOfSolution(solution), familiar].find(fits)) ?? own;
}
