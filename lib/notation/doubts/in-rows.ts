// What the rows of a drawing say of rules.

import type { Sizing } from '../sizing.js';
import { type Found, hasBlanks, isRegionMap, textOf } from '../square.js';
import type { PlacedRow } from '../text/cuts.js';
import type { Doubt } from './doubt.js';

/** A puzzle's rows seldom repeat a digit. Those that mostly do are a rule's clues. */
export function cluesInRows(grid: Found, count: number, { size }: Sizing, line: number): Doubt | undefined {
  const text = textOf(grid);
  if (typeof grid !== 'string' && grid.code === 'candidate_grid') return undefined;
  const apart = typeof grid === 'string' || !text.includes(' ') ? undefined : text.split(' ');
  const repeats = (row: number): boolean =>
    /([1-9a-wA-W]).*\1/.test(
      (apart ? (apart[row] ?? '') : text.slice(row * size, (row + 1) * size)).slice(0, 100),
    );
  const rows = Math.min(count, size);
  if (!(repeats(1) || repeats(rows > 2 ? 2 : 0)) || isRegionMap(text)) return undefined;
  if (Array.from({ length: rows }).filter((_, row) => repeats(row)).length * 2 < rows) return undefined;
  const cause = `the rows at line ${line} repeat their symbols, as for killer cages, dots or jigsaw regions`;
  return { kind: hasBlanks(grid) || rows < size - 1 ? 'other' : 'boxes', cause };
}

function wallsOf(text: string): number[] {
  const places: number[] = [];
  for (let at = 0; at < text.length; at++) if (text[at] >= '|' && '|│┃║'.includes(text[at])) places.push(at);
  return places;
}

/** Box lines run straight down. Bars that shift from row to row, in lines of one length, are a jigsaw's walls. */
export function wallsInRows(rows: readonly PlacedRow[]): Doubt | undefined {
  const [{ text: top, line }] = rows;
  const places = wallsOf(top);
  if (rows.every(({ text }) => places.every((at) => text[at] === top[at]))) return undefined;
  if (rows.some(({ text }) => text.length !== top.length)) return undefined;
  const walls = rows.map(({ text }) => wallsOf(text));
  // A table has a bar after every cell.
  if (new Set(walls.map(String)).size < 3 || walls.every(({ length }) => length > rows.length - 2))
    return undefined;
  return {
    kind: 'boxes',
    types: ['jigsaw'],
    cause: `the grid at line ${line} is drawn with a jigsaw's walls`,
  };
}
