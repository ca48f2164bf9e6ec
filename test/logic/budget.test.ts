import { expect, test } from 'vitest';
import { explain } from '../../lib/library/explain.js';
import { hint } from '../../lib/library/hint.js';
import { rate } from '../../lib/library/rate.js';
import { Budget } from '../../lib/logic/budget.js';
import { ratingOf } from '../../lib/logic/climb.js';
import type { Explanation } from '../../lib/logic/explain.js';
import type { Hint } from '../../lib/logic/hint.js';
import { isSolutionOf } from '../support/checker.js';
import { variant } from '../support/variant-sets.js';
import { NESTED, puzzleRated } from './rated-puzzles.js';
import { Replay } from './replay.js';

const puzzle = puzzleRated(9.3);
const budget = 5000;

test('a spent budget gives a lower bound, and says so', () => {
  const result = rate(puzzle, { budget }) as Explanation;
  expect(result).toMatchObject({ lowerBound: true, technique: 'beyond_ladder', level: 'diabolical' });
  expect(result.rating).toBeGreaterThan(7.5);
  expect(result.rating).toBeLessThan(9.3);
});

test('the explanation still reaches the solution, by a step that claims no rating', () => {
  const { steps, ...rating } = explain(puzzle, { budget }) as Explanation;
  expect(rating).toEqual(rate(puzzle, { budget }));
  const replay = new Replay(puzzle);
  for (const step of steps) replay.play(step);
  expect(isSolutionOf(puzzle, replay.grid)).toBe(true);
  const unrated = steps.filter((step) => step.rating === null);
  expect(new Set(unrated.map((step) => step.technique))).toEqual(new Set(['trial_and_error']));
  expect(Math.max(...steps.map((step) => step.rating ?? 0))).toBeLessThanOrEqual(rating.rating);
});

test('so do hints', () => {
  let last = hint(puzzle, { budget }) as Hint;
  const techniques = new Set();
  while (last.step) {
    techniques.add(last.step.technique);
    last = hint(puzzle, { ...last, budget }) as Hint;
  }
  expect(techniques).toContain('trial_and_error');
  expect(isSolutionOf(puzzle, last.progress)).toBe(true);
});

test('a larger budget never lowers the bound, and no bound is above the rating', () => {
  const [, hard] = NESTED[1];
  const results = [0, 1e4, 1e5, 1e6, undefined].map((budget) => rate(hard, { budget }) as Explanation);
  const ratings = results.map(({ rating }) => rating);
  expect(results.map(({ lowerBound }) => lowerBound)).toEqual([true, true, true, true, false]);
  expect(ratings).toEqual(ratings.toSorted((a, b) => a - b));
  expect(ratings[3]).toBeGreaterThanOrEqual(9.5);
});

test('where a budget ends does not depend on earlier calls', () => {
  const used = () => {
    const budget = new Budget(1e6);
    return [ratingOf(variant(NESTED[0][1]), { budget }), budget.used];
  };
  const first = used();
  rate(NESTED[1][1], { budget: 1e6 });
  expect(used()).toEqual(first);
});

test.each([-1, 1.5, '9', 1e10])('a budget of %j is refused', (budget) => {
  for (const ask of [rate, explain, hint]) {
    expect(() => ask(puzzle, { budget: budget as number })).toThrow(/budget must be a whole number/);
  }
});
