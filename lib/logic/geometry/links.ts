import type { Constraint, Model, Relation } from '../../rules/model.js';
import type { RuledShape } from '../../rules/row.js';
import { DIFFER } from '../kernel/codes.js';

/** A digit in one cell rules some digits out of another, by more than a unit that they share. */
export interface WeakLink {
  other: number;
  relation: number;
  rules: readonly number[];
  /** A player who writes a digit takes its rivals from the pencil marks, as with a row. Otherwise that is a step. */
  atOnce: boolean;
}

/** For each relation and digit, the digits that it denies in the other cell. Equal relations have one number. */
export class Relations {
  readonly denials: number[][] = [Array.from({ length: 32 }, (_, digit) => 1 << digit)];
  private readonly byDenials = new Map<string, number>();
  private readonly byFunction = new Map<Relation, [number, number]>();

  /** The relation from the first cell to the second, and its converse. */
  of(holds: Relation, size: number): [number, number] {
    const known = this.byFunction.get(holds) ?? [
      this.add(holds, size),
      this.add((a, b) => holds(b, a), size),
    ];
    this.byFunction.set(holds, known);
    return known;
  }

  private add(holds: Relation, size: number): number {
    const denials = new Array<number>(size + 1).fill(0);
    for (let digit = 1; digit <= size; digit++)
      for (let other = 1; other <= size; other++) if (!holds(digit, other)) denials[digit] |= 1 << other;
    const relation = this.byDenials.get(String(denials)) ?? this.denials.push(denials) - 1;
    this.byDenials.set(String(denials), relation);
    return relation;
  }
}

/** Whether a constraint comes from a rule that holds all over the grid, and has no mark. */
export function isWholeGrid({ rules }: Constraint, puzzle: RuledShape): boolean {
  return !('cells' in puzzle.rules[rules[0]]);
}

/** A sum of two cells is a relation too. */
function pairOf(constraint: Constraint): [first: number, second: number, holds: Relation] | undefined {
  if (constraint.kind === 'pair') return [constraint.cells[0], constraint.cells[1], constraint.holds];
  if (constraint.kind !== 'sum' || constraint.plus.length + constraint.minus.length !== 2) return undefined;
  const { plus, minus, total } = constraint;
  return [plus[0], plus[1] ?? minus[0], (a, b) => (plus.length === 2 ? a + b : a - b) === total];
}

/** `seen` has a byte for each two cells, which is set where they must differ. It gains those that the links add. */
export function linksOf(
  { shape, constraints }: Model,
  puzzle: RuledShape,
  relations: Relations,
  seen: Uint8Array,
): { links: WeakLink[][]; hasChessMoves: boolean } {
  const links = Array.from({ length: shape.cells }, (): WeakLink[] => []);
  let hasChessMoves = false;
  for (const constraint of constraints) {
    const { rules } = constraint;
    if (rules.length === 0) continue;
    const pair = pairOf(constraint);
    if (pair) {
      const [first, second, holds] = pair;
      const [forth, back] = relations.of(holds, shape.size);
      const atOnce = isWholeGrid(constraint, puzzle);
      links[first].push({ other: second, relation: forth, rules, atOnce });
      links[second].push({ other: first, relation: back, rules, atOnce });
    }
    if (constraint.kind !== 'differ') continue;
    for (const cell of constraint.cells) {
      for (const other of constraint.cells) {
        if (other === cell || seen[cell * shape.cells + other]) continue;
        seen[cell * shape.cells + other] = 1;
        links[cell].push({ other, relation: DIFFER, rules, atOnce: true });
        hasChessMoves ||= isWholeGrid(constraint, puzzle);
      }
    }
  }
  return { links, hasChessMoves };
}
