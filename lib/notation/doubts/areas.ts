// Values that divide a grid into areas: its boxes, a jigsaw's regions, or a killer's cages.

import { USUAL_SYMBOLS } from '../../puzzle/grid.js';
import { defaultBox, isSize, LARGEST } from '../../puzzle/shape.js';
import { isContainer } from '../../rules/classic-words.js';
import { isRegionMap } from '../square.js';
import type { Doubt } from './doubt.js';

export type Areas = 'boxes' | 'regions' | 'cages';

const MOST_CELLS = LARGEST ** 2;

/** A number that puts cells in reading order, whether they are written `12`, `[1, 3]`, `r2c4`, `B4` or `{row, col}`. */
function rankOf(cell: unknown): number {
  const parts = isContainer(cell) ? Object.values(cell).slice(0, 3) : [cell];
  const words = parts.flatMap((part) =>
    isContainer(part) ? [] : (String(part).match(/^[a-y](?=\d+$)|\d+/gi) ?? []),
  );
  return words
    .slice(0, 3)
    .reduce((rank, word) => 1000 * rank + (Number(word) || Number.parseInt(word, 36)), 0);
}

/** The area of each cell, from n lists of n different cells. */
function labelsOfLists(lists: unknown[]): number[] | undefined {
  const { length } = lists;
  if (!isSize(length) || !lists.every((list) => Array.isArray(list) && list.length === length))
    return undefined;
  const cells = (lists as unknown[][]).flatMap((list, area) => list.map((cell) => [rankOf(cell), area]));
  if (new Set(cells.map(([rank]) => rank)).size < cells.length) return undefined;
  return cells.sort((a, b) => a[0] - b[0]).map(([, area]) => area);
}

/** A label for each cell, from a list of them, of rows, of areas, or from text. */
function labelsOf(value: unknown): unknown[] {
  if (typeof value === 'string' ? value.length < 16 || value.length > 8 * MOST_CELLS : !isContainer(value))
    return [];
  const items =
    typeof value === 'string'
      ? value.trim().split(/[\s,;/|]+/, MOST_CELLS + 1)
      : Object.values(value as object);
  if (items.length > MOST_CELLS) return [];
  const isRow = (item: unknown): item is string =>
    typeof item === 'string' && item.length > 3 && item.length <= MOST_CELLS && items.length <= LARGEST;
  return labelsOfLists(items) ?? items.flatMap((item) => (isRow(item) ? [...item] : item));
}

/** Cages are many and small, and most of their cells have a neighbour in the same one. */
function areCages(labels: number[], size: number): boolean {
  const joints = labels.filter(
    (label, cell) => label === labels[cell - size] || (cell % size > 0 && label === labels[cell - 1]),
  );
  const isSmall = (label: number): boolean => labels.filter((other) => other === label).length <= size;
  return joints.length * 5 > labels.length * 2 && joints.every(isSmall);
}

export function areasIn(value: unknown): Areas | undefined {
  const cells = labelsOf(value);
  const size = Math.sqrt(cells.length);
  if (!isSize(size)) return undefined;
  const names = [...new Set(cells)];
  const labels = cells.map((cell) => names.indexOf(cell));
  if (names.length > size + 1) return areCages(labels, size) ? 'cages' : undefined;
  if (!isRegionMap(labels.map((label) => USUAL_SYMBOLS[label] ?? 'Z').join(''))) return undefined;
  const [height, width] = defaultBox(size);
  const cornerOf = (cell: number): number =>
    cell - (Math.floor(cell / size) % height) * size - (cell % width);
  return labels.every((label, cell) => label === labels[cornerOf(cell)]) ? 'boxes' : 'regions';
}

export function doubtsOfAreas(areas: Areas | undefined, place: string): Doubt[] {
  const cause = `${place} holds a map of ${areas}`;
  if (areas === 'regions') return [{ kind: 'boxes', types: ['jigsaw'], cause }];
  return areas === 'cages' ? [{ kind: 'other', types: ['cage'], cause }] : [];
}
