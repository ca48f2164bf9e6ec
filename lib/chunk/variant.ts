import { gridFromText } from '../puzzle/grid.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import type { Rule } from '../puzzle/rule.js';
import { type Box, shapeOf } from '../puzzle/shape.js';

/** All of a puzzle but its givens. Rows that follow each other under one frame share the object. */
export interface PuzzleKind {
  box: Box;
  rules: readonly Rule[];
  symbols?: string;
}

/** A puzzle that is not classic 9×9 in the digits 1 to 9. Its grids are written `1`–`9`, `A`–`P` and `.`. */
export interface Variant {
  /** Its place among the chunk's rows. */
  row: number;
  frame: PuzzleKind;
  givens: string;
  /** Empty for one that is mangled. */
  supplied?: string;
}

export function puzzleOf({ frame: { box, rules, symbols }, givens }: Variant): Puzzle {
  return { shape: shapeOf(box[0] * box[1], box), givens: gridFromText(givens), rules, symbols };
}

export function fitsFrame({ shape, rules, symbols }: Puzzle, frame: PuzzleKind): boolean {
  return (
    shape.box === frame.box &&
    symbols === frame.symbols &&
    (rules === frame.rules || JSON.stringify(rules) === JSON.stringify(frame.rules))
  );
}

/** About the bytes that a frame takes. */
export function frameSize({ box, rules }: PuzzleKind): number {
  const cells = (box[0] * box[1]) ** 2;
  return rules.reduce((sum, rule) => sum + 32 + 4 * ('cells' in rule ? rule.cells.length : cells), 32);
}
