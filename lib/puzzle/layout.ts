// Where the rules that name no cells apply. The checkers use this, and the table of rules does not.

import { type Cells, type Shape, unitsOfCell } from './shape.js';

/** As much of a puzzle as tells where its rules lie. */
export interface Placed {
  readonly shape: Shape;
  readonly rules: readonly { type: string; cells?: Cells; regions?: readonly number[] }[];
}

export type Pair = readonly [number, number];

/** Rows down and columns across. Each pair of cells is met once, from its earlier cell. */
type Move = readonly [down: number, across: number];

export const EDGE_MOVES: readonly Move[] = [
  [0, 1],
  [1, 0],
];
export const CORNER_MOVES: readonly Move[] = [
  [1, -1],
  [1, 1],
];
export const KNIGHT_MOVES: readonly Move[] = [
  [1, -2],
  [1, 2],
  [2, -1],
  [2, 1],
];

export function pairsApart({ size, cells }: Shape, moves: readonly Move[]): Pair[] {
  const pairs: Pair[] = [];
  for (let cell = 0; cell < cells; cell++) {
    for (const [down, across] of moves) {
      const [row, column] = [Math.floor(cell / size) + down, (cell % size) + across];
      if (row < size && column >= 0 && column < size) pairs.push([cell, row * size + column]);
    }
  }
  return pairs;
}

/** For each cell, its jigsaw region or else its box, from 0. */
export function regionOfEachCell({ shape, rules }: Placed): readonly number[] {
  for (const { regions } of rules) if (regions) return regions;
  return Array.from({ length: shape.cells }, (_, cell) => unitsOfCell(shape, cell)[2] - 2 * shape.size);
}

export function diagonals({ size }: Shape, which?: 'main' | 'anti'): { name: string; cells: number[] }[] {
  return (which ? [which] : ['main', 'anti']).map((name) => ({
    name,
    cells: Array.from({ length: size }, (_, row) => row * size + (name === 'main' ? row : size - 1 - row)),
  }));
}

/** A windoku's extra boxes, which lie a cell in from each edge and a cell apart. */
export function windows({ size, box: [height, width], units }: Shape): number[][] {
  const found: number[][] = [];
  for (let top = 1; top + height < size; top += height + 1) {
    for (let left = 1; left + width < size; left += width + 1) {
      found.push(units[2 * size].map((cell) => cell + top * size + left));
    }
  }
  return found;
}

/** For each place in a box, the cell at that place of every box. */
export function disjointGroups({ size, units }: Shape): number[][] {
  const boxes = units.slice(2 * size);
  return boxes.map((_, place) => boxes.map((box) => box[place]));
}
