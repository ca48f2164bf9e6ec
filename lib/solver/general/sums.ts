// Chooses the constraints that hold each sum, by which of its cells are known to differ.

import type { Cells } from '../../puzzle/shape.js';
import type { Equation } from '../../rules/model.js';
import { addDigitSets, digitSets } from './digit-sets.js';
import { MAX_VALUES, type Program } from './program.js';

/** The limits of engine/rules/sum.ts. */
const MAX_TERMS = 32;
const MAX_TOTAL = 63;

/** Digit sets alone leave a short cage with digits that no order of its cells allows. */
const ALSO_EXACT_CELLS = 4;

/** From this length on, a sum's cells may differ in two ways, as a diagonal's do by box and by disjoint group. */
const TWO_WAYS_CELLS = 5;

/** An implied sum pays for its upkeep if it is no longer than this, or if its total is this near an extreme. */
const USEFUL = { distinctCells: 8, addedCells: 6, mixedCells: 5, room: 10 };

/** Cells of a sum that all differ, and are all added or all subtracted. */
interface Part {
  cells: Cells;
  sign: 1 | -1;
}

export function addSum(program: Program, equation: Equation): void {
  const used: [number[], number[]] = [[], []];
  const parts = partsOf(program, equation, used);
  addParts(program, equation, parts, true);
  if (parts.length < 2 || equation.plus.length + equation.minus.length < TWO_WAYS_CELLS) return;
  const others = partsOf(program, equation, used);
  if (others.length <= parts.length && others.some(({ cells }) => cells.length > 1))
    addBounds(program, equation, others);
}

/** For a sum that follows from the others, and so only speeds the search. */
export function addSumIfUseful(program: Program, equation: Equation): void {
  const { plus, minus, total } = equation;
  const { size } = program.shape;
  const count = plus.length + minus.length;
  // Most are of no use even if all of their cells should differ, which is quicker to tell than whether they do.
  const atBest: Part[] = [
    { cells: plus, sign: 1 },
    { cells: minus, sign: -1 },
  ];
  if (count > (minus.length ? USEFUL.mixedCells : USEFUL.distinctCells) && !isTight(atBest, total, size))
    return;

  const parts = partsOf(program, equation);
  const tight = isTight(parts, total, size);
  const longest =
    parts.length === 1 ? USEFUL.distinctCells : minus.length ? USEFUL.mixedCells : USEFUL.addedCells;
  if (tight || count <= longest) addParts(program, equation, parts, tight);
}

/** Whether a total lies near the least or the most that the parts can come to. */
function isTight(parts: Part[], total: number, size: number): boolean {
  let least = 0;
  let most = 0;
  for (const { cells, sign } of parts) {
    const low = (cells.length * (cells.length + 1)) / 2;
    const high = cells.length * (size + 1) - low;
    least += sign > 0 ? low : -high;
    most += sign > 0 ? high : -low;
  }
  return Math.min(total - least, most - total) <= USEFUL.room;
}

function partsOf(program: Program, { plus, minus }: Equation, used?: [number[], number[]]): Part[] {
  const parts: Part[] = [];
  for (const cells of program.partition(plus, used?.[0])) parts.push({ cells, sign: 1 });
  for (const cells of program.partition(minus, used?.[1])) parts.push({ cells, sign: -1 });
  return parts;
}

function addParts(program: Program, equation: Equation, parts: Part[], withBounds: boolean): void {
  const { plus, minus, total } = equation;
  const count = plus.length + minus.length;
  const isHeld = parts.length === 1 && addDistinct(program, parts[0].cells, total * parts[0].sign);
  if (isHeld && (count < 3 || count > ALSO_EXACT_CELLS)) return;
  const isExact = addExact(program, plus, minus, valueTotalOf(equation));
  if (isHeld || (isExact && !(withBounds && count > 2 && parts.length < count))) return;
  addBounds(program, equation, parts);
}

/** The engine's values are the digits less one. */
function valueTotalOf({ plus, minus, total }: Equation): number {
  return total - plus.length + minus.length;
}

function addBounds(program: Program, equation: Equation, parts: Part[]): void {
  const cells: number[] = [];
  const data = [valueTotalOf(equation)];
  for (const part of parts) {
    for (const cell of part.cells) cells.push(cell);
    data.push(part.cells.length * part.sign);
  }
  program.add('sum-bounds', cells, data);
}

/** False if the cells could hold too many sets of digits to list. */
function addDistinct(program: Program, cells: Cells, sum: number): boolean {
  if (cells.length === 1) {
    program.restrict(cells[0], (digit) => digit === sum);
    return true;
  }
  if (cells.length === 2) program.pair(cells, (a, b) => a + b === sum && a !== b, `sum ${sum}`);
  const sets = digitSets(cells.length, sum, 1, program.shape.size, MAX_VALUES);
  return sets !== undefined && addDigitSets(program, cells, sets);
}

/** False if the sum is too large. Of the equation and its negation, the one with the smaller total is used. */
function addExact(program: Program, plus: Cells, minus: Cells, total: number): boolean {
  const top = program.shape.size - 1;
  const [direct, negated] = [minus.length * top + total, plus.length * top - total];
  const least = Math.min(direct, negated);
  if (least < 0 || least > MAX_TOTAL || plus.length + minus.length > MAX_TERMS) return false;
  const cells = [...plus, ...minus];
  const mirrors = cells.map((_, index) => (index < plus.length === direct <= negated ? 0 : top));
  program.add('sum', cells, [least, ...mirrors]);
  return true;
}
