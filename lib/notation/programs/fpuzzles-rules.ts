import { GridError } from '../../puzzle/grid-error.js';
import { EDGE_MOVES, pairsApart } from '../../puzzle/layout.js';
import type { RuleType } from '../../puzzle/rule.js';
import { nameOfCell, type Shape } from '../../puzzle/shape.js';
import { shown } from '../../rules/parameters.js';
import type { FPuzzlesKey } from '../../rules/row.js';
import { RULE_TYPES, rowOf } from '../../rules/table.js';
import { MAX_RULES, type WrittenRule } from '../../rules/written.js';
import { unsupported } from '../fault.js';

/** One entry under a rule's key. Nothing in it is trusted before `parseRules` has seen it. */
export interface Mark {
  cell?: unknown;
  cells?: unknown;
  cloneCells?: unknown;
  direction?: unknown;
  lines?: unknown;
  value?: unknown;
  values?: unknown;
}

export type Document = Record<string, unknown>;

export function listOf<Item = unknown>(value: unknown): Item[] {
  if (Array.isArray(value) && value.length <= MAX_RULES) return value;
  if (value === undefined || value === null || value === false) return [];
  const found = Array.isArray(value) ? `a list of ${value.length}` : shown(value);
  throw new GridError(
    'bad_rule',
    `this f-puzzles puzzle has ${found} where a list of at most ${MAX_RULES} belongs`,
  );
}

export function marksOf(document: Document, key: string): Mark[] {
  return listOf<Mark | null>(document[key]).map((mark) => mark ?? {});
}

function cannotState(what: string): never {
  return unsupported(`this f-puzzles puzzle has ${what}, which no supported rule can state`);
}

function namesOf(cells: unknown): string[] {
  return listOf(cells).map((cell) => (typeof cell === 'string' ? cell.toLowerCase() : shown(cell)));
}

export function linesOf({ lines }: Mark): string[][] {
  return listOf(lines).map(namesOf);
}

/** Nothing, where the setter left the value out. */
function numberOf({ value }: Mark, what: string): number | undefined {
  if (value === undefined || value === null || value === '') return undefined;
  return /^"?\s*\d+\s*"?$/.test(shown(value)) ? Number(value) : cannotState(`${what} of ${shown(value)}`);
}

type Convert = (mark: Mark, shape: Shape, all: Mark[]) => WrittenRule[];

/** A little killer may give only its place outside the grid, and a direction such as `DL`. */
function diagonalFrom({ cell, direction }: Mark, { size }: Shape): string[] {
  const match = /^r(\d+)c(\d+) "([UD])([LR])"$/.exec(`${namesOf([cell])} ${shown(direction)}`);
  if (!match) return [];
  const [down, across] = [match[3] === 'D' ? 1 : -1, match[4] === 'R' ? 1 : -1];
  return Array.from({ length: size }, (_, at) => [
    Number(match[1]) + (at + 1) * down,
    Number(match[2]) + (at + 1) * across,
  ]).flatMap((place) => (place.every((at) => at >= 1 && at <= size) ? `r${place.join('c')}` : []));
}

/** For a key in the table of rules. A line that is too short for its rule asks nothing, nor does a clue without its sum. */
function plain(type: RuleType, { holds, loops }: Pick<FPuzzlesKey, 'holds' | 'loops'>): Convert {
  const { needs = [], may = [], count: [fewest] = [1] } = rowOf(type).form;
  return (mark, shape) => {
    if (holds === 'lines') {
      const lines = linesOf(mark).map((cells) => (loops ? [...new Set(cells)] : cells));
      return lines.flatMap((cells) => (cells.length < fewest ? [] : { type, cells }));
    }
    const cells = namesOf(holds === 'cell' ? [mark.cell] : (mark.cells ?? diagonalFrom(mark, shape)));
    if (![...needs, ...may].includes('sum')) return [{ type, cells }];
    const sum = numberOf(mark, `a ${type.replace('-', ' ')}`);
    return sum === undefined && needs.includes('sum') ? [] : [{ type, cells, sum }];
  };
}

function dot(type: RuleType, what: string, usual: number): Convert {
  return (mark) =>
    (numberOf(mark, what) ?? usual) === usual
      ? [{ type, cells: namesOf(mark.cells) }]
      : cannotState(`${what} of ${shown(mark.value)}`);
}

function neighbours(shape: Shape): string[][] {
  return pairsApart(shape, EDGE_MOVES).map((pair) => pair.map((cell) => nameOfCell(shape, cell)));
}

/** Such a cell is above, or below, each neighbour that is not one too. */
function extreme(isGreater: boolean): Convert {
  return (mark, shape, all) => {
    if (mark !== all[0]) return [];
    const marked = new Set(namesOf(all.map(({ cell }) => cell)));
    return neighbours(shape)
      .filter(([first, second]) => marked.has(first) !== marked.has(second))
      .map((pair) => ({
        type: 'greater-than',
        cells: marked.has(pair[0]) === isGreater ? pair : pair.toReversed(),
      }));
  };
}

