// The rules that add a fixed set of cells up.

import { inAnyOrder, noRepeats, sorted } from '../essence.js';
import type { RuleRows } from '../row.js';

export const SUMS: RuleRows<'cage' | 'little-killer' | 'arrow'> = {
  cage: {
    names: ['killer', 'cage', 'killer cage', 'sumdoku', 'sumocue'],
    form: { alias: 'killer', needs: ['cells'], may: ['sum'], count: [1, 'size'] },
    fpuzzles: { key: 'killercage', holds: 'cells', order: 40 },
    constrain({ cells, sum }, demand): void {
      demand.differ(cells);
      if (sum !== undefined) demand.sum(cells, sum);
    },
    essence: (rule) => (rule.sum === undefined ? [noRepeats(rule.cells)] : inAnyOrder(rule)),
    means: 'The digits in a cage differ, and add up to its sum.',
    meaning: ({ sum }) => (sum === undefined ? 'The digits in a cage without a sum differ.' : undefined),
    inWords: (cells, { sum }) =>
      `The digits in ${cells.join(', ')} differ${sum === undefined ? '' : `, and add up to ${sum}`}.`,
    mark: ({ cells, sum }) => ({ kind: 'cage', cells, number: sum }),
    layer: 140,
  },
  'little-killer': {
    names: ['little killer', 'little killer sum', 'outside clue'],
    form: { needs: ['cells', 'sum'], count: [1] },
    fpuzzles: { key: 'littlekillersum', holds: 'cells', order: 50 },
    constrain: ({ cells, sum }, demand) => demand.sum(cells, sum),
    essence: inAnyOrder,
    means: 'The digits that a small arrow points along add up to its sum, and may repeat.',
    inWords: (cells, { sum }) => `The digits in ${cells.join(', ')} add up to ${sum}, and may repeat.`,
    mark: ({ cells, sum }) => ({ kind: 'slant', cells, number: sum }),
    layer: 220,
  },
  arrow: {
    names: ['arrow'],
    form: { needs: ['cells'], count: [2] },
    constrain: ({ cells: [circle, ...shaft] }, demand) => demand.sum(shaft, 0, [circle]),
    essence: ({ type, cells: [circle, ...shaft] }) => [`${type} ${circle} ${sorted(shaft)}`],
    means: 'The digits on an arrow add up to the digit in its circle.',
    inWords: ([circle, ...shaft]) => `${shaft.join(' + ')} = ${circle}.`,
    mark: ({ cells }) => ({ kind: 'arrow', cells }),
    layer: 130,
  },
};
