// The colour behind the cells that a step is about.

import type { Puzzle } from '../../puzzle/puzzle.js';
import type { Cells } from '../../puzzle/shape.js';
import type { Ink, Pen } from '../../rules/figure.js';
import { housesOf } from '../../rules/houses.js';
import { rowOf } from '../../rules/table.js';
import { outline } from '../geometry.js';
import type { Mark } from '../marks.js';
import type { StepFigure } from './figure.js';

/** It lies between a cell's edge and a cage's dashes. */
export const RULE_EDGE: Pen = { ink: 'orange', width: 0.07 };

/** A rule without cells of its own, such as windoku, shows those of its units that hold the most of the step. */
function cellsOfRule(puzzle: Puzzle, index: number, step: StepFigure): readonly Cells[] {
  const rule = puzzle.rules[index];
  if ('cells' in rule) return [rule.cells];
  // A step names a jigsaw's regions among its units.
  if (housesOf(puzzle).boxRules.includes(index)) return [];
  const about = new Set([
    ...step.cells,
    ...[...step.placements, ...step.eliminations].map(({ cell }) => cell),
  ]);
  const units = rowOf(rule.type).units?.of(rule, puzzle.shape) ?? [];
  const counts = units.map((cells) => cells.filter((cell) => about.has(cell)).length);
  return units.filter((_, unit) => counts[unit] === Math.max(...counts));
}

/** They are see-through, so that a rule's own shading and lines stay in sight. */
export function drawTints(puzzle: Puzzle, step: StepFigure): Mark[] {
  const { shape } = puzzle;
  const ruled = [...new Set(step.rules)].flatMap((index) => cellsOfRule(puzzle, index, step));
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
