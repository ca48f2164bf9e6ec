import type { Board } from '../board.js';
import type { UnratedDeduction } from '../deduction.js';
import { chainFinding, chainNode } from './alternating-chain.js';
import { type ConjugatePair, conjugatePairs } from './pairs.js';

/** A box has a digit only in one row and one column. A conjugate pair that empties one of them fills the other. */
export function emptyRectangle(board: Board): UnratedDeduction | undefined {
  const { size, firstBox } = board.geometry;
  for (let digit = 1; digit <= size; digit++) {
    const inLines = conjugatePairs(board, digit).filter(({ unit }) => unit < firstBox);
    for (let box = firstBox; box < firstBox + size; box++) {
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
  const { geometry, words } = board;
  const { unitsOf } = geometry;
  const [far, near] = pair.cells;
  const [along, across] = pair.unit < geometry.firstColumn ? [0, 1] : [1, 0];
  const entry = unitsOf[near][across];
  const places = board.cellsFor(box, digit);
  const emptied = places.filter((cell) => unitsOf[cell][across] === entry);
  const filled = places.filter((cell) => !emptied.includes(cell));
  if (!emptied.length || !filled.length || pair.cells.some((cell) => unitsOf[cell][2] === box))
    return undefined;
  const exit = unitsOf[filled[0]][along];
  if (!geometry.commonUnits(filled).includes(exit)) return undefined;
  const chain = [
    { from: chainNode(board, [far], digit), to: chainNode(board, [near], digit) },
    { from: chainNode(board, emptied, digit), to: chainNode(board, filled, digit) },
  ];
  const opening = `${words.confined([box], 1 << digit, words.unitList([entry, exit]))}. In ${words.unitName(pair.unit)}, it fits only in ${words.cellList(pair.cells)}.`;
  const found = chainFinding(board, 'empty_rectangle', chain, opening, { units: [box, pair.unit] });
  return found.eliminations.length ? found : undefined;
}
