import { areasIn, doubtsOfAreas } from '../../notation/doubts/areas.js';
import { type Doubts, joinDoubts, NO_DOUBTS, quoted } from '../../notation/doubts/doubt.js';
import { doubtTest } from '../../notation/doubts/in-fields.js';
import { doubtsOfNames } from '../../notation/doubts/names.js';
import type { Entry } from '../../notation/entry.js';
import { type Fault, faultOf } from '../../notation/fault.js';
import { parseBox, parseSymbols } from '../../notation/options.js';
import { sizeOf } from '../../notation/square.js';
import { isClassicWord } from '../../notation/text/on-line.js';
import type { Box } from '../../puzzle/shape.js';
import { parsed } from '../../rules/classic-words.js';
import { listRules } from '../../rules/parse.js';
import { MAX_COLUMNS } from '../limits.js';
import { isObject, standsForNothing, textOf } from './field.js';
import { type Term, termOf } from './names.js';

/** What a record's fields, and those around it, say of its puzzle beside the givens. */
export interface Terms {
  readonly rules?: readonly unknown[];
  readonly size?: number;
  readonly box?: Box;
  readonly height?: number;
  readonly width?: number;
  readonly symbols?: string;
  readonly doubts: Doubts;
  /** A `box` or `symbols` that is malformed. Beside a classic grid it is some column of the user's. */
  readonly fault?: Fault;
}

export const NO_TERMS: Terms = { doubts: NO_DOUBTS };

/** `2x3` as programs also save it: `(2, 3)`, `[2 3]`, `{"height": 2, "width": 3}`, or 3 for a square. */
function boxOf(value: unknown): Box | undefined {
  const { height, width } = Object(value);
  const text = height && width ? `${textOf(height)}x${textOf(width)}` : textOf(value).trim();
  return parseBox(text.replace(/^[2-5]$/, '$&x$&').replace(/^[[(](\d+)[, ]+(\d+)[\])]$/, '$1x$2'));
}

/** pandas saves a list as Python writes it. XML names a lone item after its element, and lists cells as words. */
function rulesOf(value: unknown): unknown[] {
  if (typeof value === 'string' && /^\s*[[{][^"]*'[^"]*$/.test(value))
    return listRules(value.replaceAll("'", '"').replace(/\bNone\b/g, 'null'));
  const isWrapped = isObject(value) && String(Object.keys(value)) === 'rule';
  return listRules(isWrapped ? value.rule : value).map((rule) =>
    isObject(rule) && typeof rule.cells === 'string'
      ? { ...rule, cells: rule.cells.trim().split(/[\s,]+/) }
      : rule,
  );
}

export function withDoubts(terms: Terms, more: Doubts): Terms {
  const doubts = joinDoubts(terms.doubts, more);
  return doubts === terms.doubts ? terms : { ...terms, doubts };
}

function withTerm(terms: Terms, term: Term, value: unknown): Terms {
  if (standsForNothing(textOf(value))) return terms;
  try {
    if (term === 'box') return { ...terms, box: boxOf(value) };
    if (term === 'symbols')
      return { ...terms, symbols: parseSymbols(typeof value === 'number' ? `${value}` : value) };
    if (term !== 'rules') return { ...terms, [term]: Number(textOf(value)) };
    const rules = rulesOf(value);
    return rules.length > 0 ? { ...terms, rules: listRules([...(terms.rules ?? []), ...rules]) } : terms;
  } catch (error) {
    const fault = faultOf(error);
    if (term !== 'rules')
      return { ...withDoubts(terms, doubtsOfAreas(areasIn(parsed(value)), `the field "${term}"`)), fault };
    return withDoubts(terms, [{ kind: 'stated', code: fault.code, cause: fault.message }]);
  }
}

const known = new Map<string, Term | ((value: unknown) => Doubts)>();

/** The terms after one more field. They are the same object if it says nothing. */
export function withField(terms: Terms, name: string, value: unknown): Terms {
  // Names are dear to judge, so each is judged once.
  if (known.size > MAX_COLUMNS) known.clear();
  const meaning = known.get(name) ?? (known.set(name, termOf(name) ?? doubtTest(name)).get(name) as Term);
  if (typeof meaning === 'string') return withTerm(terms, meaning, value);
  // An object such as `meta` may hold terms among its members.
  if (isObject(value) && Object.keys(value).some(termOf) && meaning(true).length === 0)
    return Object.entries(value).reduce(
      (inner, [key, item]) => withField(inner, `${name}.${key}`, item),
      terms,
    );
  return withDoubts(terms, meaning(value));
}

const named = new Map<string, Doubts>();

/** The name under which puzzles stand, such as `diagonal`, may be that of their rule. */
export function withName(terms: Terms, name: string): Terms {
  if (named.size > MAX_COLUMNS) named.clear();
  const doubts = named.get(name) ?? doubtsOfNames(name, () => `${quoted(name)} may name a rule`);
  named.set(name, doubts);
  return withDoubts(terms, doubts);
}

/** The box that terms give a grid of this size. One side settles the other. */
export function boxIn({ box, height, width }: Terms, size: number): Box | undefined {
  if (box || !(height || width)) return box;
  return [height || size / Number(width), width || size / Number(height)];
}

/** A 9×9 data set may list its blank among its symbols. */
export function symbolsIn({ symbols }: Terms): string | undefined {
  return /^0?1234567890?$/.test(symbols ?? '') ? undefined : symbols;
}

/** A puzzle under the terms of its record. */
export function under(terms: Terms, entry: Entry): Entry {
  const { grid } = entry;
  if (terms === NO_TERMS || typeof grid !== 'string') return entry;
  const isClassic = isClassicWord(grid);
  const box = boxIn(terms, sizeOf(grid));
  if (terms.fault && !isClassic) return { grid: { ...terms.fault, text: grid } };
  return {
    ...entry,
    box: box?.every(Number.isInteger) || !isClassic ? (box ?? entry.box) : undefined,
    symbols:
      entry.symbols ?? (isClassic && terms.symbols ? (symbolsIn(terms) ?? '123456789') : terms.symbols),
    rules: entry.rules && terms.rules ? [...entry.rules, ...terms.rules] : (entry.rules ?? terms.rules),
    doubts: joinDoubts(entry.doubts, terms.doubts),
  };
}
