import { cellName, UNITS, unitName, unitsOf } from '../../puzzle/classic.js';
import type { Decoder, Description } from '../deduction.js';
import { cellOf, digitOf } from '../masks.js';
import { boxAround, confined } from '../wording/phrases.js';

export const fullHouses: Decoder = {
  technique: () => 'full_house',
  describe: (_board, { placement = 0, details: [unit] }) => ({
    cells: [...UNITS[unit]],
    units: [unit],
    digits: 0,
    reason: `The last blank in ${unitName(unit)} is ${cellName(cellOf(placement))}, and the only digit missing there is ${digitOf(placement)}.`,
  }),
};

export const hiddenSingles: Decoder = {
  technique: () => 'hidden_single',
  describe: (_board, { placement = 0, details: [unit] }) => ({
    cells: [...UNITS[unit]],
    units: [unit],
    digits: 1 << digitOf(placement),
    reason: `${confined([unit], 1 << digitOf(placement), cellName(cellOf(placement)))}.`,
  }),
};

export const nakedSingles: Decoder = {
  technique: () => 'naked_single',
  describe(_board, { placement = 0 }): Description {
    const cell = cellOf(placement);
    return {
      cells: [cell],
      units: [boxAround(cell)],
      moreUnits: unitsOf(cell),
      digits: 0,
      reason: `Every digit but ${digitOf(placement)} is ruled out of ${cellName(cell)}.`,
    };
  },
};
