import { readdirSync, readFileSync } from 'node:fs';
import { gridFromText } from '../../lib/puzzle/grid.js';
import { shapeOf } from '../../lib/puzzle/shape.js';
import { parseRules } from '../../lib/rules/parse.js';
import { publicData } from './public-data.js';

/** A puzzle of any size from one line of cells in the usual symbols. */
export function variant(cells: string, rules: unknown = [], box?: [number, number]) {
  const shape = shapeOf(Math.sqrt(cells.length), box);
  return { shape, givens: gridFromText(cells), rules: parseRules(rules, shape) };
}

export function jsonLines(text: string) {
  return text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

export function readRecords(path: string) {
  return jsonLines(readFileSync(path, 'utf8'));
}

/** The public puzzles of other sizes and rules, as their files have them. */
export function variantRecords() {
  return readdirSync(publicData('shapes/sets')).flatMap((set) =>
    readRecords(publicData('shapes/sets', set)).map((record) => ({ set, ...record })),
  );
}
