// What is said under a grid.

import type { Puzzle } from '../../puzzle/puzzle.js';
import type { Rule } from '../../puzzle/rule.js';
import { nameOfCell } from '../../puzzle/shape.js';
import { rowOf } from '../../rules/table.js';
import { symbolsOf } from '../symbols.js';

/** What the rule's mark means, or all of a rule that has none. */
export function meaningOf(rule: Rule, puzzle: Puzzle): string {
  const row = rowOf(rule.type);
  return row.meaning?.(rule, puzzle) ?? row.means;
}

/** A rule with its cells, for one that its mark cannot show. */
export function inWords(rule: Rule, puzzle: Puzzle): string {
  const cells = 'cells' in rule ? rule.cells.map((cell) => nameOfCell(puzzle.shape, cell)) : [];
  return rowOf(rule.type).inWords?.(cells, rule, symbolsOf(puzzle)) ?? meaningOf(rule, puzzle);
}

/** Nothing where the digits are the plain ones up to 9. */
export function aboutSymbols(puzzle: Puzzle): string | undefined {
  const symbols = symbolsOf(puzzle);
  if ('123456789'.startsWith(symbols)) return undefined;
  const values = puzzle.rules.length > 0 ? `, which count as 1 to ${symbols.length}` : '';
  return `The digits are ${[...symbols].join(' ')}${values}.`;
}
