import type { Board } from '../../board.js';
import type { UnratedDeduction } from '../../deduction.js';
import type { Geometry } from '../../geometry/geometry.js';
import { type Candidate, count, members } from '../../masks.js';
import type { Technique } from '../../step.js';

/**
 * Four cells in two rows and two columns, none of them a given. If the solution had only the `pair` there,
 * swapping its digits would keep every rule and make a second one. That holds whatever the pencil marks are,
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
export function* rectangles({ geometry, puzzle, grid, candidates }: Board): Iterable<Rectangle> {
  const { size } = geometry;
  const options = candidates.map((digits, cell) => (grid[cell] ? 1 << grid[cell] : digits));
  // A given cannot be swapped, and a stated clue might tell the two digits apart.
  const swappable = options.map((digits, cell) => (puzzle.givens[cell] ? 0 : digits));
  for (const { cells, area } of geometry.clues) if (!area) for (const cell of cells) swappable[cell] = 0;
  for (let first = 0; first < grid.length; first++) {
    for (let last = first + size + 1; last < grid.length && swappable[first]; last++) {
      const width = (last % size) - (first % size);
      if (width <= 0) continue;
      const falling = swappable[first] & swappable[last];
      const rising = swappable[first + width] & swappable[last - width];
      if (!falling || !rising) continue;
      const corners = [first, first + width, last - width, last];
      if (corners.every((cell) => count(options[cell]) > 2) || !keepsUnits(geometry, corners)) continue;
      for (const pair of deadlyPairs(falling, rising)) {
        const exits = corners.filter((cell) => options[cell] & ~pair);
        if (exits.length < 4 && keepsLinks(geometry, options, corners, pair)) yield { corners, pair, exits };
      }
    }
  }
}

/** One digit for each diagonal. */
function deadlyPairs(falling: number, rising: number): Set<number> {
  const pairs = members(falling).flatMap((one) => members(rising).map((other) => (1 << one) | (1 << other)));
  return new Set(pairs.filter((pair) => count(pair) === 2));
}

/** Whether each unit of a corner has just one of the two corners beside it. */
function keepsUnits({ unitsOf }: Geometry, corners: number[]): boolean {
  return corners.every((cell, at) => {
    const [one, other] = [unitsOf[corners[at ^ 1]], unitsOf[corners[at ^ 2]]];
    return unitsOf[cell].every((unit) => one.includes(unit) !== other.includes(unit));
  });
}

/** Whether every linked cell allows both digits. A filled one counts too, since a corner may have lost a digit to it. */
function keepsLinks(
  { links, relations }: Geometry,
  options: Int32Array,
  corners: number[],
  pair: number,
): boolean {
  return corners.every((cell) =>
    links[cell].every(({ other, relation }) => {
      const theirs = corners.includes(other) ? pair : options[other];
      return members(pair).every((digit) => !(relations.denials[relation][digit] & theirs));
    }),
  );
}

/** Whether a unit still needs the digit, and must put it in a corner. */
export function isConfined(board: Board, { corners }: Rectangle, unit: number, digit: number): boolean {
  const cells = board.cellsFor(unit, digit);
  return cells.length > 0 && cells.every((cell) => corners.includes(cell));
}

/** Something that must hold for a rectangle not to end up so. */
export interface WayOut {
  eliminations: Candidate[];
  /** Cells outside the rectangle that take part, and the units in which the reasoning runs. */
  cells?: number[];
  units: number[];
  reason(): string;
}

export function rectangleFinding(
  { geometry, words }: Board,
  technique: Technique,
  { corners, pair }: Rectangle,
  { eliminations, cells = [], units, reason }: WayOut,
): UnratedDeduction {
  return {
    technique,
    eliminations,
    describe: () => ({
      cells: [...corners, ...cells],
      units: corners.map((cell) => geometry.boxAround(cell)),
      moreUnits: units,
      digits: pair,
      reason: `None of ${words.cellList(corners)} is a given. If they held only ${words.digitList(pair)}, the two digits could be swapped and the puzzle would have two solutions. ${reason()}`,
    }),
  };
}
