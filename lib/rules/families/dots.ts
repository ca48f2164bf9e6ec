// The dots and letters between two cells, and the rules which say that all of them are given.

import type { RuleType } from '../../puzzle/rule.js';
import type { Cells } from '../../puzzle/shape.js';
import { inAnyOrder } from '../essence.js';
import { neighbours } from '../houses.js';
import type { Relation } from '../model.js';
import type { RuleForm } from '../parameters.js';
import type { RuleRow, RuleRows } from '../row.js';

const PAIR: RuleForm = { needs: ['cells'], count: [2, 2] };

const consecutive: Relation = (a, b) => Math.abs(a - b) === 1;
const double: Relation = (a, b) => a === 2 * b || b === 2 * a;
const ten: Relation = (a, b) => a + b === 10;
const five: Relation = (a, b) => a + b === 5;

/** Cells that share an edge, and none of these marks, are in none of these relations. */
function unmarked(marks: RuleType[], ...relations: Relation[]): RuleRow['constrain'] {
  const unrelated: Relation = (a, b) => a !== b && !relations.some((relation) => relation(a, b));
  return (_, demand, { shape, rules }) => {
    const key = ([a, b]: Cells): number => Math.min(a, b) * shape.cells + Math.max(a, b);
    const marked = new Set(
      rules.map((rule) => marks.includes(rule.type) && 'cells' in rule && key(rule.cells)),
    );
    for (const pair of neighbours(shape)) if (!marked.has(key(pair))) demand.pair(pair, unrelated);
  };
}

export const DOTS: RuleRows<'white-dot' | 'black-dot' | 'x' | 'v' | 'all-dots' | 'all-xv'> = {
  'white-dot': {
    names: ['kropki', 'white dot', 'consecutive'],
    form: PAIR,
    constrain: ({ cells }, demand) => demand.pair(cells, consecutive),
    essence: inAnyOrder,
    means: 'Digits joined by a white dot differ by 1.',
    inWords: ([a, b]) => `${a} and ${b} differ by 1, as with a white dot.`,
    mark: ({ cells }) => ({ kind: 'edge', cells, sign: { dot: 'paper' } }),
    layer: 150,
  },
  'black-dot': {
    names: ['kropki', 'black dot'],
    form: PAIR,
    constrain: ({ cells }, demand) => demand.pair(cells, double),
    essence: inAnyOrder,
    means: 'Of two digits joined by a black dot, one is twice the other.',
    inWords: ([a, b]) => `Of ${a} and ${b}, one is twice the other, as with a black dot.`,
    mark: ({ cells }) => ({ kind: 'edge', cells, sign: { dot: 'black' } }),
    layer: 160,
  },
  x: {
    names: ['xv'],
    form: PAIR,
    constrain: ({ cells }, demand) => demand.pair(cells, ten, 10),
    essence: inAnyOrder,
    noun: 'X',
    means: 'Digits joined by an X add up to 10.',
    inWords: ([a, b]) => `${a} and ${b} add up to 10, as with an X.`,
    mark: ({ cells }) => ({ kind: 'edge', cells, sign: { letter: 'X' } }),
    layer: 170,
  },
  v: {
    names: ['xv'],
    form: PAIR,
    constrain: ({ cells }, demand) => demand.pair(cells, five, 5),
    essence: inAnyOrder,
    noun: 'V',
    means: 'Digits joined by a V add up to 5.',
    inWords: ([a, b]) => `${a} and ${b} add up to 5, as with a V.`,
    mark: ({ cells }) => ({ kind: 'edge', cells, sign: { letter: 'V' } }),
    layer: 180,
  },
  'all-dots': {
    names: ['kropki', 'all dots'],
    form: {},
    constrain: unmarked(['white-dot', 'black-dot'], consecutive, double),
    essence: inAnyOrder,
    noun: 'rule that all dots are given',
    means: 'Neighbours without a dot do not differ by 1, and neither is twice the other.',
    layer: 230,
  },
  'all-xv': {
    names: ['xv', 'all xv'],
    form: {},
    constrain: unmarked(['x', 'v'], ten, five),
    essence: inAnyOrder,
    noun: 'rule that every X and V is given',
    means: 'Neighbours without an X or a V add up to neither 10 nor 5.',
    layer: 240,
  },
};
