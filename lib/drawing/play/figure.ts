// A step as far as a picture shows it, with cells as indices into the grid.

import type { Cells } from '../../puzzle/shape.js';

export interface Candidate {
  cell: number;
  digit: number;
}

/** That the digit goes in one of the cells (`holds`), or in none of them. */
export interface Node {
  cells: Cells;
  digit: number;
  holds: boolean;
}

export interface StepFigure {
  placements: readonly Candidate[];
  eliminations: readonly Candidate[];
  cells: Cells;
  units: readonly Cells[];
  digits: readonly number[];
  /** Indices into the puzzle's rules. */
  rules: readonly number[];
  links: readonly { from: readonly Node[]; to: Node }[];
}

export const NO_STEP: StepFigure = {
  placements: [],
  eliminations: [],
  cells: [],
  units: [],
  digits: [],
  rules: [],
  links: [],
};

export function nodesOf({ links }: StepFigure): Node[] {
  return links.flatMap(({ from, to }) => [...from, to]);
}
