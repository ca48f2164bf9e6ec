import type { Decoder } from '../deduction.js';
import { cellsAt, SIZE } from '../masks.js';
import { describeWing } from '../wording/wings.js';

const XY_WING_TENTHS = 42;
/** By the size of the almost locked set, from two cells. */
const NAMES = ['xyz_wing', 'wxyz_wing', 'vwxyz_wing', 'uvwxyz_wing', 'tuvwxyz_wing'] as const;

export const wings: Decoder = {
  technique: ({ tenths, details: [, places] }) =>
    tenths === XY_WING_TENTHS ? 'xy_wing' : NAMES[SIZE[places] - 2],
  describe: (board, { eliminations, details: [unit, places, tip, shared] }) =>
    describeWing(board, { unit, cells: cellsAt(unit, places), tip, shared }, eliminations),
};
