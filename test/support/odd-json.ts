// JSON that a program may send by mistake. It is kept as text, since `JSON.stringify` cannot write much of it.

import fc from 'fast-check';
import { EASY } from './puzzles.js';

const DEEP = 9000;

const KEYS = [
  ...['toString', 'valueOf', '__proto__', 'constructor', 'toJSON', 'then', 'length', '', '0', '\ud800'],
  ...['type', 'cells', 'sum', 'rules', 'box', 'size', 'grid', 'puzzle', 'board', 'value', 'lines', 'cages'],
];

export const ODD_VALUES = [
  ...['null', 'true', 'false', '0', '-0', '-1', '2', '1.5', '1e999', '-1e999', '4294967296', '9'.repeat(400)],
  ...['""', '" "', '"\\ud800"', '"\\udc00x"', '"\\u0000"', '"%"', '"toString"', '"__proto__"', '"r1c1"'],
  ...['[]', '{}', '[null]', '[[]]', '[{}]', '{"length":1e9}', '{"__proto__":null}', '{"toJSON":1}'],
  ...['{"toString":1}', '[{"toString":1}]', '[[{"toString":1,"valueOf":1}]]', '{"a":{"toString":1}}'],
  `${'['.repeat(2 * DEEP)}${']'.repeat(2 * DEEP)}`,
  `"${'['.repeat(2 * DEEP)}${']'.repeat(2 * DEEP)}"`,
  JSON.stringify('[{"toString":1}]'),
  `${'{"":'.repeat(DEEP)}1${'}'.repeat(DEEP)}`,
];

const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(...ODD_VALUES),
    fc.json({ maxDepth: 1, stringUnit: 'binary' }),
    fc.array(tie('value'), { maxLength: 4 }).map((items) => `[${items}]`),
    fc
      .array(fc.tuple(fc.constantFrom(...KEYS), tie('value')), { maxLength: 3 })
      .map((members) => `{${members.map(([key, item]) => `${JSON.stringify(key)}:${item}`)}}`),
    // Fields such as `rules` may hold their JSON as text.
    tie('value').map((text) => JSON.stringify(text)),
  ),
}));

export const oddJson = value as fc.Arbitrary<string>;

const HOLE = 'a hole';

/** Copies of a value with a hole in place of one part, or under a new key. Of a list, only the ends are tried. */
function withHole(whole: unknown): unknown[] {
  if (typeof whole !== 'object' || whole === null) return [HOLE];
  const parts = Array.isArray(whole)
    ? [...new Set([0, whole.length - 1])].flatMap((at) =>
        withHole(whole[at]).map((part) => whole.toSpliced(at, 1, part)),
      )
    : [...new Set([...Object.keys(whole), 'toString', '__proto__', 'size', 'cages', 'type'])].flatMap((key) =>
        withHole(Object.hasOwn(whole, key) && whole[key]).map((part) => ({ ...whole, [key]: part })),
      );
  return [HOLE, ...parts];
}

/** For each place in a value, a function that writes the value's JSON with other JSON in that place. */
export function placesIn(whole: unknown): ((json: string) => string)[] {
  return withHole(whole).map((copy) => (json) => JSON.stringify(copy).replace(`"${HOLE}"`, () => json));
}

const SMALL = '1.....2..3......';
const CELLS = ['r1c1', 'r1c2'];
const LINES = [{ lines: [CELLS] }];

const F_PUZZLES = {
  size: 4,
  grid: Array.from({ length: 4 }, (_, row) => [{ value: row + 1, given: true, region: row & 2 }, {}, {}, {}]),
  ruleset: 'Normal rules apply.',
  solution: [1],
  negative: ['xv'],
  killercage: [{ cells: CELLS, value: '3' }],
  sandwichsum: [{ cell: 'r0c1', value: '0' }],
  quadruple: [{ cells: CELLS, values: [1] }],
  xv: [{ cells: CELLS, value: 'V' }],
  renban: LINES,
  line: LINES,
};

export const CLASSIC_GRIDS = [
  EASY.puzzle,
  [...EASY.puzzle],
  EASY.puzzle.match(/.{9}/g).map((row) => [...row].map((cell) => Number(cell) || 0)),
];

/** Between them, every form of a grid and every key of a rule. */
export const PUZZLES = [
  ...CLASSIC_GRIDS.map((puzzle) => ({ puzzle })),
  { puzzle: F_PUZZLES },
  { puzzle: [...SMALL], box: [2, 2], symbols: [...'1234'], rules: [{ type: 'diagonal', which: 'main' }] },
  { puzzle: SMALL, rules: [{ type: 'jigsaw', regions: [...'1122112233443344'] }] },
  { puzzle: SMALL, rules: [{ type: 'quadruple', cells: CELLS, values: [1] }] },
  { puzzle: SMALL, rules: [{ type: 'sandwich', row: 1, sum: 0 }] },
  { puzzle: SMALL, rules: [{ type: 'whisper', cells: CELLS, difference: 2 }] },
];

export const POSITION = { progress: CLASSIC_GRIDS[2], candidates: Array(81).fill([1]), style: 'named' };

export const ORDERS = [
  {
    level: 'easy',
    minRating: 1,
    maxRating: 2,
    minClues: 30,
    maxClues: 60,
    symmetry: 'none',
    seed: 1,
    count: 1,
  },
  { technique: 'hidden_single', seed: 1 },
  { size: 4, box: [2, 2], level: 'easy', rules: ['diagonal', { type: 'killer' }], seed: 1 },
];
