import type { Board } from '../../board.js';
import type { UnratedDeduction } from '../../deduction.js';
import { Kernel } from '../../kernel.js';
import { members } from '../../masks.js';
import { readWay } from '../../techniques/escapes.js';
import { loopWayText } from '../../techniques/unique-loops.js';
import { isConfined, type Rectangle, rectangleFinding, rectangles, type WayOut } from './deadly.js';

/**
 * The rectangles that the ladder passes over: type 6, those whose corners have lost a digit of the pair,
 * and avoidable ones, some of whose corners are filled.
 */
export function uniqueRectangle(board: Board): UnratedDeduction | undefined {
  const kernel = new Kernel(board.geometry).load(board);
  for (const rectangle of rectangles(board)) {
    const way = usualWay(board, kernel, rectangle) ?? xWing(board, rectangle);
    const isAvoidable = rectangle.corners.some((cell) => board.grid[cell]);
    if (way)
      return rectangleFinding(
        board,
        isAvoidable ? 'avoidable_rectangle' : 'unique_rectangle',
        rectangle,
        way,
      );
  }
}

/** Types 1 to 5, as in any unique loop. */
function usualWay(board: Board, kernel: Kernel, { corners, pair }: Rectangle): WayOut | undefined {
  if (!kernel.exports.rectangleEscape(pair, ...corners)) return undefined;
  const { eliminations, details } = kernel.step(0);
  const [way] = readWay(board.geometry, details);
  return { ...way, eliminations, reason: () => loopWayText(board, way, corners, pair) };
}

/** Type 6: a digit takes one diagonal or the other, and on that of the exits it would leave no way out. */
function xWing(board: Board, rectangle: Rectangle): WayOut | undefined {
  const { geometry, words } = board;
  const { exits, pair } = rectangle;
  if (exits.length !== 2 || geometry.commonUnits(exits).length > 0) return undefined;
  for (const kind of [0, 1]) {
    const units = exits.map((cell) => geometry.unitsOf[cell][kind]);
    for (const digit of members(pair)) {
      const eliminations = board.candidatesIn(exits, 1 << digit);
      if (!eliminations.length || !units.every((line) => isConfined(board, rectangle, line, digit))) continue;
      const reason = (): string =>
        `${words.confined(units, 1 << digit, 'these cells')}. If one of ${words.cellList(exits)} were ${words.digitName(digit)}, the other would be too, and that would complete the pattern.`;
      return { eliminations, units, reason };
    }
  }
}
