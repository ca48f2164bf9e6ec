// The rules that speak of two cells at a time.

import type { Grid } from '../grid.js';
import { CORNER_MOVES, EDGE_MOVES, KNIGHT_MOVES, type Pair, pairsApart } from '../layout.js';
import type { Cells } from '../shape.js';
import { type Breach, type Check, type Checks, filled } from './breach.js';

interface Relation {
  holds(a: number, b: number): boolean;
  /** These follow "4 and 7". */
  yes: string;
  no: string;
}

const EQUAL: Relation = { holds: (a, b) => a === b, yes: 'are equal', no: 'are not equal' };
const RISING: Relation = { holds: (a, b) => a < b, yes: 'rise', no: 'do not rise' };
const FALLING: Relation = { holds: (a, b) => a > b, yes: 'fall', no: 'do not fall' };

const MARKS = {
  'greater-than': FALLING,
  'white-dot': { holds: (a, b) => Math.abs(a - b) === 1, yes: 'differ by 1', no: 'do not differ by 1' },
  'black-dot': {
    holds: (a, b) => a === 2 * b || b === 2 * a,
    yes: 'are a digit and its double',
    no: 'are not a digit and its double',
  },
  x: { holds: (a, b) => a + b === 10, yes: 'add up to 10', no: 'do not add up to 10' },
  v: { holds: (a, b) => a + b === 5, yes: 'add up to 5', no: 'do not add up to 5' },
} satisfies Record<string, Relation>;

type Mark = keyof typeof MARKS;

export type PairRule =
  | { type: 'anti-knight' | 'anti-king' | 'non-consecutive' | 'all-dots' | 'all-xv' }
  | { type: Mark | 'thermometer' | 'palindrome'; cells: Cells }
  | { type: 'whisper'; cells: Cells; difference: number };

type Of<Type> = Check<PairRule & { type: Type }>;

function all(pairs: readonly Pair[], grid: Grid, { holds, no }: Pick<Relation, 'holds' | 'no'>): Breach[] {
  return pairs
    .filter(([a, b]) => grid[a] && grid[b] && !holds(grid[a], grid[b]))
    .map(([a, b]) => ({ cells: [a, b], reason: `${grid[a]} and ${grid[b]} ${no}` }));
}

function none(pairs: readonly Pair[], grid: Grid, { holds, yes }: Relation): Breach[] {
  return all(pairs, grid, { holds: (a, b) => !holds(a, b), no: yes });
}

function links(line: readonly number[]): Pair[] {
  return line.slice(1).map((cell, index) => [line[index], cell]);
}

const mark: Of<Mark> = ({ type, cells }, { givens }) => all(links(cells), givens, MARKS[type]);

/** Neighbours that bear none of these marks have none of their relations. */
function unmarked(...marks: Mark[]): Of<'all-dots' | 'all-xv'> {
  return (_, { shape, rules, givens }) => {
    const key = (cells: readonly number[]): string => `${Math.min(...cells)} ${Math.max(...cells)}`;
    const marked = new Set(
      rules.flatMap((rule) => (rule.cells && marks.includes(rule.type as Mark) ? key(rule.cells) : [])),
    );
    const pairs = pairsApart(shape, EDGE_MOVES).filter((pair) => !marked.has(key(pair)));
    return marks.flatMap((type) => none(pairs, givens, MARKS[type]));
  };
}

const antiKnight: Of<'anti-knight'> = (_, { shape, givens }) =>
  none(pairsApart(shape, KNIGHT_MOVES), givens, EQUAL);

/** A king's other moves stay in a row or a column. */
const antiKing: Of<'anti-king'> = (_, { shape, givens }) =>
  none(pairsApart(shape, CORNER_MOVES), givens, EQUAL);

const nonConsecutive: Of<'non-consecutive'> = (_, { shape, givens }) =>
  none(pairsApart(shape, EDGE_MOVES), givens, MARKS['white-dot']);

const thermometer: Of<'thermometer'> = ({ cells }, { givens }) =>
  all(links(filled(cells, givens)), givens, RISING);

const whisper: Of<'whisper'> = ({ cells, difference }, { givens }) =>
  all(links(cells), givens, {
    holds: (a, b) => Math.abs(a - b) >= difference,
    no: `differ by less than ${difference}`,
  });

const palindrome: Of<'palindrome'> = ({ cells }, { givens }) => {
  const half = cells.slice(0, cells.length >> 1);
  return all(
    half.map((cell, index) => [cell, cells[cells.length - 1 - index]]),
    givens,
    EQUAL,
  );
};

export const PAIR_CHECKS: Checks<PairRule> = {
  'anti-knight': antiKnight,
  'anti-king': antiKing,
  'non-consecutive': nonConsecutive,
  'greater-than': mark,
  'white-dot': mark,
  'black-dot': mark,
  x: mark,
  v: mark,
  'all-dots': unmarked('white-dot', 'black-dot'),
  'all-xv': unmarked('x', 'v'),
  thermometer,
  whisper,
  palindrome,
};
