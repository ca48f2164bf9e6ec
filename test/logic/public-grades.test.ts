import { describe, expect, test } from 'vitest';
import { explain } from '../../lib/index.js';
import type { Explanation } from '../../lib/logic/explain.js';
import { measureSet, uniqueRecords } from '../support/grades.js';
import { publicData, skipPublicData } from '../support/public-data.js';
import { faultsOf } from './soundness.js';

const graded = (name: string) => measureSet(uniqueRecords(publicData('graded', `${name}.jsonl`)));
const setOf = (name: string) => uniqueRecords(publicData('shapes/sets', `${name}.jsonl`));

describe.skipIf(skipPublicData)('public puzzles of other sizes and rules', () => {
  test.each(['diagonal', 'windoku', 'disjoint-groups', 'anti-king', 'anti-knight', 'non-consecutive'])(
    'under %s, nine ratings in ten are within 0.3 of SukakuExplainer',
    (rule) => expect(graded(`explainer-${rule}`).close).toBeGreaterThanOrEqual(0.9),
  );

  test.each([
    ['explainer-6x6', 0.9],
    ['explainer-16x16', 0.9],
    ['solo-6x6', 0.9],
    ['solo-12x12', 0.9],
    ['solo-16x16', 0.9],
    ['solo-diagonal', 0.9],
    ['solo-jigsaw', 0.9],
    ['solo-killer', 0.5],
  ])('%s is put in much the same order', (name, least) => {
    expect(graded(name).byRating).toBeGreaterThanOrEqual(least);
  });

  test("effort follows players' times better than the rating does", () => {
    const { byEffort, byRating } = graded('human-wang-classic');
    expect(byEffort).toBeGreaterThanOrEqual(Math.max(0.7, byRating));
  });

  test.each([
    ['killer', 0.6, 0.9],
    ['mixed-gas', 0.85, 1],
    ['mixed', 0.4, 0.75],
    ['jigsaw', 0.85, 1],
    ['windoku', 0.7, 1],
    ['small', 0.85, 1],
  ])('%s is mostly solved by steps that a player can follow, on a small budget', (name, plain, sure) => {
    const { withoutForcing, withoutTrial } = measureSet(setOf(name), 20_000_000);
    expect(withoutForcing).toBeGreaterThanOrEqual(plain);
    expect(withoutTrial).toBeGreaterThanOrEqual(sure);
  });

  test('most killers are easy or medium, and every level has some', () => {
    const { levels } = measureSet(setOf('killer'), 1_000_000);
    expect(new Set(levels).size).toBe(4);
    expect(levels.filter((level) => /easy|medium/.test(level)).length).toBeGreaterThan(levels.length / 2);
  });

  test.each(['killer', 'mixed-gas', 'mixed', 'jigsaw', 'windoku', 'diagonal', 'small', '16x16-variants'])(
    'every step for %s is sound',
    (name) => {
      for (const { puzzle, rules, box, solution } of setOf(name)) {
        const { steps } = explain(puzzle, { rules, box, budget: 2_000_000 }) as Explanation;
        expect(faultsOf(steps, solution, rules.length)).toEqual([]);
      }
    },
  );
});
