import { type Cells, nameOfUnit } from '../../puzzle/shape.js';
import type { Model } from '../../rules/model.js';
import type { RuledShape } from '../../rules/row.js';
import { rowOf } from '../../rules/table.js';

/** Cells that hold each digit once. */
export interface Unit {
  /** In reading order. */
  cells: Cells;
  /** As a sentence has it: `row 1`, `window 2`, `the main diagonal`. */
  name: string;
  rules: readonly number[];
}

/** What the kernel has room for. Any further unit counts only as cells that differ. */
const MOST_UNITS = 128;
const MOST_OF_A_CELL = 15;

function nameOf(cells: Cells, index: number, puzzle: RuledShape, earlier: readonly Unit[]): string {
  const rule = puzzle.rules[index];
  const { units, noun = rule.type } = rowOf(rule.type);
  // A unit's name has no cell in it, since a first nudge must give none away.
  const next = (kind: string): string =>
    `${kind} ${earlier.filter(({ name }) => name.startsWith(kind)).length + 1}`;
  if (!units) return next(noun);
  const at = units.of(rule, puzzle.shape).findIndex((own) => String(own) === String(cells));
  return units.name?.(cells) ?? (at < 0 ? next(`hidden ${units.noun}`) : `${units.noun} ${at + 1}`);
}

export function unitsOf({ shape, houses, constraints }: Model, puzzle: RuledShape): Unit[] {
  const { size } = shape;
  const units: Unit[] = [];
  for (const cells of [...houses.rows, ...houses.columns, ...houses.boxes]) {
    const rules = units.length < 2 * size ? [] : houses.boxRules;
    const name = rules.length > 0 ? nameOf(cells, rules[0], puzzle, units) : nameOfUnit(shape, units.length);
    units.push({ cells, name, rules });
  }
  const known = new Set(units.map(({ cells }) => String(cells)));
  const counts = new Uint8Array(shape.cells).fill(3);
  for (const constraint of constraints) {
    const { rules } = constraint;
    if (constraint.kind !== 'differ' || constraint.cells.length < size || rules.length === 0) continue;
    const cells = constraint.cells.toSorted((a, b) => a - b);
    const hasRoom = units.length < MOST_UNITS && cells.every((cell) => counts[cell] < MOST_OF_A_CELL);
    if (known.has(String(cells)) || !hasRoom) continue;
    known.add(String(cells));
    for (const cell of cells) counts[cell]++;
    units.push({ cells, name: nameOf(cells, rules[0], puzzle, units), rules });
  }
  return units;
}
