import { cellName, unitsOf } from '../../../puzzle/classic.js';
import type { Grid } from '../../../puzzle/grid.js';
import type { Board } from '../../board.js';
import type { UnratedDeduction } from '../../deduction.js';
import { candidate, lowest, members } from '../../masks.js';
import { confined } from '../../wording/phrases.js';
import { isConfined, type Rectangle, rectangleFinding, rectangles } from './deadly.js';

/** Opposite a corner that holds only the pair, both lines keep one of its digits in the rectangle. */
export function hiddenRectangle(board: Board, givens: Grid): UnratedDeduction | undefined {
  for (const rectangle of rectangles(board, givens)) {
    const { corners, exits } = rectangle;
    for (const exit of exits) {
      const opposite = corners[3 - corners.indexOf(exit)];
      const found = exits.includes(opposite) ? undefined : deduce(board, rectangle, exit, opposite);
      if (found) return found;
    }
  }
}

function deduce(
  board: Board,
  rectangle: Rectangle,
  exit: number,
  opposite: number,
): UnratedDeduction | undefined {
  const lines = unitsOf(exit).slice(0, 2);
  for (const kept of members(rectangle.pair)) {
    const other = lowest(rectangle.pair & ~(1 << kept));
    if (!board.has(exit, other) || !lines.every((line) => isConfined(board, rectangle, line, kept))) continue;
    const reason = (): string =>
      `${confined(lines, 1 << kept, 'these cells')}. If ${cellName(exit)} were ${other}, the corners beside it would be ${kept} and ${cellName(opposite)} would be ${other}, which is that pattern.`;
    const way = { eliminations: [candidate(exit, other)], units: lines, reason };
    return rectangleFinding('hidden_rectangle', rectangle, way);
  }
}
