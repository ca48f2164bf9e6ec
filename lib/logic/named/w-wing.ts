import type { Board } from '../board.js';
import { CellSet } from '../cell-set.js';
import type { UnratedDeduction } from '../deduction.js';
import { lowest, members, sees } from '../masks.js';
import { cellList, confined, digitList } from '../wording/phrases.js';
import { chainFinding, chainNode } from './alternating-chain.js';
import { cellsByPair, conjugatePairs } from './pairs.js';

/** Two cells with the same two candidates cannot both be the one whose only two places in some unit they see. */
export function wWing(board: Board): UnratedDeduction | undefined {
  for (const [pair, cells] of cellsByPair(board)) {
    for (const one of cells) {
      for (const other of cells) {
        if (one === other || sees(one, other)) continue;
        for (const digit of members(pair)) {
          const found = bridged(board, [one, other], digit);
          if (found) return found;
        }
      }
    }
  }
}

function bridged(board: Board, wings: number[], digit: number): UnratedDeduction | undefined {
  const pair = board.candidates[wings[0]];
  const certain = lowest(pair & ~(1 << digit));
  if (!CellSet.seeing(wings).meets(CellSet.holding(board, certain))) return undefined;
  const bridge = conjugatePairs(board, digit).find(({ cells }) =>
    cells.every((cell, at) => sees(cell, wings[at])),
  );
  if (!bridge) return undefined;
  const chain = [
    { from: chainNode([wings[0]], certain), to: chainNode([wings[0]], digit) },
    { from: chainNode([bridge.cells[0]], digit), to: chainNode([bridge.cells[1]], digit) },
    { from: chainNode([wings[1]], digit), to: chainNode([wings[1]], certain) },
  ];
  const opening = `The cells ${cellList(wings)} can each hold only ${digitList(pair, 'or')}. ${confined([bridge.unit], 1 << digit, cellList(bridge.cells))}.`;
  return chainFinding(board, 'w_wing', chain, opening, { units: [bridge.unit], digits: pair });
}
