// What the fields beside a puzzle say of rules, in a file's record, a call's options or a request.

import { USUAL_SYMBOLS } from '../../puzzle/grid.js';
import { defaultBox, isSize } from '../../puzzle/shape.js';
import { isContainer, isNothing, MAX_DEPTH, parsed, saysNoRule } from '../../rules/classic-words.js';
import { isPlausible, isRegionMap, sizeOf } from '../square.js';
import { type Doubt, type Doubts, joinDoubts, NO_DOUBTS, quoted } from './doubt.js';
import { doubtsInText, isCommentary, listsPlaces, wordsOf } from './in-text.js';
import { doubtsOfNames } from './names.js';

/** Lists of cells go by these too, though a flag or a word under one means something else. */
const NAMES_CELLS = /^(?:even|odd|dots|between|parity|regions?)$/;

/** Whether a field's name makes it a place for any rules, such as `variant` or `extra_rules`. */
export function asksForRules(name: string): boolean {
  return /\b(?:rules?|rule ?set|constraints?|variants?)(?: name| text)?$/.test(wordsOf(name));
}

/** A label for each cell, from a list of them, of rows, or from text. */
function labelsOf(value: unknown): unknown[] {
  const items =
    typeof value === 'string' ? value.trim().split(/[\s,;/|]+/) : Array.isArray(value) ? value : [];
  const isRow = (item: unknown): item is string => typeof item === 'string' && item.length > 3;
  return items.length > 625
    ? []
    : items.flatMap((item) => (isRow(item) && item.length <= 625 ? [...item] : item));
}

/** Whether a value draws regions, and whether those are just the usual boxes. */
function regionsIn(value: unknown): 'boxes' | 'others' | undefined {
  if (typeof value === 'string' && value.length < 16) return undefined;
  const cells = labelsOf(value);
  const size = Math.sqrt(cells.length);
  if (!isSize(size)) return undefined;
  const labels = [...new Set(cells)];
  const map =
    labels.length > size + 1 ? '' : cells.map((cell) => USUAL_SYMBOLS[labels.indexOf(cell)] ?? 'Z').join('');
  if (!isRegionMap(map)) return undefined;
  const [height, width] = defaultBox(sizeOf(map));
  const cornerOf = (cell: number): number =>
    cell - (Math.floor(cell / size) % height) * size - (cell % width);
  return [...map].every((label, cell) => label === map[cornerOf(cell)]) ? 'boxes' : 'others';
}

function countNumbers(value: unknown, depth: number): number {
  if (!isContainer(value))
    return Number(Number.isInteger(value) || /^(?:\d\d?|r\d+c\d+)$/i.test(String(value)));
  if (depth >= MAX_DEPTH) return 0;
  return Object.values(value).reduce((sum: number, item) => sum + countNumbers(item, depth + 1), 0);
}

function doubtsInValue(value: unknown, field: string, depth: number): Doubts {
  const regions = regionsIn(value);
  if (regions === 'boxes') return NO_DOUBTS;
  if (regions) return [{ kind: 'boxes', types: ['jigsaw'], cause: `${field} holds a map of regions` }];
  if (typeof value === 'string') return isPlausible(value) ? NO_DOUBTS : doubtsInText(value, field);
  if (!isContainer(value) || depth >= MAX_DEPTH) return NO_DOUBTS;
  const isList = Array.isArray(value);
  const words = (isList ? value : Object.keys(value)).filter((item) => typeof item === 'string');
  const listed: Doubt = {
    kind: 'other',
    cause: `${field} lists numbers or cells, which may be a rule's clues`,
  };
  let doubts: Doubts =
    (isList && countNumbers(value, depth) > 2) || listsPlaces(words.join()) ? [listed] : NO_DOUBTS;
  for (const [name, item] of Object.entries(value))
    doubts = joinDoubts(
      doubts,
      isList ? doubtsInValue(item, field, depth + 1) : doubtTest(name, depth + 1)(item),
    );
  return doubts;
}

/** A field that is named after a rule states it if it lists anything. A flag only names it, and a word or a count barely. */
function doubtsOfNamed(named: Doubts, value: unknown, field: string): Doubts {
  const regions = regionsIn(value);
  if (regions === 'boxes' && named.length === 0) return NO_DOUBTS;
  if (regions && named.every(({ kind }) => kind === 'boxes')) return doubtsInValue(value, field, 0);
  if (isContainer(value) || listsPlaces(String(value)))
    return [{ kind: 'stated', cause: `${field} holds rules that cannot be read` }];
  const isFlag = /^(?:true|yes|on|1)$/i.test(String(value));
  return isFlag ? named : named.map((doubt) => ({ ...doubt, kind: 'other' }));
}

/** The doubts that values raise under one name. A file asks about the same name in each of its records. */
export function doubtTest(name: string, depth = 0): (value: unknown) => Doubts {
  const words = wordsOf(name);
  const field = `the field ${quoted(name)}`;
  const named = doubtsOfNames(words, () => `${field} may name a rule`);
  const isNamed = named.length > 0 || NAMES_CELLS.test(words);
  const asks = asksForRules(name);
  if (!isNamed && !asks && isCommentary(name)) return () => NO_DOUBTS;
  const boxless: Doubts = [
    { kind: 'boxes', types: ['jigsaw'], cause: `${field} says that there are no boxes` },
  ];
  return (written) => {
    if (words === 'boxes' && /^(?:false|no)$/i.test(textOf(written))) return boxless;
    const value = parsed(written);
    if (isNothing(value, depth) || (asks && saysNoRule(value))) return NO_DOUBTS;
    if (isNamed && !asks) return doubtsOfNamed(named, value, field);
    const doubts = doubtsInValue(value, field, depth);
    return asks && doubts.length === 0 ? [{ kind: 'other', cause: `${field} may hold a rule` }] : doubts;
  };
}

function textOf(value: unknown): string {
  return isContainer(value) ? '' : String(value);
}

/** Whether a field's name is about rules, whatever it holds. */
export function namesRules(name: string): boolean {
  return doubtTest(name)(true).length > 0;
}

/** How long a text under this name must be to raise a doubt, so that a fast reader can pass over shorter ones. */
export function shortestDoubtful(name: string): number {
  if (['true', 'false'].some((flag) => doubtTest(name)(flag).length > 0)) return 1;
  return isCommentary(name) ? Number.POSITIVE_INFINITY : 'king'.length;
}

/** What a grid's cells say of rules, where they are objects such as `{"value": 0, "cage": 3}`. */
export function doubtsOfCells(grid: unknown): Doubts {
  if (!Array.isArray(grid) || !isContainer(grid[0]?.[0] ?? grid[0])) return NO_DOUBTS;
  const cells: Record<string, unknown>[] = grid
    .flat()
    .filter(Boolean)
    .filter((cell) => typeof cell === 'object');
  return [...new Set(cells.flatMap(Object.keys))].slice(0, 100).flatMap((name) => {
    const values = cells.map((cell) => cell[name]);
    const test = doubtTest(name);
    const isRule = test(true).length > 0 && !values.every((value) => isNothing(value, 0));
    return isRule || regionsIn(values) ? test(values) : [];
  });
}
