// Where a cell's pencil marks stand.

import type { Shape } from '../../puzzle/shape.js';
import type { Figure } from '../../rules/figure.js';

import { centreOf, middleOf, moved } from '../geometry.js';
import type { Point } from '../marks.js';

/** What the marks leave free along each side of a cell. */
type Margins = Record<'left' | 'top' | 'right' | 'bottom', number>;

export interface Slot {
  at: Point;
  /** The side of the square that the mark has to itself. */
  room: number;
}

function allRound(margin: number): Margins {
  return { left: margin, top: margin, right: margin, bottom: margin };
}

/** The sides of a cell that face the middle of a group. */
function facing(shape: Shape, cell: number, group: readonly number[], margin: number): Partial<Margins> {
  const [x, y] = moved(middleOf(group.map((each) => centreOf(shape, each))), centreOf(shape, cell), -1);
  return {
    left: margin * -Math.sign(x),
    top: margin * -Math.sign(y),
    right: margin * Math.sign(x),
    bottom: margin * Math.sign(y),
  };
}

function marginsFor(
  shape: Shape,
  figure: Extract<Figure, { cells: unknown }>,
  cell: number,
): Partial<Margins> {
  const { cells } = figure;
  switch (figure.kind) {
    case 'cage':
      return {
        ...allRound(0.13),
        top: figure.number !== undefined && cell === Math.min(...cells) ? 0.28 : 0.13,
      };
    case 'edge':
      return facing(shape, cell, cells, 0.13);
    case 'corner':
      return facing(shape, cell, cells, 0.21);
    case 'arrow':
      return cell === cells[0] ? allRound(0.18) : {};
    case 'rings':
      return cell === cells[0] || cell === cells.at(-1) ? allRound(0.18) : {};
    default:
      return {};
  }
}

/** For each cell, the margins that keep its marks clear of the borders and of the rules' dashes, sums and signs. */
export function marginsOf(shape: Shape, figures: readonly Figure[]): Margins[] {
  const margins = Array.from({ length: shape.cells }, () => allRound(0.07));
  for (const figure of figures) {
    if (!('cells' in figure)) continue;
    for (const cell of figure.cells) {
      const needed = marginsFor(shape, figure, cell);
      for (const side of ['left', 'top', 'right', 'bottom'] as const)
        margins[cell][side] = Math.max(margins[cell][side], needed[side] ?? 0);
    }
  }
  return margins;
}

/**
 * Up to 9×9 each digit has its own place, as on a keypad. In a larger grid that would make every mark tiny, so a
 * cell's marks follow one another, and shrink only where there are more than nine.
 */
export function slotsOf(
  shape: Shape,
  cell: number,
  digits: readonly number[],
  margins: Margins,
): Map<number, Slot> {
  const isKeypad = shape.size <= 9;
  const count = isKeypad ? shape.size : digits.length;
  const columns = Math.max(Math.ceil(Math.sqrt(count)), isKeypad ? 2 : Math.min(count, 3));
  const rows = Math.ceil(count / columns);
  const { left, top, right, bottom } = margins;
  const [across, fullHeight] = [(1 - left - right) / Math.max(columns, isKeypad ? 2 : 3), 1 - top - bottom];
  const down = fullHeight / Math.max(rows, isKeypad ? 2 : 3);
  const middle = moved(centreOf(shape, cell), [left - right, top - bottom], 0.5);
  return new Map(
    digits.map((digit, index) => {
      const place = isKeypad ? digit - 1 : index;
      const [column, row] = [place % columns, Math.floor(place / columns)];
      const at = moved(middle, [(column - (columns - 1) / 2) * across, (row - (rows - 1) / 2) * down]);
      return [digit, { at, room: Math.min(across, down, 0.3) }];
    }),
  );
}
