// The numbers and letters that name a grid's rows and columns.

import { FROM_ZERO, LETTERS, type TypedCells } from '../cell.js';

/** Rows are sometimes lettered without an I. */
const ORDERS = [FROM_ZERO, LETTERS, LETTERS.replace('I', '')];

function wordOf(labels: TypedCells): string {
  const characters = [...labels].map((label) =>
    label.length > 1 ? (FROM_ZERO[Number(label)] ?? '?') : label,
  );
  return characters.join('').toUpperCase();
}

/** Whether labels count up or down, in numbers or in letters. */
export function areInOrder(labels: readonly string[]): boolean {
  if (labels.includes('')) return false;
  const words = [labels, labels.toReversed()].map(wordOf);
  return ORDERS.some((order) => words.some((word) => order.includes(word)));
}

/** Whether a line counts from its start, as a heading of column numbers does, and as a row may. */
export function isCounting(cells: TypedCells): boolean {
  if (typeof cells === 'string' && cells.charCodeAt(1) !== cells.charCodeAt(0) + 1) return false;
  const word = wordOf(cells);
  return word.length > 3 && [FROM_ZERO, FROM_ZERO.slice(1), LETTERS].some((order) => order.startsWith(word));
}

/** Drops the columns on either side that name the rows, or that hold a list's bullets. */
export function withoutLabels(rows: TypedCells[], size: number): TypedCells[] {
  if (rows.length < 4 || rows.some((cells) => cells.length <= size)) return rows;
  const firsts = rows.map((cells) => cells[0]);
  const bullets = rows.every(
    (cells) => cells[0] === firsts[0] && /[-*]/.test(cells[0]) && !cells.includes(cells[0], 1),
  );
  if (bullets || areInOrder(firsts)) {
    const isMirrored = rows.every((cells) => cells.length > size + 1 && cells[cells.length - 1] === cells[0]);
    const rest = rows.map((cells) => cells.slice(1, isMirrored ? -1 : undefined));
    return withoutLabels(rest, size);
  }
  return areInOrder(rows.map((cells) => cells[cells.length - 1]))
    ? rows.map((cells) => cells.slice(0, -1))
    : rows;
}
