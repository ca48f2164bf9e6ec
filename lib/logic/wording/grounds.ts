// Which of a puzzle's rules an inference needs, where its rows, columns and boxes are not enough.

import type { Board } from '../board.js';
import { type Candidate, candidate, cellOf, digitOf, members } from '../masks.js';
import { capitalised } from './words.js';

/** The rule by which two candidates cannot both be true. Nothing, if a cell, a row, a column or a box says so, or none does. */
export function ruleBetween({ geometry }: Board, one: Candidate, other: Candidate): number | undefined {
  const { links, relations, units, size } = geometry;
  const [unit] = digitOf(one) === digitOf(other) ? geometry.commonUnits([cellOf(one), cellOf(other)]) : [];
  if (unit !== undefined) return unit < 3 * size ? undefined : units[unit].rules[0];
  return links[cellOf(one)].find(
    (link) =>
      link.other === cellOf(other) && (relations.denials[link.relation][digitOf(one)] >> digitOf(other)) & 1,
  )?.rules[0];
}

/** The rule by which a digit in the grid rules a candidate out at once. Nothing, if a row, a column or a box does too. */
function ruleAgainst(board: Board, packed: Candidate): number | undefined {
  const { grid, geometry } = board;
  const { units, unitsOf, links, relations } = geometry;
  const [cell, digit] = [cellOf(packed), digitOf(packed)];
  const kind = unitsOf[cell].findIndex((unit) => units[unit].cells.some((peer) => grid[peer] === digit));
  if (kind >= 0) return kind < 3 ? undefined : units[unitsOf[cell][kind]].rules[0];
  return links[cell].find(
    ({ other, relation, atOnce }) =>
      atOnce && grid[other] && (relations.denials[relation][digit] >> grid[other]) & 1,
  )?.rules[0];
}

/** For a single: the rules that take its rivals, and a sentence for each. `name` lists what one takes. */
export function groundsAgainst(
  board: Board,
  rivals: () => Candidate[],
  name: (taken: Candidate[]) => string,
): { rules: number[]; text: string } {
  const byRule = new Map<number, Candidate[]>();
  for (const rival of board.puzzle.rules.length > 0 ? rivals() : []) {
    const rule = ruleAgainst(board, rival);
    if (rule !== undefined) byRule.set(rule, [...(byRule.get(rule) ?? []), rival]);
  }
  const sentences = [...byRule].map(
    ([rule, taken]) => ` ${capitalised(board.words.ruleName(rule))} ${name(taken)}.`,
  );
  return { rules: [...byRule.keys()], text: sentences.join('') };
}

/** The rules by which the cells of a pattern see what it removes. */
export function rulesOfSight(board: Board, cells: readonly number[], eliminations: Candidate[]): number[] {
  return eliminations.flatMap((gone) =>
    cells.flatMap((cell) =>
      board.has(cell, digitOf(gone)) ? (ruleBetween(board, candidate(cell, digitOf(gone)), gone) ?? []) : [],
    ),
  );
}

/** The rules by which one cell sees others that share a candidate with it. */
export function rulesAmong(board: Board, cell: number, others: readonly number[], digits = -1): number[] {
  const own = members(board.candidates[cell] & digits).map((digit) => candidate(cell, digit));
  return rulesOfSight(board, others, own);
}
