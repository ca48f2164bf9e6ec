import { unitName, unitsOf } from '../../puzzle/classic.js';
import type { Board } from '../board.js';
import type { UnratedDeduction } from '../deduction.js';
import { cellsAt, commonUnits, FIRST_BOX, UNIT_COUNT } from '../masks.js';
import { cellList, confined, unitList } from '../wording/phrases.js';
import { chainFinding, chainNode } from './alternating-chain.js';
import { type ConjugatePair, conjugatePairs } from './pairs.js';

/** A box has a digit only in one row and one column. A conjugate pair that empties one of them fills the other. */
export function emptyRectangle(board: Board): UnratedDeduction | undefined {
  for (let digit = 1; digit <= 9; digit++) {
    const inLines = conjugatePairs(board, digit).filter(({ unit }) => unit < FIRST_BOX);
    for (let box = FIRST_BOX; box < UNIT_COUNT; box++) {
      for (const { unit, cells } of inLines) {
        const found =
          through(board, digit, box, { unit, cells }) ??
          through(board, digit, box, { unit, cells: [cells[1], cells[0]] });
        if (found) return found;
      }
    }
  }
}

/** The pair's second cell looks into the box, across the pair's own line. */
function through(
  board: Board,
  digit: number,
  box: number,
  pair: ConjugatePair,
): UnratedDeduction | undefined {
  const [far, near] = pair.cells;
  const [along, across] = pair.unit < 9 ? [0, 1] : [1, 0];
  const entry = unitsOf(near)[across];
  const places = cellsAt(box, board.places(box, digit));
  const emptied = places.filter((cell) => unitsOf(cell)[across] === entry);
  const filled = places.filter((cell) => !emptied.includes(cell));
  if (!emptied.length || !filled.length || pair.cells.some((cell) => unitsOf(cell)[2] === box))
    return undefined;
  const exit = unitsOf(filled[0])[along];
  if (!commonUnits(filled).includes(exit)) return undefined;
  const chain = [
    { from: chainNode([far], digit), to: chainNode([near], digit) },
    { from: chainNode(emptied, digit), to: chainNode(filled, digit) },
  ];
  const opening = `${confined([box], 1 << digit, unitList([entry, exit]))}. In ${unitName(pair.unit)}, it fits only in ${cellList(pair.cells)}.`;
  const found = chainFinding(board, 'empty_rectangle', chain, opening, { units: [box, pair.unit] });
  return found.eliminations.length ? found : undefined;
}
