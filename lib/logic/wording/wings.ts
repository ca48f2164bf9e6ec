import type { Board } from '../board.js';
import type { Description } from '../deduction.js';
import { type Candidate, count, digitOf } from '../masks.js';
import { rulesAmong } from './grounds.js';
import { ascending } from './words.js';

/** An almost locked set in `unit`, and a cell with two of its digits. */
interface Wing {
  unit: number;
  cells: number[];
  tip: number;
  /** The tip's digits that the tip and the set cannot both have. */
  shared: number;
}

export function describeWing(board: Board, wing: Wing, eliminations: Candidate[]): Description {
  const cells = [wing.tip, ...wing.cells];
  const digits = cells.reduce((all, cell) => all | board.candidates[cell], 0);
  const joints = wing.cells.filter((cell) => board.candidates[cell] & wing.shared);
  const certain = ascending(eliminations.map(digitOf)).map((digit) => ({
    digit,
    cells: cells.filter((cell) => board.has(cell, digit)),
  }));
  const hasPivot = cells.length === 3 && joints.length === 1 && count(wing.shared) === 1;
  const cases = hasPivot ? fromPivot(board, wing, joints[0]) : fromTip(board, wing, digits);
  return {
    cells,
    units: [wing.unit],
    moreUnits: board.geometry.commonUnits([wing.tip, ...joints]).slice(0, 1),
    linkingRules: rulesAmong(board, wing.tip, joints, wing.shared),
    digits,
    reason: `${cases} Either way ${board.words.whereaboutsList(certain)}.`,
  };
}

/** As the guides tell the wings of three cells. */
function fromPivot({ candidates, words }: Board, { cells, tip, shared }: Wing, pivot: number): string {
  const { cellName, digitList } = words;
  const [other] = cells.filter((cell) => cell !== pivot);
  const forced = candidates[tip] & ~shared;
  const cases = [tip, other].map(
    (pincer) =>
      `If it is ${digitList(candidates[pincer] & ~forced)}, then ${cellName(pincer)} is ${digitList(forced)}.`,
  );
  if (candidates[pivot] & forced) cases.push(`Otherwise it is ${digitList(forced)} itself.`);
  return `The pivot ${cellName(pivot)} is ${digitList(candidates[pivot], 'or')}. ${cases.join(' ')}`;
}

function fromTip({ candidates, words }: Board, { cells, tip, shared }: Wing, digits: number): string {
  const { cellList, cellName, digitList } = words;
  const pair = candidates[tip];
  const effect =
    shared === pair
      ? 'Whichever it is, the others lose that digit and must use all the rest.'
      : `If it is ${digitList(shared)}, the others lose that digit and one of them must be ${digitList(pair & ~shared)}.`;
  return `Between them, ${cellList(cells)} can hold only ${digitList(digits)}. The cell ${cellName(tip)} is ${digitList(pair, 'or')}. ${effect}`;
}
