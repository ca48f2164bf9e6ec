// What a step draws across cells: an edge round each rule that it rests on, and its chain.

import type { JSX } from 'preact';
import { centreOf, outline } from '../../drawing/geometry.js';
import type { Mark } from '../../drawing/marks.js';
import { drawChain } from '../../drawing/play/chain.js';
import type { Slot } from '../../drawing/play/slots.js';
import { RULE_EDGE } from '../../drawing/play/tints.js';
import { viewBox } from '../../drawing/svg-text.js';
import { parseStep } from '../../library/step-figure.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import { DrawnMark } from './drawing.js';
import type { Scene } from './scene.js';

interface Props {
  puzzle: Puzzle;
  scene: Scene;
  /** For each cell, where its marks stand. */
  slots: readonly ReadonlyMap<number, Slot>[];
}

export function Overlay({ puzzle, scene: { ruled, links }, slots }: Props): JSX.Element {
  const { shape } = puzzle;
  const edges = ruled.map(
    (cells): Mark => ({ kind: 'path', lines: outline(shape, cells, 0.045), closed: true, pen: RULE_EDGE }),
  );
  const slotOf = (cell: number, digit: number): Slot =>
    slots[cell].get(digit) ?? { at: centreOf(shape, cell), room: 0.6 };
  const groups = { edges, chain: drawChain(parseStep({ links }, puzzle), shape.size, slotOf) };
  const bounds = { left: 0, top: 0, width: shape.size, height: shape.size };
  return (
    <svg class="overlay" viewBox={viewBox(bounds)} aria-hidden="true">
      {Object.entries(groups).map(([name, marks]) => (
        <g key={name} class={name}>
          {marks.map((mark, index) => (
            <DrawnMark key={index} mark={mark} />
          ))}
        </g>
      ))}
    </svg>
  );
}
