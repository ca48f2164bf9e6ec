import { USUAL_SYMBOLS } from '../puzzle/grid.js';
import { defaultBox } from '../puzzle/shape.js';
import { BLANK_MARKS, characterOf, LETTERS, type TypedCells } from './cell.js';

/** A grid counts in digits, which letters follow past 9, or in letters alone. A blank belongs to both. */
const [IN_DIGITS, IN_LETTERS] = [1, 2];

/** The size that a text is read in, and the symbols if a user has stated them. It knows which characters are cells. */
export class Sizing {
  readonly size: number;
  readonly cells: number;
  readonly symbols?: string;
  /** The characters that may be cells, in an order that suits a character class. */
  readonly characters: string;
  /** How many cells may stand together in a line: one, a box's width, a row, a band. */
  readonly groups: readonly number[];
  private readonly alphabets = new Uint8Array(256);

  constructor(size: number, symbols?: string) {
    const [height, width] = defaultBox(size);
    const bothCases = (text: string): string => text.toUpperCase() + text.toLowerCase();
    // A digit that is too high for the size is a bad cell, and no word.
    const digits = bothCases(symbols ?? '') + bothCases(USUAL_SYMBOLS.slice(0, Math.max(size, 9)));
    const letters = bothCases(symbols ?? LETTERS.slice(0, size));
    for (const character of digits + BLANK_MARKS) this.alphabets[character.charCodeAt(0)] |= IN_DIGITS;
    for (const character of letters + BLANK_MARKS) this.alphabets[character.charCodeAt(0)] |= IN_LETTERS;
    this.size = size;
    this.cells = size * size;
    this.symbols = symbols;
    this.characters = [...new Set(digits + letters)].join('') + BLANK_MARKS;
    this.groups = [...new Set([1, width, size, size * height])].filter((group) => group < this.cells);
  }

  /** How many of some cells are digits or blanks, in the alphabet that suits them best. */
  countValid(cells: TypedCells): number {
    let [digits, letters] = [0, 0];
    for (let at = 0; at < cells.length; at++) {
      const alphabets = this.alphabets[characterOf(cells[at], this.size)?.charCodeAt(0) ?? 0];
      digits += alphabets & IN_DIGITS;
      letters += (alphabets & IN_LETTERS) >> 1;
    }
    return Math.max(digits, letters);
  }
}

const known = new Map<string | number, Sizing>();

export function sizingOf(size: number, symbols?: string): Sizing {
  // Symbols come from users, so there may be any number of them.
  if (known.size > 100) known.clear();
  const stated = symbols?.length === size ? symbols : undefined;
  const sizing = known.get(stated ?? size) ?? new Sizing(size, stated);
  known.set(stated ?? size, sizing);
  return sizing;
}

/** Keeps what is made for each sizing, such as a pattern that has the size written in. */
export function perSizing<Made>(make: (sizing: Sizing) => Made): (sizing: Sizing) => Made {
  const made = new WeakMap<Sizing, Made>();
  return (sizing) => {
    if (!made.has(sizing)) made.set(sizing, make(sizing));
    return made.get(sizing) as Made;
  };
}
