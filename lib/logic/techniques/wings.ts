import type { Decoder } from '../deduction.js';
import { count } from '../masks.js';
import { describeWing } from '../wording/wings.js';

/** By the size of the almost locked set, from two cells. */
const NAMES = ['xyz_wing', 'wxyz_wing', 'vwxyz_wing', 'uvwxyz_wing', 'tuvwxyz_wing'] as const;

export const wings: Decoder = {
  technique: ({ details: [, places, , , widest] }) =>
    count(places) === 2 && widest === 2 ? 'xy_wing' : NAMES[count(places) - 2],
  describe: (board, { eliminations, details: [unit, places, tip, shared] }) =>
    describeWing(board, { unit, cells: board.geometry.cellsAt(unit, places), tip, shared }, eliminations),
};
