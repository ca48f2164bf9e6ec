// The rules that put digits in order.

import { links } from '../essence.js';
import type { Relation } from '../model.js';
import type { RuleRows } from '../row.js';

const rising: Relation = (a, b) => a < b;
const falling: Relation = (a, b) => a > b;

export const INEQUALITIES: RuleRows<'thermometer' | 'greater-than'> = {
  thermometer: {
    names: ['thermo', 'thermometer'],
    form: { needs: ['cells'], count: [2, 'size'] },
    fpuzzles: { key: 'thermometer', holds: 'lines', order: 130 },
    constrain({ cells }, demand): void {
      demand.differ(cells);
      demand.along(cells, rising);
    },
    essence: ({ cells }) => links(cells).map((pair) => `rising ${pair}`),
    means: 'The digits on a thermometer rise from its bulb.',
    inWords: (cells) => `${cells.join(' < ')}.`,
    mark: ({ cells }) => ({ kind: 'bulb', cells }),
    layer: 50,
  },
  'greater-than': {
    names: ['greater than', 'inequality', 'inequalities', 'fortress'],
    form: { needs: ['cells'], count: [2, 2] },
    constrain: ({ cells }, demand) => demand.pair(cells, falling),
    essence: ({ cells }) => [`rising ${cells.toReversed()}`],
    noun: 'sign',
    means: 'A sign between two cells opens toward the greater digit.',
    inWords: (cells) => `${cells.join(' > ')}.`,
    mark: ({ cells }) => ({ kind: 'edge', cells, sign: 'chevron' }),
    layer: 190,
  },
};
