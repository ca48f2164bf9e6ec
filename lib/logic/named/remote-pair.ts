import type { Board } from '../board.js';
import type { Budget } from '../budget.js';
import { CellSet } from '../cell-set.js';
import type { UnratedDeduction } from '../deduction.js';
import { chainFinding, linksInCells, shortestChain } from './alternating-chain.js';
import { cellsByPair } from './pairs.js';

/** Along cells with the same two candidates the digits take turns, so the ends of an even run hold one each. */
export function remotePair(board: Board, budget: Budget): UnratedDeduction | undefined {
  const { geometry, words } = board;
  for (const [pair, cells] of cellsByPair(board)) {
    if (cells.length < 4) continue;
    const chain = shortestChain(
      board,
      budget,
      linksInCells(board, cells),
      ({ length }) => length % 2 === 0 && length > 2,
    );
    if (!chain) continue;
    const run = chain.flatMap(({ from }) => from.cells);
    const ends = [run[0], run[run.length - 1]];
    const opening = `The cells ${words.cellList(run)} can each hold only ${words.digitList(pair, 'or')}.`;
    const { technique, describe } = chainFinding(board, 'remote_pair', chain, opening);
    return {
      technique,
      eliminations: board.candidatesIn(CellSet.seeing(geometry, ends).cells(), pair),
      describe: () => {
        const described = describe();
        const reason = `${described.reason} With the digits swapped, the same holds for ${words.digitName(chain[0].to.digit)}.`;
        return { ...described, digits: pair, reason };
      },
    };
  }
}
