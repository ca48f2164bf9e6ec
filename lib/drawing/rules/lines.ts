// The figures that run from cell to cell.

import type { Pen } from '../../rules/figure.js';
import { arrowhead, centreOf, direction, distance, moved } from '../geometry.js';
import { circle, line, type Point } from '../marks.js';
import type { Draw, Sheet } from './sheet.js';

const DIAGONAL: Pen = { ink: 'blue', width: 0.035 };
const BULB: Pen = { ink: 'grey', width: 0.28 };
const ARROW: Pen = { ink: 'pencil', width: 0.04 };
const RINGS: Pen = { ink: 'grey', width: 0.07 };
const RING = 0.39;

/** Nothing if the line jumps: it would seem to take in the cells between. */
function route(cells: readonly number[], { shape }: Sheet): Point[] | undefined {
  const jumps = cells.some((cell, at) => at > 0 && distance(shape, cells[at - 1], cell) > 1.5);
  return jumps ? undefined : cells.map((cell) => centreOf(shape, cell));
}

/** The line from the edge of the ring in its first cell. */
function fromRing([centre, ...rest]: readonly Point[]): Point[] {
  return [moved(centre, direction(centre, rest[0]), RING), ...rest];
}

export const diagonals: Draw<'diagonals'> = ({ which }, { shape, under }) => {
  for (const name of which) {
    const [from, to] = name === 'main' ? [0, shape.size] : [shape.size, 0];
    under.push(
      line(
        [
          [from, 0],
          [to, shape.size],
        ],
        DIAGONAL,
      ),
    );
  }
  return true;
};

export const bulb: Draw<'bulb'> = ({ cells }, sheet) => {
  const points = route(cells, sheet);
  if (!points) return false;
  sheet.under.push(line(points, BULB), circle(points[0], 0.37, { fill: BULB.ink }));
  sheet.share('grey', cells);
  return sheet.follow('bulb', cells);
};

export const arrow: Draw<'arrow'> = ({ cells }, sheet) => {
  const points = route(cells, sheet);
  if (!points) return false;
  const [before, last] = points.slice(-2);
  const heading = direction(before, last);
  // Heads that meet in a cell stop short of its centre, and of each other.
  const meets = sheet.figures.some(
    (other) =>
      other.kind === 'arrow' && other.cells !== cells && other.cells.includes(cells[cells.length - 1]),
  );
  const tip = moved(last, heading, meets ? -0.12 : 0.15);
  sheet.under.push(circle(points[0], RING, { pen: ARROW }), {
    kind: 'path',
    lines: [[...fromRing(points).slice(0, -1), tip], arrowhead(tip, heading, 0.2)],
    pen: ARROW,
  });
  return sheet.follow('arrow', cells.slice(0, -1));
};

export const rings: Draw<'rings'> = ({ cells }, sheet) => {
  const points = route(cells, sheet);
  if (!points) return false;
  const ends = [points[0], points[points.length - 1]].map((end) => circle(end, RING, { pen: RINGS }));
  sheet.under.push(line(fromRing(fromRing(points).reverse()), RINGS), ...ends);
  return sheet.take('rings', cells.slice(1, -1));
};

/** Two lines in one pen that meet look like one, so the second is also put into words. */
export const plainLine: Draw<'line'> = ({ cells, pen, mayMeet }, sheet) => {
  const points = route(cells, sheet);
  if (!points || !pen) return false;
  sheet.under.push(
    points.length > 1 ? line(points, pen) : circle(points[0], pen.width / 2, { fill: pen.ink }),
  );
  return mayMeet || sheet.take(JSON.stringify(pen), cells);
};
