import type { Board } from '../../board.js';
import type { UnratedDeduction } from '../../deduction.js';
import { candidate, lowest, members } from '../../masks.js';
import { isConfined, type Rectangle, rectangleFinding, rectangles } from './deadly.js';

/** Opposite a corner that holds only the pair, both lines keep one of its digits in the rectangle. */
export function hiddenRectangle(board: Board): UnratedDeduction | undefined {
  for (const rectangle of rectangles(board)) {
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
  const { geometry, words } = board;
  const lines = geometry.unitsOf[exit].slice(0, 2);
  for (const kept of members(rectangle.pair)) {
    const other = lowest(rectangle.pair & ~(1 << kept));
    if (!board.has(exit, other) || !lines.every((line) => isConfined(board, rectangle, line, kept))) continue;
    const reason = (): string =>
      `${words.confined(lines, 1 << kept, 'these cells')}. If ${words.cellName(exit)} were ${words.digitName(other)}, the corners beside it would be ${words.digitName(kept)} and ${words.cellName(opposite)} would be ${words.digitName(other)}, which is that pattern.`;
    const way = { eliminations: [candidate(exit, other)], units: lines, reason };
    return rectangleFinding(board, 'hidden_rectangle', rectangle, way);
  }
}
