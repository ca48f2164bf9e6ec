import { describe, expect, test } from 'vitest';
import { explain } from '../../lib/library/explain.js';
import { hint } from '../../lib/library/hint.js';
import { rate } from '../../lib/library/rate.js';
import { Board } from '../../lib/logic/board.js';
import { Budget } from '../../lib/logic/budget.js';
import { toStep } from '../../lib/logic/deduction.js';
import type { Explanation } from '../../lib/logic/explain.js';
import type { Hint } from '../../lib/logic/hint.js';
import { alsChain } from '../../lib/logic/named/als/chain.js';
import { sueDeCoq } from '../../lib/logic/named/als/sue-de-coq.js';
import { alsXyWing } from '../../lib/logic/named/als/xy-wing.js';
import { alsXz } from '../../lib/logic/named/als/xz.js';
import { multiColouring, simpleColouring } from '../../lib/logic/named/colouring.js';
import { complexFish } from '../../lib/logic/named/complex-fish.js';
import { emptyRectangle } from '../../lib/logic/named/empty-rectangle.js';
import { finnedFish } from '../../lib/logic/named/finned-fish.js';
import { groupedLoop } from '../../lib/logic/named/grouped-loop.js';
import { hiddenRectangle } from '../../lib/logic/named/rectangles/hidden.js';
import { uniqueRectangle } from '../../lib/logic/named/rectangles/unique.js';
import { remotePair } from '../../lib/logic/named/remote-pair.js';
import { wWing } from '../../lib/logic/named/w-wing.js';
import { xyChain } from '../../lib/logic/named/xy-chain.js';
import { seededRandom } from '../../lib/symmetry/random.js';
import { unsoundSteps } from '../support/agreement.js';
import { isSolutionOf } from '../support/checker.js';
import { disguise } from '../support/disguise.js';
import { checkNamedPatterns } from '../support/named-patterns.js';
import { variant } from '../support/variant-sets.js';
import { changes, position } from './positions.js';
import { puzzleRated, RATED } from './rated-puzzles.js';
import { indexOf, Replay } from './replay.js';

const fish = (size) => (board, budget) => finnedFish(board, budget, size);

function summary(find, board: Board) {
  const found = find(board, new Budget());
  if (!found) return undefined;
  const { technique, eliminations } = toStep(board, { ...found, tenths: 0 });
  return [technique, eliminations.map(({ cell, digit }) => `${cell} not ${digit}`)];
}

// biome-ignore format: a position to a line
test.each([
  ['finned_x_wing', '5 in row 1: r1c14; 5 in row 4: r4c145', '5 from r56c4', fish(2)],
  ['sashimi_x_wing', '5 in row 1: r1c14; 5 in row 4: r4c156', '5 from r56c4', fish(2)],
  ['finned_swordfish', '5 in row 1: r1c14; 5 in row 4: r4c47; 5 in row 7: r7c178', '5 from r89c7', fish(3)],
  ['sashimi_swordfish', '5 in column 1: r14c1; 5 in column 4: r47c4; 5 in column 7: r189c7', '5 from r7c89', fish(3)],
  ['finned_jellyfish', '5 in row 1: r1c14; 5 in row 2: r2c24; 5 in row 4: r4c27; 5 in row 7: r7c178', '5 from r89c7', fish(4)],
  ['franken_fish', '5 in row 1: r1c127; 5 in row 4: r4c127; 5 in box 7: r78c12', '5 from r2356c12 r2356789c7', complexFish],
  ['mutant_fish', '5 in row 1: r1c27; 5 in column 1: r27c1', '5 from r7c7', complexFish],
  ['empty_rectangle', '5 in box 1: r1c123 r23c1; 5 in row 5: r5c17', '5 from r1c7', emptyRectangle],
  ['w_wing', 'r1c1 r5c5 = 12; 1 in row 9: r9c15', '2 from r1c5 r5c1', wWing],
  ['remote_pair', 'r1c14 r5c47 = 12', '12 from r1c7 r5c1', remotePair],
  ['xy_chain', 'r1c1 = 12; r1c4 = 23; r5c4 = 34; r5c7 = 14', '1 from r1c7 r5c1', xyChain],
  ['simple_colouring', '5 in row 1: r1c14; 5 in column 4: r15c4; 5 in row 5: r5c24', '5 from r23c2 r46c1', simpleColouring],
  ['simple_colouring', '5 in row 1: r1c14; 5 in column 4: r15c4; 5 in row 5: r5c24; 5 in column 2: r25c2', '5 from r1c1 r2c2 r5c4', simpleColouring],
  ['multi_colouring', '5 in row 1: r1c14; 5 in row 4: r4c15', '5 from r23c5 r56c4', multiColouring],
  ['grouped_loop', 'r5c1 = 12; 1 in row 1: r1c1789; r2c7 = 123; 2 in column 7: r25c7', '1 from r2c7', groupedLoop],
  ['unique_rectangle', 'r1c1 r2c4 = 12; 1 in row 1: r1c14; 1 in row 2: r2c14', '1 from r1c4 r2c1', uniqueRectangle],
  ['unique_rectangle', 'r1c14 r2c1 = 12; r2c4 = 234', '2 from r2c4', uniqueRectangle],
  ['hidden_rectangle', 'r1c1 = 12; 1 in row 2: r2c14; 1 in column 4: r12c4', '2 from r2c4', hiddenRectangle],
  ['sue_de_coq', 'r1c12 = 1234; r1c7 = 12; r2c1 = 34', '12 from r1c345689; 34 from r1c3 r2c23 r3c123', sueDeCoq],
  ['als_xz', 'r1c1 = 12; r1c4 = 23; r5c1 = 14; r5c5 = 34', '3 from r123c5 r456c4', alsXz],
  ['als_xy_wing', 'r1c1 = 12; r1c5 = 134; r2c5 = 34; r5c1 = 23', '3 from r5c5', alsXyWing],
  ['als_chain', 'r1c1 = 12; r1c4 = 23; r5c4 = 34; r5c8 = 45; r9c8 = 56; r9c2 = 67; r7c3 = 17', '1 from r23c3 r1c3 r789c1', alsChain],
] as const)('%s: %s', (technique, facts, result, find) => {
  expect(summary(find, position(facts))).toEqual([technique, changes(result)]);
});

