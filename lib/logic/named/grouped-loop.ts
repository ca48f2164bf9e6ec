import type { Board } from '../board.js';
import type { Budget } from '../budget.js';
import type { UnratedDeduction } from '../deduction.js';
import { count } from '../masks.js';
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
export function groupedLoop(board: Board, budget: Budget): UnratedDeduction | undefined {
  const links = [...linksInCells(board, cellsWithPairs(board)), ...linksInUnits(board, budget)];
  links.sort((one, other) => Number(isGrouped(one)) - Number(isGrouped(other)));
  const chain = shortestChain(board, budget, links, (found) => found.some(isGrouped));
  const opening = "In this chain, a digit's places within one box and one line count as one.";
  return chain && chainFinding(board, 'grouped_loop', chain, opening);
}

/** Those of two groups in a box of 3×3. */
const MOST_PLACES = 6;
/** The work of trying one way to part them. */
const PARTING = 20;

function isGrouped({ from, to }: StrongLink): boolean {
  return from.cells.length + to.cells.length > 2;
}

/** Every way to part a digit's places in a unit into two nodes. */
function linksInUnits(board: Board, budget: Budget): StrongLink[] {
  const { geometry } = board;
  const { size, firstBox } = geometry;
  const isNode = (cells: number[]): boolean =>
    geometry.commonUnits(cells).filter((unit) => unit < firstBox + size).length > 1;
  const links: StrongLink[] = [];
  for (const unit of geometry.units.keys()) {
    for (let digit = 1; digit <= size; digit++) {
      const places = board.places(unit, digit);
      if (count(places) > MOST_PLACES) continue;
      // The lowest place is never in `part`, so each parting is met once.
      const others = places & (places - 1);
      for (let part = others; part && budget.affords(PARTING); part = (part - 1) & others) {
        const [one, other] = [geometry.cellsAt(unit, part), geometry.cellsAt(unit, places & ~part)];
        if (isNode(one) && isNode(other))
          links.push(...bothWays(chainNode(board, one, digit), chainNode(board, other, digit)));
      }
    }
  }
  return links;
}
