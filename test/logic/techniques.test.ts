import { describe, expect, test } from 'vitest';
import { Board } from '../../lib/logic/board.js';
import { toDeduction, toStep } from '../../lib/logic/deduction.js';
import { Family } from '../../lib/logic/kernel/codes.js';
import { Kernel, type Searches } from '../../lib/logic/kernel.js';
import { ladderFor } from '../../lib/logic/ladder/rungs.js';
import type { Step } from '../../lib/logic/step.js';
import { variant } from '../support/variant-sets.js';
import { changes, position } from './positions.js';

function summary(step: Step | undefined) {
  if (!step) return undefined;
  const { technique, rating, placements, eliminations } = step;
  const placed = placements.map(({ cell, digit }) => `${cell} is ${digit}`);
  return [technique, rating, [...placed, ...eliminations.map(({ cell, digit }) => `${cell} not ${digit}`)]];
}

type Finder = (board: Board) => Step | undefined;
type Case = [technique: string, rating: number, facts: string, result: string];

const sized =
  (find, size): Finder =>
  (board) =>
    find(board, size);

/** The ladder with one search by itself, whatever easier steps the position has. */
const alone = (search: keyof Searches) => (board: Board, argument?: number) => {
  const kernel = new Kernel(board.geometry).load(board);
  kernel.exports.setAllowance(1e9);
  const answer = (name, args) =>
    name === search && (argument ?? args[0]) === args[0] ? kernel.exports[name](...args) : 0;
  const searches = new Proxy({} as Searches, {
    get:
      (_, name) =>
      (...args) =>
        answer(name, args),
  });
  for (const { find, decoder } of ladderFor(board.geometry)) {
    const tenths = find(searches, 0);
    if (tenths) return toStep(board, toDeduction(board, decoder, kernel.step(tenths)));
  }
};
const fullHouse = alone('fullHouse');
const hiddenSingle = alone('hiddenSingle');
const nakedSingle = alone('nakedSingle');
const directPointing = alone('directPointing');
const directHiddenSubset = alone('directHiddenSubset');
const pointing = alone('pointing');
const claiming = alone('claiming');
const nakedSubset = alone('nakedSubset');
const hiddenSubset = alone('hiddenSubset');
const fish = alone('fish');
const strongLinks = alone('strongLinks');
const wing = alone('wing');
const uniqueLoop = alone('uniqueLoop');
const bivalueGrave = alone('bivalueGrave');
const alignedExclusion = alone('alignedExclusion');
const simpleChain = alone('simpleChain');
const nishio = alone('nishio');
const forcing = (family: Family) => sized(alone('forcingChain'), family);

