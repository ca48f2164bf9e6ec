import { expect, test } from 'vitest';
import { explain } from '../../lib/library/explain.js';
import { rate } from '../../lib/library/rate.js';
import { solve } from '../../lib/library/solve.js';
import type { Explanation } from '../../lib/logic/explain.js';
import { plainGeometry } from '../../lib/logic/geometry/geometry.js';
import { ratingsOf } from '../../lib/logic/ladder/rungs.js';
import { seededRandom, shuffled } from '../../lib/symmetry/random.js';
import { unsoundSteps } from '../support/agreement.js';
import { isSolutionOf } from '../support/checker.js';
import { disguise } from '../support/disguise.js';
import { EASY } from '../support/puzzles.js';
import { RATED } from './rated-puzzles.js';
import { Replay } from './replay.js';

test.each(RATED)('the steps of a disguised $technique puzzle ($rating) replay to its solution', (each) => {
  const puzzle = disguise(each.puzzle, each.rating);
  const result = explain(puzzle) as Explanation;
  const { steps, ...rating } = result;
  const replay = new Replay(puzzle);
  for (const step of steps) replay.play(step);
  expect(isSolutionOf(puzzle, replay.grid)).toBe(true);
  expect(unsoundSteps(steps, replay.grid)).toEqual([]);
  expect(rating).toEqual(rate(puzzle));
  expect(Math.max(...steps.map((step) => step.rating ?? Infinity))).toBe(rating.rating);
  expect(ratingsOf(plainGeometry())).toEqual(expect.arrayContaining(steps.map((step) => step.rating)));
  expect(JSON.parse(JSON.stringify(result))).toStrictEqual(result);
});

test('no step in a random minimal puzzle is unsound', () => {
  const random = seededRandom('minimal puzzles');
  for (let round = 0; round < 400; round++) {
    const solution = disguise(EASY.solution, round);
    let cells = [...solution];
    for (const cell of shuffled([...cells.keys()], random)) {
      if (solve(cells.with(cell, '.').join('')).status === 'unique') cells = cells.with(cell, '.');
    }
    const { steps, lowerBound } = explain(cells.join('')) as Explanation;
    expect(lowerBound).toBe(false);
    expect(unsoundSteps(steps, solution)).toEqual([]);
  }
});
