// Grids whose rows and cells are objects, or stand under keys.

import type { Entry } from '../../notation/entry.js';
import { IN_THREES } from '../../notation/fault.js';
import { entryIn } from '../../notation/value.js';
import { LARGEST, SMALLEST } from '../../puzzle/shape.js';
import { FEWEST_GIVENS, isObject, isWhole, textOf } from '../fields/field.js';
import { cellsOfPlaces, foldKeyed, placeOfCell } from './places.js';

const VALUE_NAMES = ['value', 'cell', 'val', 'digit', 'number', 'num'];
const GIVEN_FLAG =
  /^(?:is_?)?(?:given|fixed|clue|initial|original|locked|read_?only|pre_?filled|preset|static)$/i;
const OPEN_FLAG = /^(?:is_?)?(?:editable|mutable|modifiable|changeable|hidden|user_?(?:input|entered))$/i;

/** The member that holds the digits of cells in objects. A cell without it is a blank. */
function valueNameOf(cells: unknown[]): string | undefined {
  const objects = cells.filter(isObject);
  const names = new Set(objects.flatMap(Object.keys));
  const holdsDigits = (name: string): boolean => objects.some((cell) => Number(textOf(cell[name])) > 1);
  if (names.size === 1) return [...names][0];
  return (
    VALUE_NAMES.find((name) => names.has(name)) ??
    [...names].find((name) => GIVEN_FLAG.test(name) && holdsDigits(name))
  );
}

function givenFlag(cell: unknown, valueName: string): boolean | undefined {
  for (const [name, flag] of isObject(cell) ? Object.entries(cell) : []) {
    const isSet = flag === true || flag === 1 || flag === 'true';
    if (name === valueName || (!isSet && flag !== false && flag !== 0 && flag !== 'false')) continue;
    if (GIVEN_FLAG.test(name)) return isSet;
    if (OPEN_FLAG.test(name)) return !isSet;
  }
  return undefined;
}

/** The grid of cells in objects, where some may tell the givens from the rest, and each may name its place. */
function entryInObjects(list: unknown[], onlyGivens: boolean): Entry | undefined {
  // An app may wrap each row too.
  const rows = list.map((item) => {
    const members = isObject(item) ? Object.values(item) : [];
    const row = members.length === 1 ? members[0] : isObject(item) && item.value;
    return (Array.isArray(row) || typeof row === 'string') && row.length >= SMALLEST && list.length <= LARGEST
      ? row
      : item;
  });
  const cells = rows.flat();
  if (!cells.some(isObject)) return entryIn(rows);
  const name = valueNameOf(cells);
  if (name === undefined) return undefined;
  const isFlagged = cells.some((cell) => givenFlag(cell, name));
  const given = (cell: unknown): unknown =>
    isFlagged && givenFlag(cell, name) === false ? null : isObject(cell) ? (cell[name] ?? null) : cell;
  if (!cells.every(placeOfCell))
    return entryIn(rows.map((row) => (Array.isArray(row) ? row.map(given) : given(row))));
  const placed = cellsOfPlaces(
    cells.map((cell) => ({ at: placeOfCell(cell) as number[], value: given(cell) })),
  );
  return placed && (onlyGivens || placed.length === cells.length) ? entryIn(placed) : undefined;
}

function holdsObject(item: unknown): boolean {
  return Array.isArray(item) ? item.some(isObject) : isObject(item);
}

function isTriple(item: unknown): boolean {
  return Array.isArray(item) && item.length === 3 && item.every((part) => /^\d\d?$/.test(textOf(part)));
}

function entryOfValue(value: unknown, onlyGivens: boolean): Entry | undefined {
  const entry = entryIn(value);
  if (isWhole(entry) || typeof value !== 'object' || value === null) return entry;
  if (Array.isArray(value)) {
    if (onlyGivens && value.length >= FEWEST_GIVENS && value.every(isTriple))
      return { grid: { ...IN_THREES, text: textOf(value) } };
    return value.length <= LARGEST ** 2 && value.some(holdsObject)
      ? entryInObjects(value, onlyGivens)
      : entry;
  }
  const folded = entry
    ? value
    : foldKeyed(value as Record<string, unknown>, onlyGivens ? SMALLEST : LARGEST ** 2);
  const members = folded === value ? [] : Object.values(folded);
  return members.length === 1 ? entryInValue(members[0]) : entry;
}

/** The puzzle that a value is, if it is one or something like one. A list of grids is not. */
export function entryInValue(value: unknown): Entry | undefined {
  return entryOfValue(value, false);
}

/** The same for a value that may name only the cells that are given. A list of moves looks alike, so ask sparingly. */
export function entryInGivens(value: unknown): Entry | undefined {
  return entryOfValue(value, true);
}
