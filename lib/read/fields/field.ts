import { isRoundedGrid } from '../../notation/assemble.js';
import { areasIn } from '../../notation/doubts/areas.js';
import type { Entry } from '../../notation/entry.js';
import type { Stated } from '../../notation/options.js';
import { areAlike, hasBlanks, isComplete, isRegionMap } from '../../notation/square.js';
import { entriesAmongWords, sizeOfDamaged } from '../../notation/value.js';
import { CELLS } from '../../puzzle/classic.js';
import { parsed } from '../../rules/classic-words.js';
import { namesLabel, namesOnlyPuzzle, namesSolution, termOf } from './names.js';

/** One named part of a record, in any format. */
export interface Field {
  name: string;
  /** Text, or anything that JSON holds. */
  value: unknown;
  /** The puzzle that the value is, if it is one or something like one. */
  entry?: Entry;
}

export type JsonObject = Record<string, unknown>;

/**
 * What a field, or most of a column, holds: a full-size grid that is `open` or `complete`, something like a
 * `short` one, text with enough `digits` to hide one, other `text`, a `number`, or `nothing`.
 */
export type Content = 'open' | 'complete' | 'short' | 'digits' | 'text' | 'number' | 'nothing';

/** The fewest givens that a classic puzzle with one solution has. */
export const FEWEST_GIVENS = 17;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function textOf(value: unknown): string {
  if (value === null || value === undefined) return '';
  return typeof value === 'object' ? JSON.stringify(value) : String(value);
}

export function standsForNothing(text: string): boolean {
  return text.length < 9 && /^(?:|-|n\/?a|nan|null|none|\[\])$/i.test(text.trim());
}

export function damaged(message: string, text: string): Entry {
  return { grid: { code: 'wrong_type', message, text } };
}

/** Whether it is a grid of some size, and not only like one. */
export function isWhole(entry: Entry | undefined): boolean {
  return typeof entry?.grid === 'string';
}

/** A field with its grid, unless that is a term's value, or a map under no name of a puzzle or a solution. */
export function fieldWith(name: string, value: unknown, entry: Entry | undefined): Field {
  // The usual names need no closer look.
  if (!entry || name === 'puzzle' || name === 'solution') return { name, value, entry };
  const isMap = typeof entry.grid === 'string' ? isRegionMap(entry.grid) : areasIn(parsed(value));
  const isNone = termOf(name) || (isMap && !namesSolution(name) && !namesOnlyPuzzle(name));
  return { name, value, entry: isNone ? undefined : entry };
}

/** Whether a field's 0 and 1 tell which cells are given. Under a puzzle's own name, they are an invalid puzzle. */
export function isMask({ name, entry }: Field): boolean {
  const grid = entry?.grid;
  return (
    typeof grid === 'string' &&
    /^[0.]*(?:1[0.]*){17,80}$/.test(grid) &&
    !/^(?:|puzzle|column_\d+)$/i.test(name)
  );
}

function mayHideGrid(text: string): boolean {
  return text.length > 4 * FEWEST_GIVENS && text.replace(/[^1-9]+/g, '').length >= FEWEST_GIVENS;
}

export function contentOf(field: Field): Content {
  const { name, value, entry } = field;
  const grid = entry?.grid;
  if (typeof grid === 'string') {
    if (grid.length < 40 && namesLabel(name)) return 'text';
    return isMask(field) ? 'digits' : isComplete(grid) ? 'complete' : 'open';
  }
  if (grid) {
    if (grid.code === 'unsupported_variant' || grid.code === 'bad_link') return 'open';
    const { text = '' } = grid;
    if (text.length <= CELLS / 2 && !isRoundedGrid(text) && !sizeOfDamaged(text)) return 'short';
    // The `.0` after a mangled solution is no blank.
    return hasBlanks(grid) && !namesSolution(name) ? 'open' : 'complete';
  }
  if (typeof value === 'number') return 'number';
  const text = textOf(value);
  if (text.length > 8) return mayHideGrid(text) ? 'digits' : 'text';
  if (standsForNothing(text)) return 'nothing';
  return /^(?:[\d.]{1,4}|true|false)$/i.test(text) ? 'number' : 'text';
}

export function isGrid(content: Content): boolean {
  return content === 'open' || content === 'complete' || content === 'short';
}

export function isOpen(field: Field): boolean {
  return field.entry !== undefined && contentOf(field) === 'open';
}

/** Whether it is 9×9, or was meant to be. */
export function isNineByNine({ entry }: Field): boolean {
  const grid = entry?.grid;
  return typeof grid === 'string' ? grid.length === CELLS : Math.abs((grid?.text?.length ?? 0) - CELLS) < 30;
}

/** Beside a 9×9 grid, a square of another size is some list or code of the user's. */
export function withOneSize(fields: Field[]): Field[] {
  const isStray = (field: Field): boolean =>
    isWhole(field.entry) &&
    !isNineByNine(field) &&
    !namesSolution(field.name) &&
    !namesOnlyPuzzle(field.name);
  if (!fields.some(isStray) || !fields.some(isNineByNine)) return fields;
  return fields.map((field) => (isStray(field) ? { ...field, entry: undefined } : field));
}

/** The grid among the words of a field: the one puzzle of a prompt, or the grid that an answer ends with. */
export function entryAmongWords(
  { name, value }: Field,
  isAnswer = namesSolution(name),
  wanted: Pick<Stated, 'size' | 'symbols'> = {},
): Entry | undefined {
  const isExpected = isAnswer || name === 'user' || namesOnlyPuzzle(name) || wanted.size !== undefined;
  if (typeof value !== 'string' || !(isExpected || mayHideGrid(value))) return undefined;
  const entries = entriesAmongWords(value, wanted, isExpected);
  if (isAnswer) {
    const grids = entries.map(({ grid, solution, stored }) => stored ?? solution ?? grid);
    const grid = grids.findLast((found) => isComplete(found, wanted.symbols)) ?? grids.at(-1);
    return grid === undefined ? undefined : { grid };
  }
  const [first = entries[0], ...others] = entries.filter(({ grid }) => !isComplete(grid, wanted.symbols));
  const count = 1 + others.filter(({ grid }) => !areAlike(grid, first.grid)).length;
  if (count === 1) return first;
  return damaged(
    `the field ${JSON.stringify(name)} holds ${count} puzzles; give each a record of its own`,
    value,
  );
}

export function withEntryAmongWords(field: Field): Field {
  return field.entry ? field : fieldWith(field.name, field.value, entryAmongWords(field));
}
