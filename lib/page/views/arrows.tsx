// A chain's links, from candidate to candidate of a classic grid. A line is solid if it ends in "is".

import type { JSX } from 'preact';
import { centreOf, direction, middleOf, moved } from '../../drawing/geometry.js';
import type { Point } from '../../drawing/marks.js';
import type { Claim, Link } from '../../logic/step.js';
import { CLASSIC } from '../../puzzle/shape.js';
import { cellNamed } from '../model/position.js';

/** In cells: from one candidate to the next, and the room that an arrow leaves round one. */
const SPACING = 0.31;
const CLEARANCE = 0.15;

function placeOf({ cells, digit }: Claim): Point {
  const offset: Point = [((digit - 1) % 3) - 1, Math.floor((digit - 1) / 3) - 1];
  return moved(middleOf(cells.map((cell) => centreOf(CLASSIC, cellNamed(CLASSIC, cell)))), offset, SPACING);
}

/** It bows a little, so that it does not run along a row of other candidates. */
function curve(from: Point, to: Point): string {
  const [x, y] = direction(from, to);
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  if (!(length > 2.5 * CLEARANCE)) return '';
  const bow = moved(middleOf([from, to]), [y, -x], Math.min(0.35, length / 5));
  const [start, end] = [from, to].map((point) => moved(point, direction(point, bow), CLEARANCE));
  return `M${start}Q${bow} ${end}`;
}

export function Arrows({ links }: { links: Link[] }): JSX.Element {
  return (
    <svg class="arrows" viewBox="0 0 9 9" aria-hidden="true">
      {['is', 'is-not'].map((kind) => (
        <marker
          key={kind}
          id={`${kind}-head`}
          class={kind}
          viewBox="0 -2 4 4"
          refX="3"
          markerWidth="4"
          markerHeight="4"
          orient="auto"
        >
          <path d="M0 -2L4 0L0 2Z" />
        </marker>
      ))}
      {links.flatMap(({ from, to }) => {
        const kind = to.holds ? 'is' : 'is-not';
        const curves = from.map((claim) => curve(placeOf(claim), placeOf(to))).filter(Boolean);
        return curves.map((d) => (
          <path key={kind + d} class={`link ${kind}`} d={d} marker-end={`url(#${kind}-head)`} />
        ));
      })}
    </svg>
  );
}
