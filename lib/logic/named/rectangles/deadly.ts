import { boxOf, CELLS, columnOf, rowOf } from '../../../puzzle/classic.js';
import type { Grid } from '../../../puzzle/grid.js';
import type { Board } from '../../board.js';
import type { UnratedDeduction } from '../../deduction.js';
import { type Candidate, cellsAt, members, SIZE } from '../../masks.js';
import type { Technique } from '../../step.js';
import { boxAround, cellList, digitList } from '../../wording/phrases.js';

/**
 * Four cells in two rows, two columns and two boxes, none of them a given. If the solution had only the
 * `pair` there, swapping its digits would make a second one. That holds whatever the pencil marks are,
 * and whichever of the cells a player has filled.
 */
export interface Rectangle {
  /** In reading order, so that corner `3 - n` is opposite corner `n`. */
  corners: number[];
  pair: number;
  /** The corners that can still take a digit outside the pair. */
  exits: number[];
}

/** The rectangles that could still end up so, and that have a corner with no way out. */
export function* rectangles(board: Board, givens: Grid): Iterable<Rectangle> {
  const options = (cell: number): number =>
    board.grid[cell] ? 1 << board.grid[cell] : board.candidates[cell];
  for (let first = 0; first < CELLS; first++) {
    for (let last = first + 1; last < CELLS && !givens[first]; last++) {
      const width = columnOf(last) - columnOf(first);
      if (width <= 0 || rowOf(last) === rowOf(first)) continue;
      const corners = [first, first + width, last - width, last];
      if (corners.some((cell) => givens[cell]) || new Set(corners.map(boxOf)).size !== 2) continue;
      for (const pair of deadlyPairs(corners.map(options))) {
        const exits = corners.filter((cell) => options(cell) & ~pair);
        if (exits.length < 4) yield { corners, pair, exits };
      }
    }
  }
}

/** One digit for each diagonal. */
function deadlyPairs([a, b, c, d]: number[]): Set<number> {
  const pairs = members(a & d).flatMap((one) => members(b & c).map((other) => (1 << one) | (1 << other)));
  return new Set(pairs.filter((pair) => SIZE[pair] === 2));
}

/** Whether a unit still needs the digit, and must put it in a corner. */
export function isConfined(board: Board, { corners }: Rectangle, unit: number, digit: number): boolean {
  const cells = cellsAt(unit, board.places(unit, digit));
  return cells.length > 0 && cells.every((cell) => corners.includes(cell));
}

/** Something that must hold for a rectangle not to end up so. */
export interface Escape {
  eliminations: Candidate[];
  /** Cells outside the rectangle that take part, and the units in which the reasoning runs. */
  cells?: number[];
  units?: number[];
  reason(): string;
}

export function rectangleFinding(
  technique: Technique,
  { corners, pair }: Rectangle,
  { eliminations, cells = [], units, reason }: Escape,
): UnratedDeduction {
  return {
    technique,
    eliminations,
    describe: () => ({
      cells: [...corners, ...cells],
      units: corners.map(boxAround),
      moreUnits: units,
      digits: pair,
      reason: `None of ${cellList(corners)} is a given. If they held only ${digitList(pair)}, the two digits could be swapped and the puzzle would have two solutions. ${reason()}`,
    }),
  };
}