// biome-ignore format: a position to a line
const CASES: [Finder, ...Case][] = [
  [hiddenSingle, 'hidden_single', 1.2, '4 in box 5: r5c6', 'r5c6 is 4'],
  [hiddenSingle, 'hidden_single', 1.5, '4 in row 2: r2c7', 'r2c7 is 4'],
  [nakedSingle, 'naked_single', 2.3, 'r3c8 = 6', 'r3c8 is 6'],
  [directPointing, 'direct_pointing', 1.7, '4 in box 1: r1c12; 4 in box 2: r1c45 r3c6', 'r3c6 is 4'],
  [sized(directHiddenSubset, 2), 'direct_hidden_pair', 2, '12 in row 1: r1c14; 3 in row 1: r1c147', 'r1c7 is 3'],
  [sized(directHiddenSubset, 3), 'direct_hidden_triple', 2.5, '123 in row 1: r1c147; 4 in row 1: r1c1479', 'r1c9 is 4'],
  [pointing, 'pointing', 2.6, '4 in box 1: r1c12', '4 from r1c456789'],
  [claiming, 'claiming', 2.8, '4 in row 1: r1c12', '4 from r23c123'],

  [sized(nakedSubset, 2), 'naked_pair', 3, 'r1c14 = 12', '12 from r1c2356789'],
  [sized(nakedSubset, 3), 'naked_triple', 3.6, 'r1c1 = 12; r1c4 = 23; r1c7 = 13', '123 from r1c235689'],
  [sized(nakedSubset, 4), 'naked_quad', 5, 'r1c12 = 123; r1c47 = 134', '1234 from r1c35689'],
  [sized(hiddenSubset, 2), 'hidden_pair', 3.4, '12 in column 1: r14c1', '3456789 from r14c1'],
  [sized(hiddenSubset, 3), 'hidden_triple', 4, '123 in column 1: r147c1', '456789 from r147c1'],
  [sized(hiddenSubset, 4), 'hidden_quad', 5.4, '1234 in column 1: r1478c1', '56789 from r1478c1'],

  [sized(fish, 2), 'x_wing', 3.2, '5 in row 1: r1c14; 5 in row 4: r4c14', '5 from r2356789c14'],
  [sized(fish, 3), 'swordfish', 3.8, '5 in column 1: r14c1; 5 in column 4: r47c4; 5 in column 7: r17c7', '5 from r147c235689'],
  [sized(fish, 4), 'jellyfish', 5.2, '5 in row 1: r1c14; 5 in row 4: r4c47; 5 in row 7: r7c78; 5 in row 8: r8c18', '5 from r23569c1478'],

  [sized(strongLinks, 2), 'skyscraper', 4, '5 in row 1: r1c14; 5 in row 4: r4c15', '5 from r23c5 r56c4'],
  [sized(strongLinks, 2), 'two_string_kite', 4.1, '5 in row 1: r1c27; 5 in column 1: r27c1', '5 from r7c7'],
  [sized(strongLinks, 2), 'two_strong_links', 4.1, '5 in box 1: r1c1 r2c2; 5 in row 5: r5c27', '5 from r1c7'],
  [sized(strongLinks, 2), 'two_strong_links', 4.3, '5 in box 1: r1c123 r23c1; 5 in row 5: r5c17', '5 from r1c7'],
  [sized(strongLinks, 3), 'three_strong_links', 5.4, '5 in row 1: r1c14; 5 in row 4: r4c47; 5 in row 7: r7c27', '5 from r23c2 r89c1'],
  [sized(strongLinks, 4), 'four_strong_links', 5.8, '5 in row 1: r1c14; 5 in row 4: r4c47; 5 in row 7: r7c57; 5 in row 5: r5c25', '5 from r23c2 r6c1'],

  [sized(wing, 3), 'xy_wing', 4.2, 'r1c1 = 12; r1c5 = 13; r5c1 = 23', '3 from r5c5'],
  [sized(wing, 3), 'xyz_wing', 4.4, 'r1c1 = 123; r1c5 = 13; r2c2 = 23', '3 from r1c23'],
  [sized(wing, 4), 'wxyz_wing', 5.5, 'r1c1 = 1234; r1c4 = 14; r1c7 = 24; r2c2 = 34', '4 from r1c23'],
  [sized(wing, 5), 'vwxyz_wing', 6.2, 'r1c1 = 12345; r1c457 = 1235; r2c2 = 45', '5 from r1c23'],
  [sized(wing, 6), 'uvwxyz_wing', 6.6, 'r1c1 = 123456; r1c4567 = 12346; r2c2 = 56', '6 from r1c23'],
  [sized(wing, 7), 'tuvwxyz_wing', 7.5, 'r1c1 = 1234567; r1c45678 = 123457; r2c2 = 67', '7 from r1c23'],

  [uniqueLoop, 'unique_rectangle', 4.5, 'r1c14 r2c1 = 12', '12 from r2c4'],
  [uniqueLoop, 'unique_rectangle', 4.5, 'r12c1 = 12; r12c4 = 123', '3 from r3456789c4 r123c56'],
  [uniqueLoop, 'unique_rectangle', 4.6, 'r12c1 = 12; r1c4 = 123; r2c4 = 124; r5c4 = 34', '34 from r346789c4'],
  [uniqueLoop, 'unique_rectangle', 4.5, 'r12c1 = 12; 1 in column 4: r12c4', '2 from r12c4'],
  [uniqueLoop, 'unique_rectangle', 4.5, 'r12c1 = 12; 12 in column 4: r125c4; r1c4 = 123; r2c4 = 124', '3456789 from r5c4'],
  [uniqueLoop, 'unique_loop', 4.6, 'r1c14 r2c17 r3c4 = 12; r3c7 = 125; r1c7 r2c4 r3c1 = 6789', '12 from r3c7'],

  [sized(alignedExclusion, 2), 'aligned_pair_exclusion', 6.2, 'r1c1 = 14; r1c2 = 23; r1c5 = 12; r2c3 = 13', '1 from r1c1'],
  [sized(alignedExclusion, 3), 'aligned_triplet_exclusion', 7.5, 'r1c1 = 16; r1c2 = 23; r1c3 = 45; r1c5 = 124; r1c7 = 125; r2c1 = 134; r3c2 = 135', '1 from r1c1'],

  [simpleChain, 'x_cycle', 6.5, '5 in row 1: r1c14; 5 in row 4: r4c14', '5 from r2356789c14'],
  [simpleChain, 'x_chain', 6.6, '5 in row 1: r1c27; 5 in column 1: r27c1', '5 from r7c7'],
  [simpleChain, 'y_cycle', 6.6, 'r1c1 = 12; r1c5 = 23; r5c5 = 34; r5c1 = 14', '2 from r1c2346789; 3 from r2346789c5; 4 from r5c2346789; 1 from r2346789c1'],
  [simpleChain, 'bidirectional_cycle', 7, 'r1c1 = 12; 2 in row 5: r5c15; 1 in column 5: r15c5', '1 from r1c2346789; 2 from r2346789c1'],
  [simpleChain, 'forcing_chain', 7.1, 'r1c1 = 12; r1c5 = 13; r5c1 = 23', '3 from r5c5'],

  [nishio, 'nishio', 7.7, '5 in row 1: r1c147; 5 in row 4: r4c17; 5 in column 5: r27c5; r7c1 = 12', '5 from r7c7'],
  [forcing(Family.Multiple), 'cell_forcing_chain', 8.3, 'r1c1 = 123; r1c5 = 14; r5c1 = 24; r2c2 = 35; r2c5 = 45', '4 from r5c5'],
  [forcing(Family.Multiple), 'region_forcing_chain', 8.3, '1 in row 1: r1c145; r5c1 r4c4 r7c5 = 12', '2 from r5c5'],
];

