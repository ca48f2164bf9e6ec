// The colour behind the cells that a step is about.

import type { Puzzle } from '../../puzzle/puzzle.js';
import type { Cells } from '../../puzzle/shape.js';
import type { Ink, Pen } from '../../rules/figure.js';
import { outline } from '../geometry.js';
import type { Mark } from '../marks.js';
import type { StepFigure } from './figure.js';

/** It lies between a cell's edge and a cage's dashes. */
export const RULE_EDGE: Pen = { ink: 'orange', width: 0.07 };

/** They are see-through, so that a rule's own shading and lines stay in sight. */
export function drawTints(puzzle: Puzzle, step: StepFigure): Mark[] {
  const { shape } = puzzle;
  // Of a rule without cells, such as windoku, the step names the units that matter.
  const ruled = [...new Set(step.rules)]
    .map((index) => puzzle.rules[index])
    .flatMap((rule) => ('cells' in rule ? [rule.cells] : []));
  const strongestFirst: [Cells, Ink, number][] = [
    [step.placements.map(({ cell }) => cell), 'green', 0.35],
    [step.cells, 'yellow', 0.45],
    [ruled.flat(), 'orange', 0.25],
    [step.units.flat(), 'yellow', 0.16],
  ];
  const tinted = new Set<number>();
  const tints = strongestFirst.flatMap(([cells, fill, opacity]): Mark[] => {
    const own = cells.filter((cell) => !tinted.has(cell));
    for (const cell of own) tinted.add(cell);
    return own.length > 0
      ? [{ kind: 'path', lines: outline(shape, own, 0), closed: true, fill, opacity }]
      : [];
  });
  const edges = ruled.map(
    (cells): Mark => ({ kind: 'path', lines: outline(shape, cells, 0.045), closed: true, pen: RULE_EDGE }),
  );
  return [...tints, ...edges];
}
