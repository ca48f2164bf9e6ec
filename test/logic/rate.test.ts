import { expect, test } from 'vitest';
import { explain } from '../../lib/library/explain.js';
import { hint } from '../../lib/library/hint.js';
import { rate } from '../../lib/library/rate.js';
import { solve } from '../../lib/library/solve.js';
import { ratingOf } from '../../lib/logic/climb.js';
import { plainGeometry } from '../../lib/logic/geometry/geometry.js';
import { ratingsOf } from '../../lib/logic/ladder/rungs.js';
import { levelOf } from '../../lib/logic/scale.js';
import { GridError } from '../../lib/puzzle/grid-error.js';
import { EASY, REPEATED_GIVEN, TWO_SOLUTIONS, UNSOLVABLE } from '../support/puzzles.js';
import { variant } from '../support/variant-sets.js';
import { RATED } from './rated-puzzles.js';

test.each(RATED)(
  'rates a $technique puzzle $rating, as SukakuExplainer does',
  ({ puzzle, rating, technique }) => {
    expect(rate(puzzle)).toMatchObject({ status: 'unique', puzzle, rating, technique, lowerBound: false });
    expect(ratingsOf(plainGeometry())).toContain(rating);
  },
);

test('a rating does not depend on what was rated before it', () => {
  const backwards = RATED.toReversed().map(({ puzzle }) => rate(puzzle));
  expect(RATED.map(({ puzzle }) => rate(puzzle))).toEqual(backwards.reverse());
});

test('levels change at 1.5, 2.5 and 5.0', () => {
  expect([1.2, 1.5, 2.3, 2.5, 4.9, 5, 10.2].map(levelOf).join(' ')).toBe(
    'easy medium medium hard hard diabolical diabolical',
  );
});

test('a ceiling changes no rating up to it, and gives a true lower bound above it', () => {
  for (const { puzzle, rating } of RATED) {
    for (const ceiling of [1.4, 2.4, 4.1, 4.9, 6.6, 7.5]) {
      const result = ratingOf(variant(puzzle), { ceiling });
      expect(result.lowerBound).toBe(rating > ceiling);
      expect(result.rating).toBeGreaterThanOrEqual(Math.min(rating, ceiling + 0.05));
      expect(result.rating).toBeLessThanOrEqual(rating);
    }
  }
});

test('a grid without blanks needs no technique', () => {
  expect(explain(EASY.solution)).toMatchObject({ rating: 0, level: 'easy', technique: 'none', steps: [] });
});

test.each([TWO_SOLUTIONS, UNSOLVABLE, REPEATED_GIVEN])(
  'a puzzle without one solution gets its verdict',
  (puzzle) => {
    for (const ask of [rate, explain, hint]) expect(ask(puzzle)).toEqual(solve(puzzle));
  },
);

test('input that is no grid is refused', () => {
  for (const ask of [rate, explain, hint]) expect(() => ask('123')).toThrow(GridError);
});
