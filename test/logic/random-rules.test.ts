import { expect, test } from 'vitest';
import { Budget } from '../../lib/logic/budget.js';
import { ratingOf } from '../../lib/logic/climb.js';
import { type Explanation, explainPuzzle } from '../../lib/logic/explain.js';
import { type Hint, hintPuzzle } from '../../lib/logic/hint.js';
import { Climber } from '../../lib/logic/ladder/climber.js';
import { cellOf, digitOf } from '../../lib/logic/masks.js';
import { reviewPosition } from '../../lib/logic/mistakes.js';
import { hiddenRectangle } from '../../lib/logic/named/rectangles/hidden.js';
import { uniqueRectangle } from '../../lib/logic/named/rectangles/unique.js';
import { pencilMarksOf } from '../../lib/logic/pencil-marks.js';
import { gridFromText } from '../../lib/puzzle/grid.js';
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

test('no uniqueness technique rules out the solution where only a rule tells it from another', () => {
  const random = seededRandom('nearly two solutions');
  let positions = 0;
  for (let turn = 0; turn < 300; turn++) {
    const { puzzle, solution } = minimalPuzzle([4, 6, 6][turn % 3], random);
    const dropped = puzzle.rules[random(puzzle.rules.length + 1)]?.type;
    const looser = solvePuzzle({ ...puzzle, rules: puzzle.rules.filter(({ type }) => type !== dropped) });
    if (looser.status !== 'multiple') continue;
    const rivals = [looser.solution, looser.alternative].map((text) => gridFromText(text));
    const rival = rivals.find((grid) => String(grid) !== String(solution));
    const entries = solution.map((digit, cell) => (digit === rival[cell] ? digit : 0));
    const open = [...entries.keys()].filter((cell) => !entries[cell]);
    // With a wrong digit more in one cell, the two grids look like a deadly pattern that has one way out.
    for (const exit of open) {
      const marks = Uint32Array.from(solution, (digit, cell) => (1 << digit) | (1 << rival[cell]));
      marks[exit] = -1;
      const { board } = reviewPosition(puzzle, solution, {
        entries: entries.map((digit) => (random(3) ? digit : 0)),
        marks: marks.map((own, cell) => (entries[cell] ? 0 : own)),
      });
      const kernel = new Climber(board.geometry).kernel.load(board).allow(BUDGET);
      const steps = [
        ...[kernel.exports.uniqueLoop, kernel.exports.bivalueGrave].map((find) => find() && kernel.step(0)),
        ...[uniqueRectangle, hiddenRectangle].map((find) => find(board)),
      ];
      const gone = steps.flatMap((step) => (step ? step.eliminations : []));
      expect(gone.filter((one) => solution[cellOf(one)] === digitOf(one))).toEqual([]);
      positions++;
    }
  }
  expect(positions).toBeGreaterThan(200);
});
