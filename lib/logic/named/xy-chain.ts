import type { Board } from '../board.js';
import type { Budget } from '../budget.js';
import type { UnratedDeduction } from '../deduction.js';
import { chainFinding, linksInCells, shortestChain } from './alternating-chain.js';
import { cellsWithPairs } from './pairs.js';

/** Cells with two candidates, each of which forces the next, with the same digit left over at both ends. */
export function xyChain(board: Board, budget: Budget): UnratedDeduction | undefined {
  const links = linksInCells(board, cellsWithPairs(board));
  const chain = shortestChain(
    board,
    budget,
    links,
    (found) => found[0].from.digit === found[found.length - 1].to.digit,
  );
  return chain && chainFinding(board, 'xy_chain', chain, 'Each cell of this chain has two candidates.');
}
