import type { Board } from '../board.js';
import type { Statement } from '../chains/literal.js';
import type { Description } from '../deduction.js';
import { candidate } from '../masks.js';
import type { Claim, Link } from '../step.js';
import { ruleBetween } from './grounds.js';
import { list, type Words } from './words.js';

/** `to` follows from all of `from`, or is assumed if there are none. */
export interface Inference {
  from: Statement[];
  to: Statement;
  /** The unit to credit, where a line and a box would both do. */
  unit?: number;
  /** The reason, where it is more than the rule of one cell or one unit. */
  because?: string;
  /** The rules that that reason rests on. */
  rules?: readonly number[];
}

export const LOOP_CLOSES = 'That closes a loop, so either all of this holds or all of its opposite does.';

export function statementText(words: Words, { cells, digit, holds }: Statement): string {
  const [names, name] = [cells.map(words.cellName), words.digitName(digit)];
  if (names.length === 1) return `${names[0]} is ${holds ? '' : 'not '}${name}`;
  return holds ? `${list(names, 'or')} is ${name}` : `${list(names)} are not ${name}`;
}

/** `If r1c1 is not 5, then r1c4 is 5, so r6c4 is not 5.` */
export function chainText(words: Words, path: Statement[]): string {
  const [start, ...rest] = path.map((statement) => statementText(words, statement));
  return `If ${start}, then ${rest.join(', so ')}.`;
}

/** The first statement is assumed, and each of the others follows from the one before it. */
export function inferencesAlong(path: Statement[]): Inference[] {
  return path.map((to, at) => ({ from: at ? [path[at - 1]] : [], to }));
}

/** All of a chain's description but its reason. The place to look is where it starts. */
export function describeLinks(board: Board, plain: Inference[]): Omit<Description, 'reason'> {
  const inferences =
    board.puzzle.rules.length > 0 ? plain.map((inference) => withRules(board, inference)) : plain;
  const start = inferences[0].to;
  const units = inferences.map((inference) => inference.unit ?? unitBehind(board, inference));
  return {
    cells: inferences.flatMap(({ to }) => to.cells),
    units: [board.geometry.boxAround(start.cells[0])],
    moreUnits: units.filter((unit) => unit !== undefined),
    digits: 1 << start.digit,
    linkingRules: inferences.flatMap(({ rules }) => rules ?? []),
    links: inferences.map((inference, at) => toLink(board.words, inference, units[at])),
  };
}

/** A weak link that no cell, row, column or box explains names its rule. */
function withRules(board: Board, inference: Inference): Inference {
  const { from, to, because } = inference;
  if (because || to.holds || from.length === 0) return inference;
  const between = (cell: number, other: number): number | number[] =>
    ruleBetween(board, candidate(cell, from[0].digit), candidate(other, to.digit)) ?? [];
  const rules = [
    ...new Set(from[0].cells.flatMap((cell) => to.cells.flatMap((other) => between(cell, other)))),
  ];
  return rules.length > 0
    ? { ...inference, rules, because: `${list(rules.map(board.words.ruleName))} forbids it` }
    : inference;
}

/** The unit whose rule an inference on one digit uses. */
function unitBehind(board: Board, { from, to, because }: Inference): number | undefined {
  if (because || !from.length || from[0].digit !== to.digit) return undefined;
  const cells = [to, ...from].flatMap((statement) => statement.cells);
  const isCovered = (unit: number): boolean =>
    board.cellsFor(unit, to.digit).every((cell) => cells.includes(cell));
  return board.geometry.commonUnits(cells).find((unit) => !to.holds || isCovered(unit));
}

function toLink(words: Words, { from, to, because }: Inference, unit: number | undefined): Link {
  const toClaim = ({ cells, digit, holds }: Statement): Claim => ({
    cells: cells.map(words.cellName),
    digit,
    holds,
  });
  const claims = { from: from.map(toClaim), to: toClaim(to) };
  const [end, ...premises] = [to, ...from].map((statement) => statementText(words, statement));
  if (!from.length) return { ...claims, text: `Suppose ${end}.` };
  const reason = because ?? (to.holds ? whyForced(words, to, unit) : undefined);
  return { ...claims, text: `If ${list(premises)}, then ${end}${reason ? `: ${reason}` : ''}.` };
}

function whyForced({ cellName, unitName }: Words, { cells }: Statement, unit: number | undefined): string {
  return unit === undefined
    ? `${cellName(cells[0])} has no other candidate`
    : `${unitName(unit)} has no other place for it`;
}
