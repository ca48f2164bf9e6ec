// The rules under which cells must differ.

import type { Grid } from '../grid.js';
import { diagonals, disjointGroups, windows } from '../layout.js';
import type { Cells } from '../shape.js';
import type { Breach, Check, Checks } from './breach.js';

export type RepeatRule =
  | { type: 'diagonal'; which?: 'main' | 'anti' }
  | { type: 'windoku' | 'disjoint-groups' }
  /** `regions` numbers each cell's region from 0. They replace the boxes. */
  | { type: 'jigsaw'; regions: readonly number[] }
  | { type: 'region'; cells: Cells };

type Of<Type> = Check<RepeatRule & { type: Type }>;

/** A breach for each digit that stands more than once among the cells, the lowest first. */
export function repeats(cells: readonly number[], grid: Grid, unit?: string): Breach[] {
  let seen = 0;
  let repeated = 0;
  for (const cell of cells) {
    repeated |= seen & (1 << grid[cell]);
    seen |= 1 << grid[cell];
  }
  const breaches: Breach[] = [];
  for (let digit = 1; repeated >> digit; digit++) {
    if (!((repeated >> digit) & 1)) continue;
    breaches.push({ cells: cells.filter((cell) => grid[cell] === digit), reason: `${digit} repeats`, unit });
  }
  return breaches;
}

function repeatsInEach(groups: readonly (readonly number[])[], grid: Grid, name: string): Breach[] {
  return groups.flatMap((cells, index) => repeats(cells, grid, `${name} ${index + 1}`));
}

const region: Of<'region'> = ({ cells }, { givens }) => repeats(cells, givens);

const diagonal: Of<'diagonal'> = ({ which }, { shape, givens }) =>
  diagonals(shape, which).flatMap(({ name, cells }) => repeats(cells, givens, `${name} diagonal`));

const windoku: Of<'windoku'> = (_, { shape, givens }) => repeatsInEach(windows(shape), givens, 'window');

const disjoint: Of<'disjoint-groups'> = (_, { shape, givens }) =>
  repeatsInEach(disjointGroups(shape), givens, 'disjoint group');

const jigsaw: Of<'jigsaw'> = ({ regions }, { shape, givens }) => {
  const groups = Array.from({ length: shape.size }, (): number[] => []);
  for (const [cell, own] of regions.entries()) groups[own].push(cell);
  return repeatsInEach(groups, givens, 'jigsaw region');
};

export const REPEAT_CHECKS: Checks<RepeatRule> = {
  diagonal,
  windoku,
  'disjoint-groups': disjoint,
  jigsaw,
  region,
};
