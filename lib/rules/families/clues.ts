// The clues that tell which digits some cells hold, but not which cell holds which.

import type { RuleOf } from '../../puzzle/rule.js';
import { inAnyOrder, sorted } from '../essence.js';
import type { RuleRows } from '../row.js';
import type { WrittenRule } from '../written.js';

export const CLUES: RuleRows<'sandwich' | 'quadruple'> = {
  sandwich: {
    names: ['sandwich', 'sandwiches', 'sandwich sum', 'outside clue'],
    form: { needs: ['sum'], may: ['row', 'column'] },
    read({ row, column, sum }, { shape, refuse }): RuleOf<'sandwich'> {
      if (!row === !column) refuse('needs either "row" or "column"');
      return {
        type: 'sandwich',
        cells: shape.units[(row ?? shape.size + Number(column)) - 1],
        sum: Number(sum),
      };
    },
    write({ type, cells: [first, second], sum }, { size }): WrittenRule {
      return { type, ...(second === first + 1 ? { row: first / size + 1 } : { column: first + 1 }), sum };
    },
    constrain: ({ cells, sum }, demand) => demand.add({ kind: 'sandwich', cells, total: sum }),
    essence: inAnyOrder,
    means: 'A number outside a row or column is the sum between its lowest and its highest digit.',
    inWords: (cells, { sum }) =>
      `From ${cells[0]} to ${cells.at(-1)}, the digits between the lowest and the highest add up to ${sum}.`,
    mark: ({ cells, sum }) => ({ kind: 'outside', cells, number: sum }),
    layer: 210,
  },
  quadruple: {
    names: ['quadruple'],
    form: { needs: ['cells', 'values'], count: [1] },
    constrain: ({ cells, values }, demand) => demand.add({ kind: 'includes', cells, digits: values }),
    essence: ({ type, cells, values }) => [`${type} ${sorted(values)} ${sorted(cells)}`],
    means: 'The digits in a circle are among the cells around it.',
    inWords: (cells, { values }, symbols) =>
      `${cells.join(', ')} include ${values.map((value) => symbols[value - 1]).join(', ')}.`,
    mark: ({ cells, values }) => ({ kind: 'corner', cells, digits: values }),
    layer: 200,
  },
};
