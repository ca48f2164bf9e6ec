import { UNITS } from '../../puzzle/classic.js';
import type { Board } from '../board.js';
import type { UnratedDeduction } from '../deduction.js';
import { cellsAt, commonUnits, SIZE } from '../masks.js';
import {
  bothWays,
  chainFinding,
  chainNode,
  linksInCells,
  type StrongLink,
  shortestChain,
} from './alternating-chain.js';
import { cellsWithPairs } from './pairs.js';

/**
 * An alternating chain or loop in which a digit's places in one box and line count as one node. Links
 * without a group come first, so that a group appears only where no plain chain is as short.
 */
export function groupedLoop(board: Board): UnratedDeduction | undefined {
  const links = [...linksInCells(board, cellsWithPairs(board)), ...linksInUnits(board)];
  links.sort((one, other) => Number(isGrouped(one)) - Number(isGrouped(other)));
  const chain = shortestChain(board, links, (found) => found.some(isGrouped));
  const opening = "In this chain, a digit's places within one box and one line count as one.";
  return chain && chainFinding(board, 'grouped_loop', chain, opening);
}

function isGrouped({ from, to }: StrongLink): boolean {
  return from.cells.length + to.cells.length > 2;
}

/** Every way to part a digit's places in a unit into two nodes. */
function linksInUnits(board: Board): StrongLink[] {
  const links: StrongLink[] = [];
  for (const unit of UNITS.keys()) {
    for (let digit = 1; digit <= 9; digit++) {
      const places = board.places(unit, digit);
      if (SIZE[places] > 6) continue;
      // The lowest place is never in `part`, so each parting is met once.
      const others = places & (places - 1);
      for (let part = others; part; part = (part - 1) & others) {
        const [one, other] = [cellsAt(unit, part), cellsAt(unit, places & ~part)];
        if (commonUnits(one).length > 1 && commonUnits(other).length > 1)
          links.push(...bothWays(chainNode(one, digit), chainNode(other, digit)));
      }
    }
  }
  return links;
}
