// Rows and cells that say where they stand, by their keys or by members such as `row` and `col`.

import { defaultBox, isSize, LARGEST, SMALLEST } from '../../puzzle/shape.js';
import { FEWEST_GIVENS, isObject, type JsonObject } from '../fields/field.js';

/** A row or a cell, with the one or two numbers that say where it stands. */
interface Placed {
  at: number[];
  value: unknown;
}

/** The row and column of a cell such as `{"row": 0, "col": 4, "value": 7}`. */
export function placeOfCell(cell: unknown): number[] | undefined {
  if (!isObject(cell)) return undefined;
  const at = [cell.row ?? cell.r ?? cell.y, cell.col ?? cell.column ?? cell.c ?? cell.x].map(numberOf);
  return at.every(Number.isInteger) ? at : undefined;
}

function numberOf(value: unknown): number {
  return typeof value === 'object' ? Number.NaN : Number(value);
}

function inOrder(placed: Placed[]): unknown[] {
  return placed.toSorted((a, b) => a.at[0] - b.at[0] || a.at[1] - b.at[1]).map(({ value }) => value);
}

/**
 * All of a grid's cells from those that are named. Its size is the least that has room for them and their digits.
 * Nothing, unless it is plain whether they count from 0 or 1.
 */
export function cellsOfPlaces(placed: Placed[], firstKnown?: number): unknown[] | undefined {
  const numbers = placed.flatMap(({ at }) => at);
  const first = firstKnown ?? Math.min(...numbers, 1);
  const extent = Math.max(...numbers) + 1 - first;
  let size = Math.max(extent, SMALLEST, ...placed.map(({ value }) => numberOf(value) || 0));
  if (placed.length < size * size && isSize(size) && defaultBox(size)[0] === 1) size += size === 7 ? 2 : 1;
  const isUnclear = first < 0 || (firstKnown === undefined && first === 1 && extent < size);
  if (isUnclear || !isSize(size) || placed.length < (size < 9 ? size : FEWEST_GIVENS)) return undefined;
  if (new Set(placed.map(({ at }) => at.join())).size < placed.length) return undefined;
  const all: unknown[] = new Array(size * size).fill(null);
  for (const { at, value } of placed) all[(at[0] - first) * size + at[1] - first] = value;
  return all;
}

/** Boxes and columns are keyed too, and would read as another grid. */
const ROW_STEM = /^(?:.*(?:row|line)|r|)[ _-]?#$/i;

function isCell(value: unknown): boolean {
  return isObject(value) ? 'value' in value : !Array.isArray(value) && String(value ?? '').length <= 2;
}

/** A row whose cells stand under their numbers is a list. */
function asRow(value: unknown): unknown {
  return isObject(value) && Object.keys(value).every((key) => /^\d+$/.test(key))
    ? Object.values(value)
    : value;
}

function isRowOrCell(value: unknown): boolean {
  if (Array.isArray(value)) return value.length <= LARGEST && !value.some(Array.isArray);
  return isObject(value) ? 'value' in value : String(value).length < 4 * LARGEST;
}

/** The rows or cells that keys of one pattern name, in order, if they are enough for a grid. */
function listOf(stem: string, members: Placed[], fewestGivens: number): unknown[] | undefined {
  const { length } = members;
  if (!members.every(({ value }) => isCell(value)))
    return ROW_STEM.test(stem) && isSize(length) ? inOrder(members) : undefined;
  if (members[0].at.length === 1) return isSize(Math.sqrt(length)) ? inOrder(members) : undefined;
  const countsFromOne = stem === 'r#c#' && members.every(({ at }) => !at.includes(0));
  const cells =
    members[0].at.length === 2 && length >= SMALLEST && cellsOfPlaces(members, countsFromOne ? 1 : undefined);
  return cells && length >= Math.min(fewestGivens, cells.length) ? cells : undefined;
}

/** Rows go by letters in Sudoku, so that `B7` is r2c7. */
function numbered(key: string): string {
  const match = /^(?:row[ _-]?)?([a-y])(\d{0,2})$/i.exec(key);
  return match ? `r${Number.parseInt(match[1], 36) - 9}${match[2] && `c${match[2]}`}` : key;
}

function foldKeys(object: JsonObject, spell: (key: string) => string, fewestGivens: number): JsonObject {
  const groups = new Map<string, (Placed & { key: string })[]>();
  for (const [key, member] of Object.entries(object)) {
    const [spelled, value] = [spell(key), asRow(member)];
    const at = spelled.match(/\d+/g)?.map(Number);
    if (!at || !isRowOrCell(value)) continue;
    const stem = spelled.toLowerCase().replace(/\d+/g, '#');
    if (!groups.get(stem)?.push({ key, at, value })) groups.set(stem, [{ key, at, value }]);
  }
  let folded = object;
  for (const [stem, members] of groups) {
    const list = listOf(stem, members, fewestGivens);
    if (!list) continue;
    const keys = new Set(members.map(({ key }) => key));
    const others = Object.entries(folded).filter(([key]) => !keys.has(key));
    folded = Object.fromEntries([...others, [members[0].key, list]]);
  }
  return folded;
}

/** Gathers members such as `row_1`…`row_9` or `A1`…`I9` into one list, under the first one's name. */
export function foldKeyed(object: JsonObject, fewestGivens: number): JsonObject {
  const keys = Object.keys(object);
  if (keys.length < SMALLEST || keys.length > 3 * LARGEST ** 2) return object;
  if (!keys.some((key) => /\d|^(?:row.?)?a$/i.test(key))) return object;
  // `A1` to `A9` alone would make a list of their own.
  const isLettered = keys
    .filter((key) => /^[a-y]\d\d?$/i.test(key))
    .some((key, _, [first]) => key[0] !== first[0]);
  const spellings = [(key: string) => key, numbered];
  const [first, second] =
    isLettered && !keys.some((key) => /^[a-y]0$/i.test(key)) ? spellings.reverse() : spellings;
  const folded = foldKeys(object, first, fewestGivens);
  return folded === object ? foldKeys(object, second, fewestGivens) : folded;
}
