import { GridError } from '../puzzle/grid-error.js';
import { type Box, defaultBox, nameOfSize, type Shape, shapeOf } from '../puzzle/shape.js';
import { shown } from '../rules/parameters.js';
import { listRules } from '../rules/parse.js';
import type { RuleInput } from '../rules/written.js';
import { isSize, LARGEST, SMALLEST } from './sizes/cells.js';
import type { Stated } from './sizes/survey.js';

/** What a grid alone does not say. Each is checked at run time, and `null` is as good as absent. */
export interface PuzzleOptions {
  /** A list, names with commas between them, or the list as JSON. */
  rules?: readonly RuleInput[] | RuleInput | null;
  /** `[height, width]`, or `"2x3"`. By default the squarest that is no taller than wide. */
  box?: readonly number[] | string | null;
  /** A letter or digit for each of the grid's digits, from the lowest up, such as `"0123456789ABCDEF"`. */
  symbols?: string | readonly (string | number)[] | null;
}

function isAbsent(value: unknown): boolean {
  return value === undefined || value === null || value === '';
}

/** Throws a `GridError` unless it is the box of a grid of some size. */
export function parseBox(input: unknown): Box | undefined {
  if (isAbsent(input)) return undefined;
  const sides = typeof input === 'number' ? [input, input] : input;
  const text = Array.isArray(sides) && sides.length === 2 ? sides.map(shown).join() : sides;
  const match = typeof text === 'string' && /^[\s["]*(\d\d?)[\s"]*[x×,*][\s"]*(\d\d?)[\s"\]]*$/i.exec(text);
  const box: Box | undefined = match ? [Number(match[1]), Number(match[2])] : undefined;
  if (box && isSize(box[0] * box[1])) return box;
  const message = `"box" is a height and a width, such as [2, 3] or "2x3", that make ${SMALLEST} to ${LARGEST} cells; it cannot be ${box?.join('x') ?? shown(input)}`;
  throw new GridError('unsupported_size', message, 'box');
}

/** Throws a `GridError` unless they are the digits of a grid of some size. */
export function parseSymbols(input: unknown): string | undefined {
  if (isAbsent(input)) return undefined;
  const listed = Array.isArray(input) && input.every((item) => /^"?.?"?$/.test(shown(item)));
  const symbols = listed ? input.join('') : typeof input === 'string' ? input.replace(/[\s,]/g, '') : '';
  if (isSize(symbols.length) && /^[a-z\d]+$/i.test(symbols) && new Set(symbols).size === symbols.length)
    return symbols;
  const message = `"symbols" is ${SMALLEST} to ${LARGEST} different letters or digits, such as "0123456789ABCDEF"; it cannot be ${shown(input)}`;
  throw new GridError('bad_symbols', message, 'symbols');
}

/** The size that `box` and `symbols` state, if they do. */
function statedSize(box?: Box, symbols?: string): number | undefined {
  const size = box ? box[0] * box[1] : symbols?.length;
  if (!symbols || size === symbols.length) return size;
  const message = `"symbols" has ${symbols.length} digits, and a "box" of ${box?.join('x')} holds ${size}`;
  throw new GridError('bad_symbols', message, 'symbols');
}

/** Throws a `GridError` if the box does not suit the size. */
export function shapeFor(size: number, box: Box = defaultBox(size)): Shape {
  if (box[0] * box[1] === size) return shapeOf(size, box);
  const message = `a "box" of ${box.join('x')} does not fit ${nameOfSize(size)}`;
  throw new GridError('unsupported_size', message, 'box');
}

/** Whether users' `rules` say that there are none, in so many words. */
export function saysClassic(rules: unknown): boolean {
  return ![rules].flat().every(isAbsent) && listRules(rules).length === 0;
}

/** The rules that came with a grid, and those that a user has stated. `classic` overrides the first. */
export function rulesBeside(own: unknown, stated: unknown): unknown {
  if (isAbsent(own) || saysClassic(stated)) return stated;
  return isAbsent(stated) ? own : [...listRules(own), ...listRules(stated)];
}

/** What the options say of every grid that is read under them. Throws a `GridError` for a malformed one. */
export function statedBy({ rules, box, symbols: written }: PuzzleOptions): Stated {
  const symbols = parseSymbols(written);
  const ruled = Array.isArray(rules) ? rules.length > 0 : Boolean(rules);
  return { size: statedSize(parseBox(box), symbols), symbols, ruled };
}
