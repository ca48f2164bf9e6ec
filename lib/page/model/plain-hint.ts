// The API reasons about classic 9×9 only. For the rest, the page looks for a single by itself.

import { symbolsOf } from '../../drawing/symbols.js';
import type { Step } from '../../logic/step.js';
import { findConflicts } from '../../puzzle/conflicts.js';
import type { Grid } from '../../puzzle/grid.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import type { Rule } from '../../puzzle/rule.js';
import { nameOfCell, nameOfUnit, type Shape } from '../../puzzle/shape.js';
import { rowOf } from '../../rules/table.js';
import { digitsIn, type Position, withCandidates } from './position.js';

interface Unit {
  name: string;
  cells: readonly number[];
}

/** A cell that can be filled: the only place for its digit in `unit`, or else one with no other digit. */
interface Single {
  cell: number;
  unit?: Unit;
}

/** The groups of cells in which a rule puts every digit. */
function unitsOfRule(rule: Rule, shape: Shape): Unit[] {
  const { units } = rowOf(rule.type);
  return (units?.of(rule, shape) ?? [])
    .toSorted((a, b) => a[0] - b[0])
    .map((cells) => ({ name: `the ${units?.noun} of ${nameOfCell(shape, cells[0])}`, cells }));
}

/** Boxes first, where a single is easiest to see. */
function unitsOf({ shape, rules }: Puzzle): Unit[] {
  const units = shape.units.map((cells, unit) => ({ name: nameOfUnit(shape, unit), cells }));
  const boxes = rules.some(({ type }) => type === 'jigsaw') ? [] : units.slice(2 * shape.size);
  return [...boxes, ...units.slice(0, 2 * shape.size), ...rules.flatMap((rule) => unitsOfRule(rule, shape))];
}

function findSingle(puzzle: Puzzle, marks: readonly number[], solution: Grid): Single | undefined {
  for (const unit of unitsOf(puzzle)) {
    const places = (digit: number): number => unit.cells.filter((cell) => marks[cell] & (1 << digit)).length;
    const cell = unit.cells.find((each) => marks[each] && places(solution[each]) === 1);
    if (cell !== undefined) return { cell, unit };
  }
  const cell = marks.findIndex((own) => digitsIn(own).length === 1);
  return cell < 0 ? undefined : { cell };
}

/** Those of the marks that would break no rule at once. */
function underRules(puzzle: Puzzle, { digits, marks }: Position): number[] {
  const grid = Uint8Array.from(digits);
  return marks.map((own, cell) => {
    const name = nameOfCell(puzzle.shape, cell);
    const rules = puzzle.rules.filter((rule) => !('cells' in rule) || rule.cells.includes(cell));
    const breaks = (digit: number): boolean =>
      findConflicts({ ...puzzle, rules, givens: grid.with(cell, digit) }).some(({ cells }) =>
        cells.includes(name),
      );
    return digitsIn(own).reduce((left, digit) => (breaks(digit) ? left & ~(1 << digit) : left), own);
  });
}

/** `cause` is what rules out the other places or digits. Without one, the digit is taken from the solution. */
function stepAt(puzzle: Puzzle, solution: Grid, { cell: index, unit }: Single, cause?: string): Step {
  const { shape } = puzzle;
  const cell = nameOfCell(shape, index);
  const symbol = symbolsOf(puzzle)[solution[index] - 1];
  const reason = unit
    ? `In ${unit.name}, ${cause} leave the digit ${symbol} only one place.`
    : `In ${cell}, ${cause} leave only one digit.`;
  const text = cause
    ? `${reason} So ${cell} is ${symbol}.`
    : `${cell} is ${symbol}. That comes from the solution: harder steps are explained only for classic 9×9.`;
  const question = unit ? `Where can the digit ${symbol} go there?` : `Which digits can ${cell} still take?`;
  const single = unit ? 'hidden_single' : 'naked_single';
  const where = unit?.name ?? nameOfUnit(shape, Math.floor(index / shape.size));
  return {
    technique: cause ? single : 'trial_and_error',
    rating: null,
    placements: [{ cell, digit: solution[index] }],
    eliminations: [],
    cells: (unit?.cells ?? [index]).map((each) => nameOfCell(shape, each)),
    units: [where],
    text,
    nudges: [`Look at ${where}.`, question, text],
    links: [],
  };
}

/** Without a single, it fills the blank that has the fewest candidates. Nothing for a full grid. */
export function plainHint(puzzle: Puzzle, { digits }: Position, solution: Grid): Step | undefined {
  if (!digits.includes(0)) return undefined;
  const position = withCandidates(puzzle, { digits, marks: digits.map(() => 0) });
  const seen = findSingle(puzzle, position.marks, solution);
  if (seen) return stepAt(puzzle, solution, seen, 'the digits in sight');

  const marks = puzzle.rules.length > 0 ? underRules(puzzle, position) : position.marks;
  const ruled = findSingle(puzzle, marks, solution);
  if (ruled) return stepAt(puzzle, solution, ruled, 'the rules and the digits in sight');
  const counts = marks.map((own) => digitsIn(own).length || Infinity);
  return stepAt(puzzle, solution, { cell: counts.indexOf(Math.min(...counts)) });
}
