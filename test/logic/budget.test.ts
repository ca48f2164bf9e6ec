import { expect, test, vi } from 'vitest';
import { type Explanation, explain } from '../../lib/logic/explain.js';
import { type Hint, hint } from '../../lib/logic/hint.js';
import { rate } from '../../lib/logic/rate.js';
import { isSolutionOf } from '../support/checker.js';
import { puzzleRated } from './rated-puzzles.js';
import { Replay } from './replay.js';

// No known puzzle uses up the real budget.
vi.mock('../../lib/logic/budget.js', async (original) => {
  const { Budget } = await original<typeof import('../../lib/logic/budget.js')>();
  return {
    Budget: class extends Budget {
      constructor() {
        super(5000);
      }
    },
  };
});

const puzzle = puzzleRated(9.3);

test('a spent budget gives a lower bound, and says so', () => {
  const result = rate(puzzle) as Explanation;
  expect(result).toMatchObject({ lowerBound: true, technique: 'beyond_ladder', level: 'diabolical' });
  expect(result.rating).toBeGreaterThan(7.5);
  expect(result.rating).toBeLessThan(9.3);
});

test('the explanation still reaches the solution, by a step that claims no rating', () => {
  const { steps, ...rating } = explain(puzzle) as Explanation;
  expect(rating).toEqual(rate(puzzle));
  const replay = new Replay(puzzle);
  for (const step of steps) replay.play(step);
  expect(isSolutionOf(puzzle, replay.grid)).toBe(true);
  const unrated = steps.filter((step) => step.rating === null);
  expect(new Set(unrated.map((step) => step.technique))).toEqual(new Set(['trial_and_error']));
  expect(Math.max(...steps.map((step) => step.rating ?? 0))).toBeLessThanOrEqual(rating.rating);
});

test('so do hints', () => {
  let last = hint(puzzle) as Hint;
  const techniques = new Set();
  while (last.step) {
    techniques.add(last.step.technique);
    last = hint(puzzle, last) as Hint;
  }
  expect(techniques).toContain('trial_and_error');
  expect(isSolutionOf(puzzle, last.progress)).toBe(true);
});
