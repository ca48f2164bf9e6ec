import type { Grid } from '../../../puzzle/grid.js';
import type { Board } from '../../board.js';
import type { UnratedDeduction } from '../../deduction.js';
import { rectangleFinding, rectangles } from './deadly.js';
import { escapes } from './escapes.js';

/**
 * The rectangles that the ladder passes over: type 6, those whose corners have lost a digit of the pair,
 * and avoidable ones, some of whose corners are filled.
 */
export function uniqueRectangle(board: Board, givens: Grid): UnratedDeduction | undefined {
  for (const rectangle of rectangles(board, givens)) {
    const way = escapes(board, rectangle).find(({ eliminations }) => eliminations.length);
    const isAvoidable = rectangle.corners.some((cell) => board.grid[cell]);
    if (way)
      return rectangleFinding(isAvoidable ? 'avoidable_rectangle' : 'unique_rectangle', rectangle, way);
  }
}
