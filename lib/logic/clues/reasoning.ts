import type { Area } from '../../rules/model.js';
import type { Board } from '../board.js';
import type { Clue } from '../geometry/clues.js';
import type { Geometry } from '../geometry/geometry.js';
import { ClueKind, Look } from '../kernel/codes.js';
import type { Kernel } from '../kernel.js';
import { type Candidate, cellOf, count, highest, lowest, members } from '../masks.js';
import { ascending } from '../wording/words.js';

/** One look at one clue, for those who put it in words. */
export interface Reasoning {
  board: Board;
  /** It has the board, and is asked what the clue allows. */
  kernel: Kernel;
  clue: Clue;
  index: number;
  look: Look;
  /** The candidates that go, or the one that is placed. */
  changed: Candidate[];
  isPlacement: boolean;
}

const COUNTS = 'no one two three four five six seven eight nine'.split(' ');

export function counted(count: number, noun: string): string {
  return `${COUNTS[count] ?? count} ${noun}${count === 1 ? '' : 's'}`;
}

export function unitsOfArea({ first, houses }: Area): number[] {
  return members(houses).map((house) => first + house);
}

export function clueName({ words }: Board, { kind, area, source, cells }: Clue): string {
  if (!area) return words.ruleName(source.rules[0]);
  const what = kind === ClueKind.Leftovers ? 'leftovers' : 'innies or outies';
  return `the ${what} of ${words.unitList(unitsOfArea(area))} (${words.cellList(cells)})`;
}

/** `1 to 4`, or `1, 2 or 8`. */
export function choiceText({ words }: Board, digits: number): string {
  const [least, most] = [lowest(digits), highest(digits)];
  const isRun = count(digits) > 2 && count(digits) === most - least + 1;
  return isRun ? `${words.digitName(least)} to ${words.digitName(most)}` : words.digitList(digits, 'or');
}

/** What the clue leaves of the cells that the step changes: `only 1 to 4 for r1c1 and r1c2; only 5 or 6 for r1c3`. */
export function leavesText({ board, kernel, clue, index, look, changed, isPlacement }: Reasoning): string {
  const supports = kernel.supports(index, look <= Look.Blind);
  const cellsByDigits = new Map<number, number[]>();
  for (const cell of ascending(changed.map(cellOf))) {
    const digits = supports[clue.cells.indexOf(cell)];
    cellsByDigits.set(digits, [...(cellsByDigits.get(digits) ?? []), cell]);
  }
  const parts = Array.from(cellsByDigits, ([digits, cells]) => {
    const text = `only ${choiceText(board, digits)} for ${board.words.cellList(cells)}`;
    return isPlacement && count(digits) > 1
      ? `${text}, whose candidates are ${board.words.digitList(board.candidates[cells[0]])}`
      : text;
  });
  return parts.join('; ');
}

/** Whether each must differ from all the others. */
export function allDiffer(geometry: Geometry, cells: readonly number[]): boolean {
  return cells.every((cell, at) => cells.slice(0, at).every((other) => geometry.sees(cell, other)));
}
