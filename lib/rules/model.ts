import type { Cells, Shape } from '../puzzle/shape.js';

/** Whether two digits may stand in a pair of cells. */
export type Relation = (first: number, second: number) => boolean;

/** The digits in `plus`, less those in `minus`, come to `total`. */
export interface Equation {
  plus: Cells;
  minus: Cells;
  total: number;
}

/** One thing that is asked of some cells. A set of digits has a bit for each, the lowest for 1. */
export type Demand =
  /** The cells differ. If they are as many as the digits, they are a unit. */
  | { kind: 'differ'; cells: Cells }
  | { kind: 'digits'; cells: Cells; allows(digit: number): boolean }
  /** `total` is there if the relation is just that the two add up to it. */
  | { kind: 'pair'; cells: Cells; holds: Relation; total?: number }
  | ({ kind: 'sum' } & Equation)
  /** The cells hold just the digits of one of the sets, each once. */
  | { kind: 'digit-set'; cells: Cells; sets: readonly number[] }
  /** The cells hold these digits, each at least as often as it is listed. */
  | { kind: 'includes'; cells: Cells; digits: readonly number[] }
  /** The inner cells lie strictly between the two at the ends. */
  | { kind: 'between'; cells: Cells }
  /** In a unit, the cells between the lowest and the highest digit add up to `total`. */
  | { kind: 'sandwich'; cells: Cells; total: number };

export type Constraint = Demand & {
  /** The indices, in the puzzle's list, of the rules that it rests on. None for a row, a column or a box. */
  readonly rules: readonly number[];
  /** It follows from other constraints, and so removes no solution. A player has to discover it. */
  readonly implied?: boolean;
};

/** Some rows, columns or boxes: the first of their kind as a shape's `units` number it, and a bit for each. */
export interface Area {
  first: number;
  houses: number;
}

/** The rows, columns and boxes of a puzzle, with a jigsaw's regions as its boxes. */
export interface Houses {
  rows: readonly Cells[];
  columns: readonly Cells[];
  boxes: readonly Cells[];
  boxOf: Cells;
  /** The index of the rule that the boxes come from, if they do. */
  boxRules: readonly number[];
}

/** A puzzle's rules as constraints, which is all that those who solve it need to know of them. */
export interface Model {
  readonly shape: Shape;
  readonly houses: Houses;
  /** Those of the rows, columns and boxes, and then rule by rule. `impliedSums` derives more from them. */
  readonly constraints: readonly Constraint[];
}

/** Gathers the constraints of one rule after another, and notes on each the rule that it came from. */
export class Demands {
  readonly constraints: Constraint[] = [];
  rules: readonly number[] = [];

  constructor(readonly houses: Houses) {}

  // The three commonest kinds are built here in one piece, which is much quicker than `add`.

  differ(cells: Cells, implied = false): void {
    this.constraints.push({ kind: 'differ', cells, rules: this.rules, implied });
  }

  pair(cells: Cells, holds: Relation, total?: number): void {
    this.constraints.push({ kind: 'pair', cells, holds, total, rules: this.rules });
  }

  sum(plus: Cells, total: number, minus: Cells = []): void {
    this.constraints.push({ kind: 'sum', plus, minus, total, rules: this.rules });
  }

  /** A relation between each cell of a line and the next. */
  along(cells: Cells, holds: Relation): void {
    for (let index = 1; index < cells.length; index++) this.pair([cells[index - 1], cells[index]], holds);
  }

  add(demand: Demand): void {
    this.constraints.push({ rules: this.rules, ...demand });
  }
}
