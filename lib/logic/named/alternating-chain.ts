import type { Board } from '../board.js';
import type { Budget } from '../budget.js';
import { CellSet } from '../cell-set.js';
import type { Description, UnratedDeduction } from '../deduction.js';
import { type Candidate, members } from '../masks.js';
import type { Technique } from '../step.js';
import { chainText, describeLinks, inferencesAlong, LOOP_CLOSES, statementText } from '../wording/links.js';
import type { Words } from '../wording/words.js';

/** A digit in one cell, or somewhere in a group of cells that share a box and a line. */
export interface ChainNode {
  cells: number[];
  digit: number;
  set: CellSet;
  seenBy: CellSet;
}

/** If `from` is false, `to` is true. */
export interface StrongLink {
  from: ChainNode;
  to: ChainNode;
}

/** The work of adding a link to a chain. */
const LINK = 20;

export function chainNode({ geometry }: Board, cells: number[], digit: number): ChainNode {
  return { cells, digit, set: CellSet.of(geometry, cells), seenBy: CellSet.seeing(geometry, cells) };
}

export function bothWays(one: ChainNode, other: ChainNode): StrongLink[] {
  return [
    { from: one, to: other },
    { from: other, to: one },
  ];
}

/** The links within cells that have two candidates. */
export function linksInCells(board: Board, cells: number[]): StrongLink[] {
  return cells.flatMap((cell) => {
    const [one, other] = members(board.candidates[cell]);
    return bothWays(chainNode(board, [cell], one), chainNode(board, [cell], other));
  });
}

function shareCell(one: ChainNode, other: ChainNode): boolean {
  return one.cells.length === 1 && other.cells.length === 1 && one.cells[0] === other.cells[0];
}

/** A weak link: the two cannot both be true. */
function excludes(one: ChainNode, other: ChainNode): boolean {
  return one.digit === other.digit ? one.seenBy.covers(other.set) : shareCell(one, other);
}

/** The candidates that go if either of two nodes is true. */
function excludedByBoth(board: Board, one: ChainNode, other: ChainNode): Candidate[] {
  if (one.digit === other.digit)
    return board.candidatesIn(one.seenBy.and(other.seenBy).cells(), 1 << one.digit);
  if (shareCell(one, other)) return board.candidatesIn(one.cells, ~((1 << one.digit) | (1 << other.digit)));
  const inCellOf = (node: ChainNode, seer: ChainNode): Candidate[] =>
    node.cells.length === 1 && seer.seenBy.meets(node.set)
      ? board.candidatesIn(node.cells, 1 << seer.digit)
      : [];
  return [...inCellOf(one, other), ...inCellOf(other, one)];
}

/** Whether anything follows from one of a chain's two ends being true. */
function isProductive(board: Board, holders: CellSet[], one: ChainNode, other: ChainNode): boolean {
  if (one.digit === other.digit) return one.seenBy.and(other.seenBy).meets(holders[one.digit]);
  const isNear = one.set.meets(other.set) || one.set.meets(other.seenBy) || other.set.meets(one.seenBy);
  return isNear && excludedByBoth(board, one, other).length > 0;
}

/**
 * The shortest chain of these strong links, joined by weak ones, whose ends remove a candidate and that
 * `accept` takes. Between two links, only the first of the shortest chains is offered.
 */
export function shortestChain(
  board: Board,
  budget: Budget,
  links: StrongLink[],
  accept: (chain: StrongLink[]) => boolean,
): StrongLink[] | undefined {
  const holders = CellSet.holdingEach(board);
  const indices = [...links.keys()];
  if (!budget.affords((links.length * links.length) >> 2)) return undefined;
  const following = links.map(({ to }) => indices.filter((next) => excludes(to, links[next].from)));
  let best: StrongLink[] | undefined;
  for (const start of indices) {
    const chains = new Map([[start, [links[start]]]]);
    // A map is walked in the order of insertion, so it is its own queue.
    for (const [last, chain] of chains) {
      if (best && chain.length >= best.length) break;
      if (!budget.affords(LINK + following[last].length)) return best;
      if (isProductive(board, holders, chain[0].from, links[last].to) && accept(chain)) best = chain;
      for (const next of following[last]) if (!chains.has(next)) chains.set(next, [...chain, links[next]]);
    }
  }
  return best;
}

/** One of the chain's ends is true. If they exclude each other, so is one side of each of its weak links. */
export function chainFinding(
  board: Board,
  technique: Technique,
  chain: StrongLink[],
  opening: string,
  look: Partial<Pick<Description, 'units' | 'digits'>> = {},
): UnratedDeduction {
  const [first, last] = [chain[0].from, chain[chain.length - 1].to];
  const isLoop = excludes(last, first);
  const joints = isLoop ? chain.slice(1).map(({ from }, at) => [chain[at].to, from]) : [];
  const pairs = [[first, last], ...joints].filter(([one, other]) => excludedByBoth(board, one, other).length);
  return {
    technique,
    eliminations: pairs.flatMap(([one, other]) => excludedByBoth(board, one, other)),
    describe: () => {
      const path = chain.flatMap(({ from, to }) => [
        { ...from, holds: false },
        { ...to, holds: true },
      ]);
      if (isLoop) path.push(path[0]);
      const certain = pairs.map((pair) => eitherText(board.words, pair)).join(', and ');
      const outcome = isLoop ? `${LOOP_CLOSES} Either way ${certain}.` : `That means ${certain}.`;
      return {
        ...describeLinks(board, inferencesAlong(path)),
        ...look,
        reason: `${opening} ${chainText(board.words, path)} ${outcome}`,
      };
    },
  };
}

function eitherText(words: Words, [one, other]: ChainNode[]): string {
  if (one.digit === other.digit)
    return words.whereaboutsList([{ digit: one.digit, cells: [...one.cells, ...other.cells] }]);
  return [one, other].map((node) => statementText(words, { ...node, holds: true })).join(' or ');
}
