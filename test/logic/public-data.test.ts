import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { explain } from '../../lib/library/explain.js';
import type { Explanation } from '../../lib/logic/explain.js';
import { compare, readRated, targets, unsoundSteps } from '../support/agreement.js';
import { isSolutionOf } from '../support/checker.js';
import { publicData, skipPublicData } from '../support/public-data.js';
import { Replay } from './replay.js';

function replayed(puzzle: string): Explanation {
  const result = explain(puzzle) as Explanation;
  const replay = new Replay(puzzle);
  for (const step of result.steps) replay.play(step);
  expect(isSolutionOf(puzzle, replay.grid)).toBe(true);
  expect(unsoundSteps(result.steps, replay.grid)).toEqual([]);
  return result;
}

describe.skipIf(skipPublicData)('public puzzles', () => {
  test('a sample of the rated sets meets the agreement targets', () => {
    const sample = readRated().filter((_, index) => index % 25 === 0);
    for (const { name, measured, target } of targets(sample.map(compare))) {
      expect(measured, name).toBeGreaterThanOrEqual(target);
    }
  });

  test('a sample of them replays soundly', () => {
    for (const { puzzle } of readRated().filter((_, index) => index % 100 === 0)) replayed(puzzle);
  });

  test('puzzles known to rate 11 or more get a rating, and a full explanation', () => {
    const puzzles = readFileSync(publicData('sets', 'hardest11plus.txt'), 'utf8').trim().split('\n');
    for (const puzzle of puzzles.filter((_, index) => index % 16_000 === 0)) {
      const { rating, lowerBound } = replayed(puzzle);
      expect(lowerBound).toBe(false);
      expect(rating).toBeGreaterThanOrEqual(10.7);
    }
  });
});
