import type { Geometry } from '../geometry/geometry.js';
import { Escape } from '../kernel/codes.js';
import type { Words } from '../wording/words.js';

/**
 * A pattern that would allow two solutions must be broken by an extra candidate in one of its cells,
 * the exits. This is what follows from that, for unique loops and bivalue graves alike.
 */
export interface Way {
  escape: Escape;
  /** The unit in which it does, if any. */
  units: number[];
  /** Cells outside the pattern that take part. */
  cells: number[];
  digits: number;
}

/** The way out, and the details that follow it. */
export function readWay(
  geometry: Geometry,
  [kind, unit, places, digits, ...rest]: number[],
): [Way, number[]] {
  const units = unit < 0 ? [] : [unit];
  return [{ escape: kind, units, cells: geometry.cellsAt(unit, places), digits }, rest];
}

/** Type 4, a locked digit, reads differently in a loop and in a grave, and is left to them. */
export function wayText(words: Words, way: Way, exits: number[], extras: number): string | undefined {
  const { cellList, cellName, digitList, unitName } = words;
  const { units, cells, digits } = way;
  const oneIsExtra = `To prevent that, ${cellList(exits, 'or')} must be ${digitList(extras, 'or')}.`;
  switch (way.escape) {
    case Escape.OnlyExit:
      return `Only ${cellName(exits[0])} can prevent that, by being ${digitList(extras, 'or')}.`;
    case Escape.OneExtraDigit:
      return oneIsExtra;
    case Escape.NakedSet:
      return `${oneIsExtra} Together with ${cellList(cells)}, that uses up the digits ${digitList(digits)} in ${unitName(units[0])}.`;
    case Escape.HiddenSet:
      return `To prevent that, ${cellList(exits)} can take only one of the digits ${digitList(digits)} between them. In ${unitName(units[0])}, the rest of those digits must then fill ${cellList(cells)}.`;
  }
}
