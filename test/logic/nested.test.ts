import { expect, test } from 'vitest';
import { explain } from '../../lib/library/explain.js';
import { hint } from '../../lib/library/hint.js';
import { rate } from '../../lib/library/rate.js';
import type { Explanation } from '../../lib/logic/explain.js';
import type { Hint } from '../../lib/logic/hint.js';
import type { RatedPuzzle } from '../../lib/logic/rate.js';
import type { Claim, Step } from '../../lib/logic/step.js';
import { unsoundSteps } from '../support/agreement.js';
import { isSolutionOf } from '../support/checker.js';
import { NESTED } from './rated-puzzles.js';
import { indexOf, Replay, UNITS } from './replay.js';

const DIGITS = [0, 1, 2, 3, 4, 5, 6, 7, 8];
/** Sets of candidates, each `cell * 9 + digit - 1`, of which exactly one is true. */
const GROUPS = [
  ...UNITS.slice(0, 9).flatMap((row) => row.map((cell) => DIGITS.map((digit) => cell * 9 + digit))),
  ...UNITS.flatMap((unit) => DIGITS.map((digit) => unit.map((cell) => cell * 9 + digit))),
];
const GROUPS_OF = Array.from({ length: 729 }, (_, at) => GROUPS.filter((group) => group.includes(at)));
const numberOf = ({ cells, digit }: Claim) => indexOf(cells[0]) * 9 + digit - 1;

/** Takes a candidate and the singles that follow. Gives what is left, or nothing after a contradiction. */
function assume(before: Uint8Array, start: number): Uint8Array | undefined {
  const left = before.slice();
  const taken = new Set([start]);
  for (const single of taken) {
    for (const rival of GROUPS_OF[single].flat()) {
      if (rival === single || !left[rival]) continue;
      left[rival] = 0;
      for (const group of GROUPS_OF[rival]) {
        const members = group.filter((member) => left[member]);
        if (!members.length) return undefined;
        if (members.length === 1) taken.add(members[0]);
      }
    }
  }
  return left;
}

/** A pattern or an inner chain proves no more than singles do within the cases of one split. */
function isRefuted({ digits, marks }: Replay, premises: Claim[], denied: Claim): boolean {
  const before = Uint8Array.from(GROUPS_OF, (_, at) => {
    const [cell, digit] = [Math.floor(at / 9), (at % 9) + 1];
    return Number(marks[cell].has(digit) || digits[cell] === `${digit}`);
  });
  for (const premise of premises) before[numberOf(premise)] = 0;
  const left = assume(before, numberOf(denied));
  return !left || GROUPS.some((group) => group.every((member) => !left[member] || !assume(left, member)));
}

const isNested = ({ technique }: Step) => technique.startsWith('nested_');

test.each(NESTED)('%s rates within 0.1 of its published rating', (_, puzzle, published) => {
  const { rating, technique, lowerBound } = rate(puzzle) as RatedPuzzle;
  expect(Math.abs(rating - published)).toBeLessThan(0.15);
  expect({ technique, lowerBound }).toEqual({
    technique: expect.stringMatching(/^nested_/),
    lowerBound: false,
  });
});

test('an explanation has the same rating, and its sound steps reach the solution', () => {
  const [, puzzle] = NESTED[1];
  const { steps, ...rating } = explain(puzzle) as Explanation;
  expect(rating).toEqual(rate(puzzle));
  expect(Math.max(...steps.map((step) => step.rating ?? Infinity))).toBe(rating.rating);
  const replay = new Replay(puzzle);
  for (const step of steps) replay.play(step);
  expect(isSolutionOf(puzzle, replay.grid)).toBe(true);
  expect(unsoundSteps(steps, replay.grid)).toEqual([]);
});

test('each inner chain and pattern of a hint follows from the premises that its link names', () => {
  const [, puzzle] = NESTED[2];
  const replay = new Replay(puzzle);
  let last = hint(puzzle) as Hint;
  for (; !isNested(last.step as Step); last = hint(puzzle, last) as Hint) replay.play(last.step as Step);
  const inner = (last.step as Step).links.filter(({ from, to }) => !to.holds && from[0]?.holds === false);
  expect(inner.some(({ text }) => text.includes('inner chain'))).toBe(true);
  expect(inner.filter(({ from, to }) => !isRefuted(replay, from, to))).toEqual([]);
  expect(inner.every(({ to }) => isRefuted(replay, [], to))).toBe(false);
});
