// The lines that read the same from either end.

import type { Rule } from '../../puzzle/rule.js';
import { inAnyOrder, links, sorted } from '../essence.js';
import type { Pen } from '../figure.js';
import type { Relation } from '../model.js';
import type { RuleRows } from '../row.js';

const USUAL_DIFFERENCE = 5;

const equal: Relation = (a, b) => a === b;

/** One pen serves the usual difference, and another the first that is not. */
function whisperPen(difference: number, rules: readonly Rule[]): Pen | undefined {
  if (difference === USUAL_DIFFERENCE) return { ink: 'green', width: 0.2 };
  const first = rules.find((rule) => rule.type === 'whisper' && rule.difference !== USUAL_DIFFERENCE);
  const isFirst = first?.type === 'whisper' && first.difference === difference;
  return isFirst ? { ink: 'orange', width: 0.2, dash: [0.07, 0.07] } : undefined;
}

export const LINES: RuleRows<'whisper' | 'renban' | 'palindrome' | 'between' | 'region-sum'> = {
  whisper: {
    names: ['whisper', 'german whisper', 'dutch whisper'],
    form: { needs: ['cells'], may: ['difference'], count: [2], revisits: true },
    read: ({ cells = [], difference = USUAL_DIFFERENCE }) => ({ type: 'whisper', cells, difference }),
    constrain: ({ cells, difference }, demand) =>
      demand.along(cells, (a, b) => Math.abs(a - b) >= difference),
    essence: ({ type, cells, difference }) =>
      links(cells).map((pair) => `${type} ${difference} ${sorted(pair)}`),
    noun: 'whisper line',
    means: 'Neighbours on a whisper line differ by at least its difference.',
    meaning: ({ difference }) => `Neighbours on a whisper line differ by at least ${difference}.`,
    inWords: (cells, { difference }) =>
      `Along ${cells.join(', ')}, each digit differs from the next by at least ${difference}.`,
    // Whispers may meet, since they speak of neighbours alone.
    mark: ({ cells, difference }, { rules }) => ({
      kind: 'line',
      cells,
      pen: whisperPen(difference, rules),
      mayMeet: true,
    }),
    layer: 80,
  },
  renban: {
    names: ['renban'],
    form: { needs: ['cells'], count: [1, 'size'] },
    fpuzzles: { key: 'renban', holds: 'lines', order: 170, loops: true, twinned: true },
    constrain({ cells }, demand, { shape }): void {
      const run = (1 << cells.length) - 1;
      const sets = Array.from({ length: shape.size - cells.length + 1 }, (_, low) => run << low);
      demand.differ(cells);
      demand.add({ kind: 'digit-set', cells, sets });
    },
    essence: inAnyOrder,
    noun: 'renban line',
    means: 'A renban line holds a run of consecutive digits, in any order.',
    inWords: (cells) => `${cells.join(', ')} hold a run of consecutive digits, in any order.`,
    mark: ({ cells }) => ({ kind: 'line', cells, pen: { ink: 'purple', width: 0.4 } }),
    layer: 40,
  },
  palindrome: {
    names: ['palindrome'],
    form: { needs: ['cells'], count: [2] },
    fpuzzles: { key: 'palindrome', holds: 'lines', order: 140 },
    constrain({ cells }, demand): void {
      for (let index = 0; index < cells.length >> 1; index++) {
        demand.pair([cells[index], cells[cells.length - 1 - index]], equal);
      }
    },
    treatsDigitsAlike: true,
    essence: ({ cells }) =>
      cells
        .slice(0, cells.length >> 1)
        .map((cell, at) => `equal ${sorted([cell, cells[cells.length - 1 - at]])}`),
    means: 'A palindrome reads the same from both ends.',
    inWords: (cells) => `${cells.join(', ')} read the same from both ends.`,
    mark: ({ cells }) => ({ kind: 'line', cells, pen: { ink: 'grey', width: 0.11 } }),
    layer: 100,
  },
  between: {
    names: ['between line'],
    form: { needs: ['cells'], count: [3] },
    fpuzzles: { key: 'betweenline', holds: 'lines', order: 150 },
    constrain: ({ cells }, demand) => demand.add({ kind: 'between', cells }),
    essence: ({ type, cells }) => [
      `${type} ${sorted([cells[0], cells[cells.length - 1]])} ${sorted(cells.slice(1, -1))}`,
    ],
    noun: 'between line',
    means: 'The digits on a line lie strictly between those in its two circles.',
    inWords: (cells) =>
      `The digits in ${cells.slice(1, -1).join(', ')} lie strictly between those in ${cells[0]} and ${cells.at(-1)}.`,
    mark: ({ cells }) => ({ kind: 'rings', cells }),
    layer: 110,
  },
  'region-sum': {
    names: ['region sum', 'region sum line'],
    form: { needs: ['cells'], count: [2] },
    fpuzzles: { key: 'regionsumline', holds: 'lines', order: 160, twinned: true },
    constrain({ cells }, demand): void {
      const { boxOf } = demand.houses;
      const visits: number[][] = [];
      for (const [index, cell] of cells.entries()) {
        if (index > 0 && boxOf[cell] === boxOf[cells[index - 1]]) visits[visits.length - 1].push(cell);
        else visits.push([cell]);
      }
      const [shortest, ...others] = visits.sort((a, b) => a.length - b.length);
      for (const visit of others) demand.sum(visit, 0, shortest);
    },
    essence: ({ type, cells }) => [`${type} ${[String(cells), String(cells.toReversed())].sort()[0]}`],
    noun: 'region-sum line',
    means: 'Each visit of a region-sum line to a box or region has the same sum.',
    inWords: (cells) => `Along ${cells.join(', ')}, each visit to a box or region has the same sum.`,
    mark: ({ cells }) => ({ kind: 'line', cells, pen: { ink: 'blue', width: 0.15, dash: [0.2, 0.08] } }),
    layer: 90,
  },
};
