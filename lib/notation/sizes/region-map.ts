import type { WrittenRule } from '../../rules/written.js';
import { isSize } from './cells.js';

/**
 * Whether a character for each cell draws a jigsaw's regions, even with a slip. Equal neighbours are rare in
 * a solution, and a puzzle has them only among blanks that are too many for one region.
 */
export function isRegionMap(cells: string): boolean {
  const size = Math.sqrt(cells.length);
  if (!isSize(size)) return false;
  let joints = 0;
  for (let cell = 0; cell < cells.length; cell++) {
    if (cell % size > 0 && cells[cell] === cells[cell - 1]) joints++;
    if (cells[cell] === cells[cell - size]) joints++;
  }
  if (joints * 2 < size * (size - 1) || cells.includes('.')) return false;
  const regions = new Set(cells);
  return (
    regions.size <= size + 1 && [...regions].every((region) => cells.split(region).length - 1 <= size + 1)
  );
}

/** Among puzzles, a digit all along each row or each column is no map, but somebody's test of an invalid grid. */
export function isJigsawMap(cells: string): boolean {
  const size = Math.sqrt(cells.length);
  const follows = (first: (at: number) => number): boolean =>
    [...cells].every((cell, at) => cell === cells[first(at)]);
  return isRegionMap(cells) && !follows((at) => at - (at % size)) && !follows((at) => at % size);
}

/** A quick look for the map of a 9×9 jigsaw, as one word or as nine lines. */
export function mayHoldMap(lines: readonly string[]): boolean {
  const rows: string[] = [];
  for (const line of lines) {
    if (line.length > 80 && line.match(/\b\w{81}\b/g)?.some(isJigsawMap)) return true;
    const row = line.length < 400 ? line.replace(/[^\w.]+/g, '') : '';
    if (row.length === 81 && isJigsawMap(row)) return true;
    if (row.length === 9 && rows.push(row) >= 9 && isJigsawMap(rows.slice(-9).join(''))) return true;
  }
  return false;
}

export function jigsawRules(regions?: string): WrittenRule[] | undefined {
  return regions ? [{ type: 'jigsaw', regions }] : undefined;
}
