import { expect, test } from 'vitest';
import { generate } from '../../lib/library/generate.js';
import type { GenerateVariantOptions } from '../../lib/library/order.js';
import { Board } from '../../lib/logic/board.js';
import { Budget } from '../../lib/logic/budget.js';
import { toStep, type UnratedDeduction } from '../../lib/logic/deduction.js';
import { type Explanation, explainPuzzle } from '../../lib/logic/explain.js';
import { namedRungsFor } from '../../lib/logic/ladder/named-rungs.js';
import { alsXz } from '../../lib/logic/named/als/xz.js';
import { xyChain } from '../../lib/logic/named/xy-chain.js';
import { seededRandom } from '../../lib/symmetry/random.js';
import { unsoundSteps } from '../support/agreement.js';
import { checkNamedPatterns } from '../support/named-patterns.js';
import { variant } from '../support/variant-sets.js';
import { position } from './positions.js';

test.each([
  { size: 4, count: 8 },
  { size: 5, rules: ['jigsaw'], count: 3 },
  { size: 6, box: [3, 2], count: 4 },
  { size: 7, rules: ['jigsaw'] },
  { size: 6, rules: ['killer'] },
  { size: 6, rules: ['non-consecutive'], count: 2 },
  { size: 8, rules: ['diagonal'] },
  { size: 9, rules: ['windoku'] },
  { size: 9, rules: ['anti-knight'] },
  { size: 12 },
])('named patterns are sound in %j, for an erratic player and in an explanation', (order) => {
  const random = seededRandom('named variants');
  const { puzzles } = generate({ count: 1, ...order, seed: 'named' } as GenerateVariantOptions);
  const checks = puzzles.flatMap(({ puzzle, solution, rules, box }) => {
    const input = variant(puzzle, rules, box);
    const { steps } = explainPuzzle(input, 'named', 5e6) as Explanation;
    expect(unsoundSteps(steps, solution)).toEqual([]);
    return checkNamedPatterns(input, random, 6);
  });
  expect(checks.filter(({ sound, step }) => !sound || !step.eliminations.length)).toEqual([]);
  expect(checks.filter(({ step }) => /undefined|NaN/.test(step.text))).toEqual([]);
  expect(new Set(checks.map(({ step }) => step.technique)).size).toBeGreaterThan(4);
});

test.each([xyChain, alsXz])('pattern %# names the rule by which its cells see each other', (find) => {
  const facts = 'r3c3 = 12; r4c5 = 23; r4c9 = 13';
  expect(find(position(facts), new Budget())).toBeUndefined();
  const board = position(facts, ['anti-knight']);
  const step = toStep(board, { ...(find(board, new Budget()) as UnratedDeduction), tenths: 70 });
  expect(step.eliminations).toContainEqual({ cell: 'r3c9', digit: 1 });
  expect(step.rules).toEqual([0]);
});

test('on an empty 25×25 grid, every search ends near its budget', () => {
  const board = new Board(variant('.'.repeat(625)));
  for (const { find } of namedRungsFor(board.geometry)) {
    const budget = new Budget(1e5);
    expect(find(board, budget)).toBeUndefined();
    expect(budget.used).toBeLessThan(1e6);
  }
});
