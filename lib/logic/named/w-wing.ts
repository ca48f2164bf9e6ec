import type { Board } from '../board.js';
import type { Budget } from '../budget.js';
import { CellSet } from '../cell-set.js';
import type { UnratedDeduction } from '../deduction.js';
import { lowest, members } from '../masks.js';
import { chainFinding, chainNode } from './alternating-chain.js';
import { cellsByPair, conjugatePairs } from './pairs.js';

/** Two cells with the same two candidates cannot both be the one whose only two places in some unit they see. */
export function wWing(board: Board, budget: Budget): UnratedDeduction | undefined {
  for (const [pair, cells] of cellsByPair(board)) {
    for (const one of cells) {
      for (const other of cells) {
        if (one === other || board.geometry.sees(one, other)) continue;
        if (!budget.affords(board.grid.length)) return undefined;
        for (const digit of members(pair)) {
          const found = bridged(board, [one, other], digit);
          if (found) return found;
        }
      }
    }
  }
}

function bridged(board: Board, wings: number[], digit: number): UnratedDeduction | undefined {
  const { geometry, words } = board;
  const pair = board.candidates[wings[0]];
  const certain = lowest(pair & ~(1 << digit));
  if (!CellSet.seeing(geometry, wings).meets(CellSet.holding(board, certain))) return undefined;
  const bridge = conjugatePairs(board, digit).find(({ cells }) =>
    cells.every((cell, at) => geometry.sees(cell, wings[at])),
  );
  if (!bridge) return undefined;
  const chain = [
    { from: chainNode(board, [wings[0]], certain), to: chainNode(board, [wings[0]], digit) },
    { from: chainNode(board, [bridge.cells[0]], digit), to: chainNode(board, [bridge.cells[1]], digit) },
    { from: chainNode(board, [wings[1]], digit), to: chainNode(board, [wings[1]], certain) },
  ];
  const opening = `The cells ${words.cellList(wings)} can each hold only ${words.digitList(pair, 'or')}. ${words.confined([bridge.unit], 1 << digit, words.cellList(bridge.cells))}.`;
  return chainFinding(board, 'w_wing', chain, opening, { units: [bridge.unit], digits: pair });
}
