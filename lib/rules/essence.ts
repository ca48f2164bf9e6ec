// What the rows of the table make their `essence` from.

import type { Rule } from '../puzzle/rule.js';
import type { Cells } from '../puzzle/shape.js';

export function sorted(numbers: Cells): Cells {
  return numbers.toSorted((a, b) => a - b);
}

/** Each two cells that follow each other on a line. */
export function links(line: Cells): Cells[] {
  return line.slice(1).map((cell, at) => [line[at], cell]);
}

/** For a rule that has at most a sum, and cells whose order means nothing. */
export function inAnyOrder(rule: Rule): string[] {
  return [`${rule.type} ${'sum' in rule ? rule.sum : ''} ${'cells' in rule ? sorted(rule.cells) : ''}`];
}

export function noRepeats(cells: Cells): string {
  return `differ ${sorted(cells)}`;
}
