import { expect, test } from 'vitest';
import { parsePuzzle } from '../../lib/notation/parse.js';
import { isSolution } from '../../lib/puzzle/conflicts.js';
import { shapeOf } from '../../lib/puzzle/shape.js';
import { normalRules } from '../../lib/rules/normal-form.js';
import { seededRandom, shuffled } from '../../lib/symmetry/random.js';
import { randomPuzzle } from '../solver/general/random-puzzles.js';

const formOf = (rules, box?) => normalRules(parsePuzzle('.'.repeat(36), { rules, box }));
/** `on('cage', '11 12')` has the cells r1c1 and r1c2. */
const on = (type, cells, more = {}) => ({
  type,
  cells: cells.split(' ').map(([r, c]) => `r${r}c${c}`),
  ...more,
});
const jigsaw = (names) => ({ type: 'jigsaw', regions: [...names].map((name) => name.repeat(6)).join('') });
const diagonal = (which) => ({ type: 'diagonal', which });

test.each([
  [
    ['anti-king', 'windoku'],
    ['Windoku', 'antiKing', 'anti-king'],
  ],
  [['diagonal'], [diagonal('anti'), diagonal('main')]],
  [[jigsaw('123456')], [jigsaw('FBCAED')]],
  [[on('cage', '11 12', { sum: 3 })], [on('killer', '12 11', { sum: '3' }), on('cage', '11 12', { sum: 3 })]],
  [[on('cage', '11 23')], [on('region', '23 11')]],
  [[on('even', '11 12')], [on('even', '12'), on('even', '11')]],
  [[on('whisper', '11 12 13')], [on('whisper', '13 12 11', { difference: 5 })]],
  [[on('whisper', '11 12 22 11')], [on('whisper', '12 11 22 12')]],
  [[on('thermometer', '11 12 13')], [on('greater-than', '13 12'), on('thermometer', '11 12')]],
  [[on('arrow', '11 12 13')], [on('arrow', '11 13 12')]],
  [[on('between', '11 12 13 14')], [on('between', '14 12 13 11')]],
  [[on('quadruple', '11 12', { values: [1, 2] })], [on('quadruple', '12 11', { values: [2, 1] })]],
  [[on('little-killer', '12 21', { sum: 5 })], [on('little-killer', '21 12', { sum: 5 })]],
  ...['renban', 'palindrome', 'region-sum'].map((type) => [[on(type, '12 13 24')], [on(type, '24 13 12')]]),
  ...['white-dot', 'black-dot', 'x', 'v'].map((type) => [[on(type, '11 12')], [on(type, '12 11')]]),
])('%j is %j', (one, other) => {
  expect(formOf(one)).toBe(formOf(other));
});

test.each([
  [[], ['anti-king']],
  [['diagonal'], [diagonal('main')]],
  [[], [jigsaw('123456')]],
  [[on('cage', '11 12', { sum: 3 })], [on('cage', '11 12', { sum: 4 })]],
  [[on('cage', '11 23', { sum: 4 })], [on('little-killer', '11 23', { sum: 4 })]],
  [[on('whisper', '11 12')], [on('whisper', '11 12', { difference: 4 })]],
  [[{ type: 'sandwich', row: 1, sum: 5 }], [{ type: 'sandwich', column: 1, sum: 5 }]],
  ...['thermometer', 'greater-than', 'arrow'].map((type) => [[on(type, '11 12')], [on(type, '12 11')]]),
  ...['between', 'palindrome', 'whisper', 'region-sum'].map((type) => [
    [on(type, '11 14 13')],
    [on(type, '11 13 14')],
  ]),
])('%j is not %j', (one, other) => {
  expect(formOf(one)).not.toBe(formOf(other));
});

test('the box counts unless a jigsaw replaces it, and nothing is laid out from it', () => {
  const differ = (rules) => formOf(rules, '2x3') !== formOf(rules, '3x2');
  expect([[], [jigsaw('123456')], [jigsaw('123456'), 'disjoint-groups']].map(differ)).toEqual([
    true,
    false,
    true,
  ]);
});

test('a rule whose cells were reordered keeps its form only if it keeps its solution', () => {
  const random = seededRandom('normal form');
  let kept = 0;
  for (let round = 0; round < 60; round++) {
    const { puzzle, solution, spoilt } = randomPuzzle(shapeOf(6), random);
    for (const rule of spoilt ? [] : puzzle.rules) {
      if (!('cells' in rule) || rule.type === 'sandwich') continue;
      const other = {
        ...puzzle,
        rules: puzzle.rules.map((own) =>
          own === rule ? { ...rule, cells: shuffled(rule.cells, random) } : own,
        ),
      };
      if (normalRules(other) !== normalRules(puzzle)) continue;
      expect(isSolution(other, solution)).toBe(true);
      kept++;
    }
  }
  expect(kept).toBeGreaterThan(100);
});
