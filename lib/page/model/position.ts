// What a player has written, and its history. A change makes a new value, so an earlier one can be kept for Undo.

import type { Step } from '../../logic/step.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import type { Shape } from '../../puzzle/shape.js';
import { sightOf } from './sight.js';

export interface Position {
  /** With the givens, and 0 for a blank. */
  digits: readonly number[];
  /** The pencil marks of each cell, as a bit for each digit. */
  marks: readonly number[];
}

export interface History {
  past: readonly Position[];
  present: Position;
  future: readonly Position[];
}

const MAX_UNDO = 1000;

export function startOf({ givens }: Puzzle): Position {
  return { digits: [...givens], marks: Array.from(givens, () => 0) };
}

export function historyFrom(present: Position): History {
  return { past: [], present, future: [] };
}

export function recorded(history: History, next: Position): History {
  if (JSON.stringify(next) === JSON.stringify(history.present)) return history;
  return { past: [...history.past.slice(-MAX_UNDO), history.present], present: next, future: [] };
}

export function undone({ past, present, future }: History): History | undefined {
  const last = past.at(-1);
  return last && { past: past.slice(0, -1), present: last, future: [present, ...future] };
}

export function redone({ past, present, future: [next, ...future] }: History): History | undefined {
  return next && { past: [...past, present], present: next, future };
}

/** The inverse of `nameOfCell`, for names that the API wrote. */
export function cellNamed({ size }: Shape, name: string): number {
  const [row, column] = name.slice(1).split('c').map(Number);
  return (row - 1) * size + column - 1;
}

export function digitsIn(marks: number): number[] {
  return Array.from({ length: 32 - Math.clz32(marks) }, (_, digit) => digit).filter(
    (digit) => marks & (1 << digit),
  );
}

/** A digit also takes what it forbids at once from the pencil marks of other cells. */
export function withDigit(
  puzzle: Puzzle,
  { digits, marks }: Position,
  cell: number,
  digit: number,
): Position {
  const left = marks.with(cell, 0);
  if (digit) sightOf(puzzle).strike(left, cell, digit);
  return { digits: digits.with(cell, digit), marks: left };
}

/** With candidates in each blank: those of its marks, or else of all digits, that no digit forbids at once. */
export function withCandidates(puzzle: Puzzle, { digits, marks }: Position): Position {
  const all = (2 << puzzle.shape.size) - 2;
  const left = digits.map((digit, cell) => (digit ? 0 : marks[cell] || all));
  for (const [cell, digit] of digits.entries()) if (digit) sightOf(puzzle).strike(left, cell, digit);
  return { digits, marks: left };
}

/** A step that removes candidates needs them written down, or the next hint would be the same one. */
export function afterStep(puzzle: Puzzle, before: Position, { placements, eliminations }: Step): Position {
  let position = eliminations.length > 0 ? withCandidates(puzzle, before) : before;
  for (const { cell, digit } of eliminations) {
    const index = cellNamed(puzzle.shape, cell);
    position = { ...position, marks: position.marks.with(index, position.marks[index] & ~(1 << digit)) };
  }
  for (const { cell, digit } of placements) {
    position = withDigit(puzzle, position, cellNamed(puzzle.shape, cell), digit);
  }
  return position;
}