describe('a position that shows the technique', () => {
  test.each(CASES.map(([find, ...rest]) => [...rest, find] as const))(
    '%s %d: %s',
    (technique, rating, facts, result, find) => {
      expect(summary(find(position(facts)))).toEqual([technique, rating, changes(result)]);
    },
  );

  test('full_house', () => {
    const board = new Board(variant('1234.6789'.padEnd(81, '.')));
    expect(summary(fullHouse(board))).toEqual(['full_house', 1, ['r1c5 is 5']]);
  });

  test('dynamic_forcing_chain: two eliminations together leave a single', () => {
    const facts = 'r1c1 = 19; r1c4 = 12; r1c7 = 123; r4c1 = 14; r4c7 = 34';
    const step = forcing(Family.Dynamic)(position(facts)) as Step;
    expect(step.technique).toBe('dynamic_forcing_chain');
    expect(step.eliminations).toEqual([{ cell: 'r1c1', digit: 1 }]);
    expect(step.links.some((link) => link.from.length === 2)).toBe(true);
  });

  test('dynamic_forcing_chain_plus: a pair carries the chain on where singles cannot', () => {
    const board = position('r1c457 = 123');
    expect(forcing(Family.Dynamic)(board)).toBeUndefined();
    const step = forcing(Family.DynamicPlus)(board) as Step;
    expect(step.technique).toBe('dynamic_forcing_chain_plus');
    expect(step.text).toMatch(/So remove [123] from r1c[123689]\.$/);
    expect(step.links.map((link) => link.text).join(' ')).toMatch(/can hold only \d and \d/);
  });
});

describe('a near miss', () => {
  test.each([
    ['a rectangle over four boxes', uniqueLoop, 'r1c14 r4c1 = 12'],
    ['a wing whose tip does not see the shared digit', sized(wing, 3), 'r1c1 = 12; r1c5 = 13; r5c2 = 23'],
    ['an X-wing with a third place', sized(fish, 2), '5 in row 1: r1c14; 5 in row 4: r4c147'],
    ['strong links that do not join', sized(strongLinks, 2), '5 in row 1: r1c14; 5 in row 4: r4c27'],
    ['a grid far from a grave', bivalueGrave, 'r1c14 = 12'],
  ])('%s gives nothing', (_, find, facts) => {
    expect(find(position(facts))).toBeUndefined();
  });
});

test('a step carries its cells, its sentence and its links', () => {
  const step = strongLinks(position('5 in row 1: r1c27; 5 in column 1: r27c1'), 2) as Step;
  expect(step.cells).toEqual(['r1c2', 'r1c7', 'r2c1', 'r7c1']);
  expect(step.text).toMatch(/5 is in r1c7 or r7c1\. So remove 5 from r7c7\.$/);
  expect(step.links.map((link) => link.text)).toEqual([
    'Suppose r1c7 is not 5.',
    'If r1c7 is not 5, then r1c2 is 5: row 1 has no other place for it.',
    'If r1c2 is 5, then r2c1 is not 5.',
    'If r2c1 is not 5, then r7c1 is 5: column 1 has no other place for it.',
  ]);
});

// biome-ignore format: a position to a line
test.each([
  [sized(wing, 4), 'r1c1 = 123; r1c4 = 34; r1c7 = 34; r2c2 = 12', 'Either way 1 is in r1c1 or r2c2, and 2 is in r1c1 or r2c2, and 3 is in r1c1, r1c4 or r1c7, and 4 is in r1c4 or r1c7.'],
  [sized(strongLinks, 2), '5 in row 1: r1c14; 5 in row 4: r4c14', '5 is in r1c1 or r4c1, and 5 is in r1c4 or r4c4.'],
  [simpleChain, 'r1c1 = 12; 2 in row 5: r5c15; 1 in column 5: r15c5', 'Either way 1 is in r1c1 or r1c5, and 2 is in r1c1 or r5c1.'],
  [uniqueLoop, 'r12c1 = 12; 1 in column 4: r12c4', '1 fits only in r1c4 and r2c4, so the digit 2 in either of them'],
  [sized(alignedExclusion, 2), 'r1c1 = 14; r1c2 = 23; r1c5 = 12; r2c3 = 13', 'fill r1c1 and r1c2. Each one that uses the 1 in r1c1 repeats'],
])('sentence %# names the digits and cells that its removals follow from', (find, facts, words) => {
  expect(find(position(facts))?.text).toContain(words);
});