describe('three corners of a rectangle that are filled', () => {
  function filled(given = '', rules: unknown = []) {
    const puzzle = variant('.'.repeat(81), rules);
    const corners = Object.entries({ r1c1: 1, r1c4: 2, r2c1: 2 });
    for (const [cell, digit] of corners) if (cell === given) puzzle.givens[indexOf(cell)] = digit;
    const board = new Board(puzzle);
    for (const [cell, digit] of corners) if (cell !== given) board.place(indexOf(cell), digit);
    return board;
  }

  test('decide the fourth if the player filled them', () => {
    expect(summary(uniqueRectangle, filled())).toEqual(['avoidable_rectangle', ['r2c4 not 1']]);
  });

  test.each(['r1c1', 'r1c4', 'r2c1'])('say nothing if %s is a given', (cell) => {
    expect(uniqueRectangle(filled(cell))).toBeUndefined();
  });

  test.each([
    ['a diagonal', 'diagonal'],
    ["a knight's move", 'anti-knight'],
    ['a cage', { type: 'cage', cells: ['r1c1', 'r1c2', 'r1c3'], sum: 12 }],
  ])('say nothing if the swap could break %s', (_, rule) => {
    expect(uniqueRectangle(filled('', [rule]))).toBeUndefined();
  });

  test('still decide it beside a rule that the swap keeps', () => {
    const board = filled('', [{ type: 'cage', cells: ['r9c8', 'r9c9'], sum: 12 }]);
    expect(summary(uniqueRectangle, board)).toEqual(['avoidable_rectangle', ['r2c4 not 1']]);
  });
});

// biome-ignore format: a position to a line
test.each([
  ['fins in two boxes', '5 in row 1: r1c14; 5 in row 4: r4c1457', fish(2)],
  ['a W-wing whose bridge sees one wing', 'r1c1 r5c5 = 12; 1 in row 9: r9c17', wWing],
  ['an odd run of pairs', 'r1c14 r5c4 = 12', remotePair],
  ['a box with a place off its cross', '5 in box 1: r1c123 r23c1 r2c2; 5 in row 5: r5c17', emptyRectangle],
  ['a hidden rectangle over four boxes', 'r1c1 = 12; 1 in row 4: r4c14; 1 in column 4: r14c4', hiddenRectangle],
  ['a Sue de Coq whose arms share a digit', 'r1c12 = 1234; r1c7 = 12; r2c1 = 23', sueDeCoq],
] as const)('%s gives nothing', (_, facts, find) => {
  expect(summary(find, position(facts))).toBeUndefined();
});

test('every pattern is sound, whatever right digits and pencil marks a player has', () => {
  const random = seededRandom('named patterns');
  const checks = RATED.filter((_, at) => at % 3 === 0).flatMap(({ puzzle }) =>
    checkNamedPatterns(variant(puzzle), random),
  );
  expect(checks.filter(({ sound }) => !sound)).toEqual([]);
  expect(new Set(checks.map(({ step }) => step.technique)).size).toBeGreaterThan(18);
});

describe('the named style', () => {
  test.each(RATED.filter(({ rating }) => rating > 4 && rating < 9))(
    'explains a $technique puzzle ($rating) at the same rating',
    (each) => {
      const puzzle = disguise(each.puzzle, each.rating);
      const { steps, ...rating } = explain(puzzle, { style: 'named' }) as Explanation;
      const replay = new Replay(puzzle);
      for (const step of steps) replay.play(step);
      expect(isSolutionOf(puzzle, replay.grid)).toBe(true);
      expect(unsoundSteps(steps, replay.grid)).toEqual([]);
      expect(rating).toEqual(rate(puzzle));
    },
  );

  test('names what the default style shows as a bare chain, and hints take the same steps', () => {
    const puzzle = puzzleRated(7.1);
    const hasChain = ({ technique }) => /forcing_chain|cycle/.test(technique);
    expect((explain(puzzle) as Explanation).steps.some(hasChain)).toBe(true);
    const { steps } = explain(puzzle, 'named') as Explanation;
    expect(steps.some(hasChain)).toBe(false);
    let position = {};
    for (const step of steps) {
      const { progress, candidates, ...next } = hint(puzzle, { ...position, style: 'named' }) as Hint;
      expect(next.step).toEqual(step);
      position = { progress, candidates };
    }
  });

  test('an unknown style is refused by name', () => {
    const options = { style: 'nammed' } as never;
    expect(() => hint(puzzleRated(7.1), options)).toThrow(/"nammed".*explainer, named/);
    expect(() => explain(puzzleRated(7.1), options)).toThrow(RangeError);
  });
});
