import { expect, it } from 'vitest';
import { crossCheck } from '../support/cross-check.js';

it('agrees with backtracking on corrupt, sparse and contradictory grids', () => {
  const { faults, confirmed } = crossCheck('sample', 4000, 50_000);
  expect(faults).toEqual([]);
  for (const status of ['unique', 'multiple', 'unsolvable', 'invalid'])
    expect(confirmed[status]).toBeGreaterThan(50);
});
