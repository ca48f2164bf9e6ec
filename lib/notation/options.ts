import { GridError } from '../puzzle/grid-error.js';
import { type Box, isSize, LARGEST, SMALLEST } from '../puzzle/shape.js';
import { shown } from '../rules/parameters.js';
import { listRules } from '../rules/parse.js';
import type { RuleInput } from '../rules/written.js';

/** What a grid alone does not say. Each is checked at run time, and `null` is as good as absent. */
export interface PuzzleOptions {
  /**
   * A list, names with commas between them, or the list as JSON. `classic` passes over the puzzle's own rules, and
   * `listed` over any sign of rules that were not read.
   */
  rules?: readonly RuleInput[] | RuleInput | null;
  /** `[height, width]`, or `"2x3"`. By default the squarest that is no taller than wide. */
  box?: readonly number[] | string | null;
  /** A letter or digit for each of the grid's digits, from the lowest up, such as `"0123456789ABCDEF"`. */
  symbols?: string | readonly (string | number)[] | null;
}

/** The options, checked. Rules can be judged only once the grid's size is known. */
export interface Stated {
  box?: Box;
  symbols?: string;
  /** The size that those two ask for. */
  size?: number;
  rules: readonly unknown[];
  only?: 'classic' | 'listed';
}

export const NOTHING_STATED: Stated = { rules: [] };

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

export function saysListed(rule: unknown): boolean {
  return typeof rule === 'string' && /^\s*listed\s*$/i.test(rule);
}

/** Throws a `GridError` for a malformed option. */
export function statedBy(options: PuzzleOptions): Stated {
  if (isAbsent(options.rules) && isAbsent(options.box) && isAbsent(options.symbols)) return NOTHING_STATED;
  const [box, symbols] = [parseBox(options.box), parseSymbols(options.symbols)];
  const size = box ? box[0] * box[1] : symbols?.length;
  if (symbols && size !== symbols.length) {
    const message = `"symbols" has ${symbols.length} digits, and a "box" of ${box?.join('x')} holds ${size}`;
    throw new GridError('bad_symbols', message, 'symbols');
  }
  if ([options.rules].flat().every(isAbsent)) return { box, symbols, size, rules: [] };
  const items = listRules(options.rules);
  const only = items.length === 0 ? 'classic' : items.some(saysListed) ? 'listed' : undefined;
  return { box, symbols, size, rules: items.filter((item) => !saysListed(item)), only };
}
