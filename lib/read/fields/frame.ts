import { parseBox, parseSymbols, saysClassic } from '../../notation/options.js';
import { namesRules, ruleTest } from '../../notation/rule-fields.js';
import { GridError } from '../../puzzle/grid-error.js';
import type { Box } from '../../puzzle/shape.js';
import { listRules } from '../../rules/parse.js';
import { MAX_COLUMNS } from '../limits.js';
import type { ReadOptions } from '../options.js';
import { type Field, MAX_BEARING, standsForNothing, textOf } from './field.js';
import { type FramePart, framePartOf } from './names.js';
import { describes } from './rule-mentions.js';

/** What a record's fields, and those around it, say of its puzzle beside the givens. */
export interface Frame {
  rules?: unknown[];
  box?: Box;
  symbols?: string;
  /** A `box` or `symbols` that is malformed. Beside a classic grid it is some column of the user's. */
  fault?: GridError;
  /** Why a list of rules cannot even be taken apart, such as its length. */
  badRules?: GridError;
  /** A field that may hold rules which are not among `rules`. */
  unread?: Field;
}

interface NameFacts {
  part?: FramePart;
  namesRules: boolean;
  carriesRules(value: unknown): boolean;
}

/** `2x3` as programs also save it: `(2, 3)`, `[2 3]`, `{"height": 2, "width": 3}`, or 3 for a square. */
function boxOf(value: unknown): Box | undefined {
  const { height, width } = Object(value);
  const text = height && width ? `${height}x${width}` : textOf(value).trim();
  return parseBox(text.replace(/^[2-5]$/, '$&x$&').replace(/^[[(](\d+)[, ]+(\d+)[\])]$/, '$1x$2'));
}

/** pandas saves a list as Python writes it, and XML gives a lone item the name of its element. */
function rulesOf(value: unknown): unknown[] {
  if (typeof value === 'string' && /^\s*[[{][^"]*'[^"]*$/.test(value))
    return listRules(value.replaceAll("'", '"').replace(/\bNone\b/g, 'null'));
  const { rule, ...others } =
    typeof value === 'object' ? (value as Record<string, unknown>) : { rule: undefined };
  return listRules(rule !== undefined && Object.keys(others).length === 0 ? rule : value).map(withCellList);
}

/** An attribute lists cells as words. */
function withCellList(rule: unknown): unknown {
  const { cells } = Object(rule);
  return typeof cells === 'string' ? { ...(rule as object), cells: cells.trim().split(/[\s,]+/) } : rule;
}

/** Finds the fields that bear on a puzzle's rules. Names are dear to judge, so each is judged once. */
export class FrameFinder {
  private readonly facts = new Map<string, NameFacts>();
  private readonly ignoresRules: boolean;
  private readonly statedRules: unknown[];

  constructor({ rules }: ReadOptions) {
    this.ignoresRules = saysClassic(rules);
    this.statedRules = rules ? listRules(rules) : [];
  }

  private factsOf(name: string): NameFacts {
    let facts = this.facts.get(name);
    if (facts) return facts;
    facts = { part: framePartOf(name), namesRules: namesRules(name), carriesRules: ruleTest(name) };
    if (this.facts.size < MAX_COLUMNS) this.facts.set(name, facts);
    return facts;
  }

  namesRules(name: string): boolean {
    return this.factsOf(name).namesRules;
  }

  /** Whether a field may keep the puzzles beside it from being classic. */
  bearsOn(name: string, value: unknown): boolean {
    const { part, carriesRules } = this.factsOf(name);
    if (part && part !== 'rules' && !standsForNothing(textOf(value))) return true;
    return (
      (!this.ignoresRules && carriesRules(value)) || (!part && this.opened({ name, value }) !== undefined)
    );
  }

  /** A member that gives rules to a grid's cells, where those are objects such as `{"value": 0, "cage": 3}`. */
  ruleOfCells(grid: unknown): Field | undefined {
    if (this.ignoresRules || !Array.isArray(grid) || typeof (grid[0]?.[0] ?? grid[0]) !== 'object')
      return undefined;
    for (const cell of grid.flat()) {
      for (const name in cell) {
        const { namesRules, carriesRules } = this.factsOf(name);
        if (namesRules && carriesRules(cell[name])) return { name, value: cell[name] };
      }
    }
    return undefined;
  }

  /** The members of an object such as `meta` that bear on the puzzle, if one of them is read. */
  private opened({ name, value }: Field): Field[] | undefined {
    if (typeof value !== 'object' || value === null || Array.isArray(value)) return undefined;
    const names = Object.keys(value);
    if (!names.some((inner) => this.factsOf(inner).part) || this.factsOf(name).part || this.namesRules(name))
      return undefined;
    return Object.entries(value)
      .map(([inner, item]) => ({ name: `${name}.${inner}`, value: item }))
      .filter((field) => this.bearsOn(field.name, field.value));
  }

  /** Of fields that each bear on a puzzle, from the outermost in. */
  frameOf(fields: readonly Field[]): Frame {
    if (fields.length > MAX_BEARING) return { unread: fields[MAX_BEARING] };
    const frame: Frame = {};
    const others: Field[] = [];
    const sides: Partial<Record<FramePart, unknown>> = {};
    for (const field of fields.flatMap((outer) => this.opened(outer) ?? outer)) {
      const { name, value } = field;
      const { part, carriesRules } = this.factsOf(name);
      if (part !== 'rules' && part !== 'symbols' && !this.ignoresRules && carriesRules(value))
        others.push(field);
      try {
        if (part === 'rules') frame.rules = [...(frame.rules ?? []), ...rulesOf(value)];
        else if (part === 'box') frame.box = boxOf(value);
        else if (part === 'symbols')
          frame.symbols = parseSymbols(typeof value === 'number' ? `${value}` : value);
        else if (part) sides[part] = value;
        if (sides.height && sides.width) frame.box = boxOf(sides);
      } catch (error) {
        if (!(error instanceof GridError)) throw error;
        if (part === 'rules') frame.badRules ??= error;
        else frame.fault ??= error;
      }
    }
    const rules = [...(frame.rules ?? []), ...this.statedRules];
    frame.unread ??= others.find((field) => !describes(field, rules));
    return frame;
  }
}
