// What the fields beside a puzzle say of rules, in a file's record, a call's options or a request.

import { isContainer, isNothing, MAX_DEPTH, parsed, saysNoRule } from '../../rules/classic-words.js';
import { plainSquare } from '../array.js';
import { COLUMNS, countRepeats, isPlausible, ROWS } from '../square.js';
import { areasIn, doubtsOfAreas } from './areas.js';
import { type Doubt, type Doubts, joinDoubts, NO_DOUBTS, quoted } from './doubt.js';
import { doubtsInText, doubtsOfKind, isCommentary, listsPlaces, wordsOf } from './in-text.js';
import { doubtsOfNames } from './names.js';

const NAMES_KIND = /\b(?:type|kind|mode|game|category|style|variant)$/;
const NAMES_BOXES = /^(?:has |use |with )?(?:boxes|blocks|subgrids)$/;
/** Lists of cells go by these too, though a flag or a word under one means something else. */
const NAMES_CELLS = /^(?:even|odd|dots|between|parity|regions?)$/;

/** Whether a field's name makes it a place for any rules, such as `variant` or `extra_rules`. */
export function asksForRules(name: string): boolean {
  return /\b(?:rules?|rule ?set|constraints?|variants?)(?: name| text)?$/.test(wordsOf(name));
}

/** Another grid beside the puzzle, such as a player's progress. A matrix of clues repeats its few values. */
function isOtherGrid(value: unknown): boolean {
  const grid = Array.isArray(value) ? plainSquare(value) : value;
  if (typeof grid !== 'string' || !isPlausible(grid)) return false;
  return countRepeats(grid, ROWS, COLUMNS) < 3 || new Set(grid).size > 4;
}

function countNumbers(value: unknown, depth: number): number {
  if (!isContainer(value))
    return Number(Number.isInteger(value) || /^(?:[a-y]?\d\d?|r\d+c\d+.*)$/i.test(String(value)));
  if (depth >= MAX_DEPTH) return 0;
  return Object.values(value).reduce((sum: number, item) => sum + countNumbers(item, depth + 1), 0);
}

function doubtsInValue(value: unknown, field: string, depth: number): Doubts {
  const areas = areasIn(value);
  if (areas || isOtherGrid(value)) return doubtsOfAreas(areas, field);
  if (typeof value === 'string') return doubtsInText(value, field);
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

/** A field that is named after a rule states it if it lists numbers or cells. A flag only names it, and a word barely. */
function doubtsOfNamed(named: Doubts, value: unknown, field: string): Doubts {
  const areas = areasIn(value);
  if (areas === 'boxes' && named.length === 0) return NO_DOUBTS;
  if (areas && areas !== 'cages' && named.every(({ kind }) => kind === 'boxes'))
    return doubtsOfAreas(areas, field);
  const lists = isContainer(value) ? countNumbers(value, 0) > 0 : /^r\d+c\d/i.test(String(value));
  if (areas || lists || (typeof value === 'string' && listsPlaces(value)))
    return [{ kind: 'stated', cause: `${field} holds rules that cannot be read` }];
  if (isContainer(value)) return joinDoubts(named, doubtsInValue(value, field, 0));
  return isOn(value) ? named : named.map((doubt) => ({ ...doubt, kind: 'other' }));
}

function isOn(value: unknown): boolean {
  return /^(?:true|yes|on|[1tyx])$/i.test(textOf(value));
}

/** The doubts that values raise under one name. A file asks about the same name in each of its records. */
export function doubtTest(name: string, depth = 0): (value: unknown) => Doubts {
  const words = wordsOf(name);
  const field = `the field ${quoted(name)}`;
  const named = doubtsOfNames(words, () => `${field} may name a rule`);
  const isNamed = named.length > 0 || NAMES_CELLS.test(words);
  const asks = asksForRules(name);
  if (words === 'mask') return (value) => doubtsOfAreas(areasIn(parsed(value)), field);
  if (!isNamed && !asks && isCommentary(name)) return () => NO_DOUBTS;
  const [isKind, isOfBoxes] = [NAMES_KIND.test(words), NAMES_BOXES.test(words)];
  const boxless: Doubts = [
    { kind: 'boxes', types: ['jigsaw'], cause: `${field} says that there are no boxes` },
  ];
  const test = (written: unknown): Doubts => {
    if (isOfBoxes ? /^(?:false|no|none)$/i.test(textOf(written)) : words === 'no boxes' && isOn(written))
      return boxless;
    const value = parsed(written);
    if (isNothing(value, depth) || (asks && saysNoRule(value))) return NO_DOUBTS;
    if (isNamed && !asks) return doubtsOfNamed(named, value, field);
    // An app's `notes` are its player's pencil marks.
    if (words === 'notes' && Array.isArray(value) && value.every((item) => typeof item !== 'string'))
      return NO_DOUBTS;
    if (words === 'x' && value === true) return doubtsOfKind(name, field);
    const ofKind = isKind && typeof value === 'string' ? doubtsOfKind(value, field) : NO_DOUBTS;
    const doubts = joinDoubts(doubtsInValue(value, field, depth), ofKind);
    return asks && doubts.length === 0 ? [{ kind: 'other', cause: `${field} may hold a rule` }] : doubts;
  };
  // A column often repeats a few words.
  const harmless = new Set<unknown>();
  return (value) => {
    const isShort = typeof value === 'string' && value.length < 40;
    if (isShort && harmless.has(value)) return NO_DOUBTS;
    const doubts = test(value);
    if (isShort && doubts.length === 0 && harmless.size < 32) harmless.add(value);
    return doubts;
  };
}

function textOf(value: unknown): string {
  return isContainer(value) ? '' : String(value);
}

/** Whether a field's name is about rules, whatever it holds. */
export function namesRules(name: string): boolean {
  return doubtTest(name)(true).length > 0;
}

/** How long a text under this name must be to raise a doubt, unless it begins with an X, so that a fast reader can pass over shorter ones. */
export function shortestDoubtful(name: string): number {
  if (['true', 'false'].some((flag) => doubtTest(name)(flag).length > 0)) return 1;
  if (wordsOf(name) === 'mask') return 16;
  return isCommentary(name) ? Number.POSITIVE_INFINITY : NAMES_KIND.test(wordsOf(name)) ? 3 : 'king'.length;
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
    const isNamed = test(true).length > 0 || NAMES_CELLS.test(wordsOf(name));
    const isRule = isNamed && !values.every((value) => isNothing(value, 0));
    const doubts = isRule || areasIn(values) ? test(values) : NO_DOUBTS;
    const cause = `the cells' ${quoted(name)} may mark a rule`;
    return isRule && doubts.length === 0 && !areasIn(values) ? [{ kind: 'other', cause }] : doubts;
  });
}