function sandwich(mark: Mark, { size }: Shape): WrittenRule[] {
  const sum = numberOf(mark, 'a sandwich');
  const [row, column] = (/^r(\d+)c(\d+)$/.exec(namesOf([mark.cell])[0]) ?? []).slice(1).map(Number);
  const isOutside = (place: number): boolean => place === 0 || place === size + 1;
  if (isOutside(row) === isOutside(column)) cannotState(`a sandwich at ${shown(mark.cell)}`);
  return sum === undefined ? [] : [{ type: 'sandwich', sum, ...(isOutside(row) ? { column } : { row }) }];
}

function arrow(mark: Mark): WrittenRule[] {
  const [circle, ...more] = namesOf(mark.cells);
  if (more.length > 0) cannotState('an arrow from a pill of several digits');
  return linesOf(mark).flatMap((cells) => {
    if (cells[0] !== circle) cannotState('an arrow that does not start in its circle');
    return cells.length < 2 ? [] : { type: 'arrow', cells };
  });
}

const whispers: Convert = (mark, shape, all) => {
  const difference = numberOf(mark, 'a whisper') ?? Math.ceil(shape.size / 2);
  return plain('whisper', { holds: 'lines' })(mark, shape, all).map((rule) => ({ ...rule, difference }));
};

function xv({ cells, value }: Mark): WrittenRule[] {
  const type = typeof value === 'string' && value.toLowerCase();
  if (type === 'x' || type === 'v') return [{ type, cells: namesOf(cells) }];
  return value ? cannotState(`an XV mark of ${shown(value)}`) : [];
}

function quadruple({ cells, values }: Mark): WrittenRule[] {
  return listOf(values).length > 0
    ? [{ type: 'quadruple', cells: namesOf(cells), values: listOf(values) }]
    : [];
}

function clone({ cells, cloneCells }: Mark): WrittenRule[] {
  const copies = namesOf(cloneCells);
  return namesOf(cells).flatMap((cell, at) =>
    cell === copies[at] ? [] : { type: 'palindrome', cells: [cell, copies[at]] },
  );
}

const KEYED = RULE_TYPES.flatMap((type) => {
  const { fpuzzles } = rowOf(type);
  return fpuzzles ? { type, ...fpuzzles } : [];
}).sort((a, b) => a.order - b.order);

/** The keys whose mapping takes code. They take their place among the table's by `order`. */
const CODED: { key: string; order: number; convert: Convert }[] = [
  { key: 'sandwichsum', order: 60, convert: sandwich },
  { key: 'minimum', order: 100, convert: extreme(false) },
  { key: 'maximum', order: 110, convert: extreme(true) },
  { key: 'arrow', order: 120, convert: arrow },
  { key: 'whispers', order: 180, convert: whispers },
  { key: 'difference', order: 190, convert: dot('white-dot', 'a difference dot', 1) },
  { key: 'ratio', order: 200, convert: dot('black-dot', 'a ratio dot', 2) },
  { key: 'xv', order: 210, convert: xv },
  { key: 'quadruple', order: 220, convert: quadruple },
  { key: 'clone', order: 230, convert: clone },
];

/** The keys that hold a list of marks, and the rules that each mark states. */
export const MARKS: Readonly<Record<string, Convert>> = Object.fromEntries(
  KEYED.filter(({ holds }) => holds !== 'switch')
    .map((keyed) => ({ key: keyed.key, order: keyed.order, convert: plain(keyed.type, keyed) }))
    .concat(CODED)
    .sort((a, b) => a.order - b.order)
    .map(({ key, convert }) => [key, convert]),
);

/** The keys that switch a rule on. */
export const SWITCHES: Readonly<Record<string, WrittenRule>> = {
  'diagonal+': { type: 'diagonal', which: 'anti' },
  'diagonal-': { type: 'diagonal', which: 'main' },
  ...Object.fromEntries(
    KEYED.filter(({ holds }) => holds === 'switch').map(({ key, type }) => [key, { type }]),
  ),
};

/** The lines that are drawn a second time under `line`, for programs that do not know them. */
export const TWINNED = ['whispers', ...KEYED.flatMap(({ key, twinned }) => (twinned ? key : []))];

/** What `nonconsecutive` and `negative` ask of the neighbours that have no mark. */
export function negativeRules(
  document: Document,
  shape: Shape,
  rules: readonly WrittenRule[],
): WrittenRule[] {
  const negative = new Set(listOf(document.negative));
  const found: WrittenRule[] = negative.delete('xv') ? [{ type: 'all-xv' }] : [];
  const apart = negative.delete('difference') || document.nonconsecutive;
  if (apart && negative.delete('ratio')) found.push({ type: 'all-dots' });
  else if (apart) found.push(...nonConsecutive(shape, rules));
  for (const other of negative) cannotState(`a negative rule for ${shown(other)}`);
  return found;
}

/** A dot frees its two cells from the rule. */
function nonConsecutive(shape: Shape, rules: readonly WrittenRule[]): WrittenRule[] {
  const dots = new Set(
    rules.flatMap(({ type, cells }) => (/dot$/.test(type) ? String(cells?.toSorted()) : [])),
  );
  if (dots.size === 0) return [{ type: 'non-consecutive' }];
  const bare = neighbours(shape).filter((pair) => !dots.has(String(pair.toSorted())));
  return bare.map((cells) => ({ type: 'whisper', cells, difference: 2 }));
}
