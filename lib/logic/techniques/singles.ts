import type { Decoder, Description } from '../deduction.js';
import { candidate, cellOf, digitOf, members, setOf } from '../masks.js';
import { groundsAgainst } from '../wording/grounds.js';

export const fullHouses: Decoder = {
  technique: () => 'full_house',
  describe: ({ geometry, words }, { placement = 0, details: [unit] }) => ({
    cells: [...geometry.units[unit].cells],
    units: [unit],
    digits: 0,
    reason: `The last blank in ${words.unitName(unit)} is ${words.cellName(cellOf(placement))}, and the only digit missing there is ${words.digitName(digitOf(placement))}.`,
  }),
};

export const hiddenSingles: Decoder = {
  technique: () => 'hidden_single',
  describe(board, { placement = 0, details: [unit] }): Description {
    const { geometry, words } = board;
    const digit = digitOf(placement);
    const { rules, text } = groundsAgainst(
      board,
      () => geometry.cellsAt(unit, board.open[unit]).map((cell) => candidate(cell, digit)),
      (taken) => `keeps it out of ${words.cellList(taken.map(cellOf))}`,
    );
    return {
      cells: [...geometry.units[unit].cells],
      units: [unit],
      digits: 1 << digit,
      rules,
      reason: `${words.confined([unit], 1 << digit, words.cellName(cellOf(placement)))}.${text}`,
    };
  },
};

export const nakedSingles: Decoder = {
  technique: () => 'naked_single',
  describe(board, { placement = 0 }): Description {
    const { geometry, words } = board;
    const cell = cellOf(placement);
    const { rules, text } = groundsAgainst(
      board,
      () => members(geometry.allDigits).map((digit) => candidate(cell, digit)),
      (taken) => `takes ${words.theDigits(setOf(taken.map(digitOf)))}`,
    );
    return {
      cells: [cell],
      units: [geometry.boxAround(cell)],
      moreUnits: geometry.unitsOf[cell].slice(0, 3),
      digits: 0,
      rules,
      reason: `Every digit but ${words.digitName(digitOf(placement))} is ruled out of ${words.cellName(cell)}.${text}`,
    };
  },
};
