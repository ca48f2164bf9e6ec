import { cellName, unitName } from '../../puzzle/classic.js';
import type { Board } from '../board.js';
import type { Statement } from '../chains/literal.js';
import type { Description } from '../deduction.js';
import { cellsAt, commonUnits } from '../masks.js';
import type { Claim, Link } from '../step.js';
import { boxAround, list } from './phrases.js';

/** `to` follows from all of `from`, or is assumed if there are none. */
export interface Inference {
  from: Statement[];
  to: Statement;
  /** The unit to credit, where a line and a box would both do. */
  unit?: number;
  /** The reason, where it is more than the rule of one cell or one unit. */
  because?: string;
}

export const LOOP_CLOSES = 'That closes a loop, so either all of this holds or all of its opposite does.';

export function statementText({ cells, digit, holds }: Statement): string {
  const names = cells.map(cellName);
  if (names.length === 1) return `${names[0]} is ${holds ? '' : 'not '}${digit}`;
  return holds ? `${list(names, 'or')} is ${digit}` : `${list(names)} are not ${digit}`;
}

/** `If r1c1 is not 5, then r1c4 is 5, so r6c4 is not 5.` */
export function chainText(path: Statement[]): string {
  const [start, ...rest] = path.map(statementText);
  return `If ${start}, then ${rest.join(', so ')}.`;
}

/** The first statement is assumed, and each of the others follows from the one before it. */
export function inferencesAlong(path: Statement[]): Inference[] {
  return path.map((to, at) => ({ from: at ? [path[at - 1]] : [], to }));
}

/** All of a chain's description but its reason. The place to look is where it starts. */
export function describeLinks(board: Board, inferences: Inference[]): Omit<Description, 'reason'> {
  const start = inferences[0].to;
  const units = inferences.map((inference) => inference.unit ?? unitBehind(board, inference));
  return {
    cells: inferences.flatMap(({ to }) => to.cells),
    units: [boxAround(start.cells[0])],
    moreUnits: units.filter((unit) => unit !== undefined),
    digits: 1 << start.digit,
    links: inferences.map((inference, at) => toLink(inference, units[at])),
  };
}

/** The unit whose rule an inference on one digit uses. */
function unitBehind(board: Board, { from, to, because }: Inference): number | undefined {
  if (because || !from.length || from[0].digit !== to.digit) return undefined;
  const cells = [to, ...from].flatMap((statement) => statement.cells);
  const isCovered = (unit: number): boolean =>
    cellsAt(unit, board.places(unit, to.digit)).every((cell) => cells.includes(cell));
  return commonUnits(cells).find((unit) => !to.holds || isCovered(unit));
}

function toLink({ from, to, because }: Inference, unit: number | undefined): Link {
  const claims = { from: from.map(toClaim), to: toClaim(to) };
  if (!from.length) return { ...claims, text: `Suppose ${statementText(to)}.` };
  const reason = because ?? (to.holds ? whyForced(to, unit) : undefined);
  const text = `If ${list(from.map(statementText))}, then ${statementText(to)}${reason ? `: ${reason}` : ''}.`;
  return { ...claims, text };
}

function whyForced({ cells }: Statement, unit: number | undefined): string {
  return unit === undefined
    ? `${cellName(cells[0])} has no other candidate`
    : `${unitName(unit)} has no other place for it`;
}

function toClaim({ cells, digit, holds }: Statement): Claim {
  return { cells: cells.map(cellName), digit, holds };
}
