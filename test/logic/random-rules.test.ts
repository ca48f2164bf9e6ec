import { expect, test } from 'vitest';
import { Budget } from '../../lib/logic/budget.js';
import { ratingOf } from '../../lib/logic/climb.js';
import { type Explanation, explainPuzzle } from '../../lib/logic/explain.js';
import { type Hint, hintPuzzle } from '../../lib/logic/hint.js';
import { pencilMarksOf } from '../../lib/logic/pencil-marks.js';
import { shapeOf } from '../../lib/puzzle/shape.js';
import { solvePuzzle } from '../../lib/solver/solve.js';
import { type Random, seededRandom } from '../../lib/symmetry/random.js';
import { randomPuzzle, withEnoughGivens } from '../solver/general/random-puzzles.js';
import { faultsOf } from './soundness.js';

const BUDGET = 300_000;

/** A random mix of rules, with no given to spare. */
function minimalPuzzle(size: number, random: Random) {
  const planted = randomPuzzle(shapeOf(size), random);
  const { puzzle, spoilt } = planted;
  if (spoilt) return minimalPuzzle(size, random);
  const isUnique = () => solvePuzzle(puzzle, { budget: 5000 }).status === 'unique';
  withEnoughGivens(planted, random, () => isUnique() || undefined);
  for (const [cell, given] of puzzle.givens.entries()) {
    puzzle.givens[cell] = 0;
    if (given && !isUnique()) puzzle.givens[cell] = given;
  }
  return planted;
}

test.each([
  [4, 120],
  [6, 60],
  [9, 15],
])('at size %i, every step under %i random mixes of rules is sound', (size, count) => {
  const random = seededRandom(`logic ${size}`);
  for (let turn = 0; turn < count; turn++) {
    const { puzzle, solution } = minimalPuzzle(size, random);
    const explained = explainPuzzle(puzzle, 'explainer', BUDGET) as Explanation;
    const faults = (steps) => faultsOf(steps, explained.solution, puzzle.rules.length);
    expect(faults(explained.steps)).toEqual([]);
    if (!explained.lowerBound) expect(explained).toMatchObject(ratingOf(puzzle));

    // A player who has filled some cells, and has marks in others that hold the right digit.
    const entries = solution.map((digit, cell) => (puzzle.givens[cell] || random(6) === 0 ? digit : 0));
    const marks = Uint32Array.from(
      solution,
      (digit) => random(2) * ((1 << digit) | (random(1 << size) << 1)),
    );
    for (const style of ['explainer', 'named'] as const) {
      const { step, mistakes } = hintPuzzle(puzzle, { entries, marks }, style, new Budget(BUDGET)) as Hint;
      expect([...mistakes, ...faults(step ? [step] : [])]).toEqual([]);
    }
    const lacking = pencilMarksOf(puzzle, entries).filter(
      (digits, cell) => !entries[cell] && !digits.includes(explained.solution[cell]),
    );
    expect(lacking).toEqual([]);
  }
});
