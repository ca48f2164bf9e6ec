import type { Area } from '../../rules/model.js';
import type { Board } from '../board.js';
import type { Clue } from '../geometry/clues.js';
import { ClueKind, type Look } from '../kernel/codes.js';
import type { Kernel } from '../kernel.js';
import { type Candidate, members } from '../masks.js';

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
