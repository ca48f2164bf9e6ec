import type { Board } from '../board.js';
import type { Statement } from '../chains/literal.js';
import type { Description } from '../deduction.js';
import {
  chainText,
  describeLinks,
  type Inference,
  inferencesAlong,
  LOOP_CLOSES,
  statementText,
} from './links.js';
import { list, type Whereabouts, type Words } from './words.js';

/** A chain from a statement to its opposite. */
export function describeRefutation(board: Board, path: Statement[]): Description {
  const { words } = board;
  return {
    ...describeLinks(board, inferencesAlong(path)),
    reason: `${chainText(words, path)} That contradicts the assumption.`,
  };
}

/** A chain whose last statement leads back to its first. */
export function describeLoop(board: Board, path: Statement[], certain: Whereabouts[]): Description {
  const { words } = board;
  const loop = [...path, path[0]];
  return {
    ...describeLinks(board, inferencesAlong(loop)),
    reason: `${chainText(words, loop)} ${LOOP_CLOSES} Either way ${words.whereaboutsList(certain)}.`,
  };
}

/** An assumption and what follows from it. The last inference contradicts an earlier one. */
export function describeContradiction(board: Board, branch: Inference[]): Description {
  const { words } = board;
  const start = branch[0].to;
  const clash = branch[branch.length - 1].to;
  const forced = placedIn(words, branch.slice(1, -1), clash);
  const onTheWay = forced.length ? `Then ${list(forced)}. It follows` : 'Then it follows';
  return {
    ...describeLinks(board, branch),
    reason: `Suppose ${statementText(words, start)}. ${onTheWay} both that ${statementText(words, { ...clash, holds: true })} and that it is not.`,
  };
}

/**
 * Branches that end in the same statement, and one of whose assumptions is true: they split a candidate's
 * truth, a cell's digits or, with `unit`, a digit's places.
 */
export function describeCases(board: Board, branches: Inference[][], unit?: number): Description {
  const { words } = board;
  const starts = branches.map(([{ to }]) => to);
  const described = describeLinks(board, branches.flat());
  return {
    ...described,
    units: unit === undefined ? described.units : [unit],
    digits: starts.reduce((digits, { digit }) => digits | (1 << digit), 0),
    reason: [
      splitText(words, starts, unit),
      ...branches.map((branch) => caseText(words, branch)),
      'All cases agree.',
    ]
      .filter(Boolean)
      .join(' '),
  };
}

function splitText(words: Words, starts: Statement[], unit: number | undefined): string {
  const [{ cells, digit }] = starts;
  if (unit !== undefined) {
    const places = starts.flatMap((start) => start.cells);
    return `${words.confined([unit], 1 << digit, words.cellList(places, 'or'))}.`;
  }
  const digits = starts.map((start) => (start.holds ? words.digitName(start.digit) : 'it is not'));
  return `The cell ${words.cellName(cells[0])} is ${list(digits, 'or')}.`;
}

/** A plain chain is told link by link. One that branches is told by what it places, and `links` has the rest. */
function caseText(words: Words, branch: Inference[]): string {
  const path = branch.map(({ to }) => to);
  if (path.length === 1) return '';
  if (branch.every(({ from }) => from.length < 2)) return chainText(words, path);
  const end = path[path.length - 1];
  const forced = placedIn(words, branch.slice(1), end);
  const onTheWay = forced.length ? `${list(forced)}, so ` : '';
  return `If ${statementText(words, path[0])}, then ${onTheWay}${statementText(words, end)}.`;
}

/** The digits that the inferences place, short of the candidate that `end` is about. */
function placedIn(words: Words, inferences: Inference[], end: Statement): string[] {
  const last = statementText(words, { ...end, holds: true });
  return inferences
    .flatMap(({ to }) => (to.holds ? [statementText(words, to)] : []))
    .filter((text) => text !== last);
}
