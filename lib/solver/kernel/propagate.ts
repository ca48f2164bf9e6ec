// Deduction: three groups of three digits take turns, until a whole round solves no cell.

import {
  packMiniColumns, packMiniRows, supportedMiniColumns, supportedMiniRows, unpackMiniColumns, unpackMiniRows,
} from './filters';
import { candidates, latestDigit, placed, setCandidates, setPlaced, setSolved, solved } from './frame';
import { allCells, aloneInRow, nextBand, previousBand, rowsTouchedBy } from './layout';
import { and, any, differ, none, or, or3, without, xor } from './vectors';

export const enum Outcome { Dead, Stuck, Solved }

/** After `Stuck`: the unsolved cells, and those of them that have two candidates. */
export const OPEN_CELLS = memory.data(16, 16);
export const PAIR_CELLS = memory.data(16, 16);

const GROUP: usize = 48;
const ROUND: i32 = 3;
/** Each group as the band filter left it. If its next turn finds it so, the filters have nothing to add. */
const FILTERED = memory.data(3 * <i32>GROUP, 16);

@inline function groupCells(group: usize): v128 {
  return or3(candidates(group, 0), candidates(group, 1), candidates(group, 2));
}

/**
 * A digit's candidates, without the cells that went to other digits. A cell that none of the `others`
 * can take is this digit's, which clears the rest of its row.
 */
@inline function claimCells(group: usize, n: i32, solvedCells: v128, others: v128): v128 {
  const cells = without(candidates(group, n), without(solvedCells, placed(group, n)));
  const claimed = without(cells, others);
  return or(without(cells, rowsTouchedBy(claimed)), claimed);
}

/** Keeps a digit's candidates, and places it wherever it is alone in its row. */
@inline function settle(group: usize, n: i32, cells: v128): v128 {
  const alone = aloneInRow(cells);
  setCandidates(group, n, cells);
  setPlaced(group, n, alone);
  return alone;
}

@inline function columnsReached(group: usize): v128 {
  const pack = packMiniColumns(candidates(group, 0), candidates(group, 1), candidates(group, 2));
  return or3(pack, nextBand(pack), previousBand(pack));
}

@inline function groupPlaced(group: usize): v128 {
  return or3(placed(group, 0), placed(group, 1), placed(group, 2));
}

/**
 * A digit is placed at most once a row, so 81 placed cells put each digit in each row. If each also
 * reaches every column, the stack filter has let it into every box, and the grid is a solution.
 */
@inline function isSolution(frame: usize): bool {
  const columns = and(and(columnsReached(frame), columnsReached(frame + GROUP)), columnsReached(frame + 2 * GROUP));
  const cells = or3(groupPlaced(frame), groupPlaced(frame + GROUP), groupPlaced(frame + 2 * GROUP));
  return !differ(and(columns, cells), allCells());
}

/** Fills `OPEN_CELLS` and `PAIR_CELLS` from the number of candidates in each cell. */
@inline function countCandidates(frame: usize): void {
  let one = none(), two = none(), three = none();
  for (let group = frame; group < frame + 3 * GROUP; group += GROUP) {
    const a = candidates(group, 0), b = candidates(group, 1), c = candidates(group, 2);
    const once = or3(a, b, c), twice = or(and(a, b), and(or(a, b), c));
    three = or(or3(three, and(two, once), and(one, twice)), and(and(a, b), c));
    two = or3(two, twice, and(one, once));
    one = or(one, once);
  }
  v128.store(OPEN_CELLS, two);
  v128.store(PAIR_CELLS, without(two, three));
}

@inline function hasChanged(offset: usize, a: v128, b: v128, c: v128): bool {
  const seen = FILTERED + offset;
  return any(or3(xor(a, candidates(seen, 0)), xor(b, candidates(seen, 1)), xor(c, candidates(seen, 2))));
}

/** Whether a digit has no place in some band, as the filter leaves it if it cannot be matched, or a cell has no digit. */
@inline function isContradiction(a: v128, b: v128, c: v128, rest: v128): bool {
  const emptyBands = i32x4.eq(i32x4.min_u(i32x4.min_u(a, b), c), none());
  return any(or(emptyBands, xor(or(rest, or3(a, b, c)), allCells())));
}

@inline function following(offset: usize): usize { return select<usize>(0, offset + GROUP, offset == 2 * GROUP); }

/**
 * A round that solves no cell may still remove candidates, which seldom repays another. A `thorough` call
 * goes on until nothing changes, and so ends in the same state whichever deductions were made before it.
 */
@inline export function propagate(frame: usize, thorough: bool): Outcome {
  let offset = <usize>(latestDigit(frame) / 3) * GROUP;
  let solvedCells = solved(frame);
  // The cells that the other two groups can take.
  let next = groupCells(frame + following(offset)), last = groupCells(frame + following(following(offset)));

  for (let turn = 1, lastTurn = ROUND, lastChance = 0; ; turn++, offset = following(offset)) {
    const group = frame + offset, rest = or(next, last);
    let a = claimCells(group, 0, solvedCells, or3(rest, candidates(group, 1), candidates(group, 2)));
    let b = claimCells(group, 1, solvedCells, or3(rest, candidates(group, 0), candidates(group, 2)));
    let c = claimCells(group, 2, solvedCells, or3(rest, candidates(group, 0), candidates(group, 1)));

    if (turn <= ROUND || hasChanged(offset, a, b, c)) {
      const miniRows = supportedMiniRows(packMiniRows(a, b, c));
      a = and(a, unpackMiniRows(miniRows, 0));
      b = and(b, unpackMiniRows(miniRows, 1));
      c = and(c, unpackMiniRows(miniRows, 2));
      setCandidates(FILTERED + offset, 0, a);
      setCandidates(FILTERED + offset, 1, b);
      setCandidates(FILTERED + offset, 2, c);

      const miniColumns = supportedMiniColumns(packMiniColumns(a, b, c));
      a = and(a, unpackMiniColumns(miniColumns, 0));
      b = and(b, unpackMiniColumns(miniColumns, 1));
      c = and(c, unpackMiniColumns(miniColumns, 2));

      const newlySolved = without(or3(settle(group, 0, a), settle(group, 1, b), settle(group, 2, c)), solvedCells);
      solvedCells = or(solvedCells, newlySolved);
      lastTurn = select(turn + ROUND, lastTurn, <i32>any(newlySolved) | <i32>thorough);
      if (isContradiction(a, b, c, rest)) return Outcome.Dead;
      if (turn >= ROUND && !differ(solvedCells, allCells())) return isSolution(frame) ? Outcome.Solved : Outcome.Dead;
    }
    next = last;
    last = or3(a, b, c);
    if (turn < lastTurn) continue;

    countCandidates(frame);
    if (!differ(xor(v128.load(OPEN_CELLS), solvedCells), allCells())) {
      setSolved(frame, solvedCells);
      return Outcome.Stuck;
    }
    // A cell has one candidate and is not solved, or is solved for two digits. One more round solves the
    // first kind, unless its row has another such cell for that digit; what remains is a contradiction.
    if (turn == lastChance) return Outcome.Dead;
    lastChance = lastTurn = turn + ROUND;
  }
  return unreachable();
}
