// Deduction: sweep over the digits, three at a time, until a sweep solves no cell.

import {
  packMiniColumns, packMiniRows, supportedMiniColumns, supportedMiniRows, unpackMiniColumns, unpackMiniRows,
} from './filters';
import { candidates, placed, setCandidates, setPlaced, setSolved, solved } from './frame';
import { allCells, aloneInRow, nextBand, previousBand, rowsTouchedBy } from './layout';
import { and, any, differ, none, or, or3, without, xor } from './vectors';

export const enum Outcome { Dead, Stuck, Solved }

/** After `Stuck`: the unsolved cells, and those of them that have two candidates. */
export const OPEN_CELLS = memory.data(16, 16);
export const PAIR_CELLS = memory.data(16, 16);

const GROUP: usize = 48;
/** For each group, the cells that the groups after it can take. */
const LATER = memory.data(3 * <i32>GROUP, 16);
/** Each group as the band filter left it. If the next sweep finds it so, the filters have nothing to add. */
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
  let one = candidates(frame, 0), two = none(), three = none();
  for (let digit = 1; digit < 9; digit++) {
    const cells = candidates(frame, digit);
    three = or(three, and(two, cells));
    two = or(two, and(one, cells));
    one = or(one, cells);
  }
  v128.store(OPEN_CELLS, two);
  v128.store(PAIR_CELLS, without(two, three));
}

/**
 * A sweep that solves no cell may still remove candidates, which seldom repays another. A `thorough` call
 * goes on until nothing changes, and so ends in the same state whichever deductions were made before it.
 */
@inline export function propagate(frame: usize, thorough: bool): Outcome {
  let solvedCells = solved(frame);
  let firstSweep = true, lastChance = false;
  while (true) {
    const solvedBefore = solvedCells;
    const lastGroup = groupCells(frame + 2 * GROUP);
    v128.store(LATER, or(lastGroup, groupCells(frame + GROUP)));
    v128.store(LATER + GROUP, lastGroup);
    let earlier = none(), again = false;

    for (let offset: usize = 0; offset < 3 * GROUP; offset += GROUP) {
      const group = frame + offset, filtered = FILTERED + offset;
      const rest = or(earlier, v128.load(offset, LATER));
      let a = claimCells(group, 0, solvedCells, or3(rest, candidates(group, 1), candidates(group, 2)));
      let b = claimCells(group, 1, solvedCells, or3(rest, candidates(group, 0), candidates(group, 2)));
      let c = claimCells(group, 2, solvedCells, or3(rest, candidates(group, 0), candidates(group, 1)));

      if (firstSweep || any(or3(xor(a, candidates(filtered, 0)), xor(b, candidates(filtered, 1)), xor(c, candidates(filtered, 2))))) {
        again = thorough;
        const miniRows = supportedMiniRows(packMiniRows(a, b, c));
        a = and(a, unpackMiniRows(miniRows, 0));
        b = and(b, unpackMiniRows(miniRows, 1));
        c = and(c, unpackMiniRows(miniRows, 2));
        setCandidates(filtered, 0, a);
        setCandidates(filtered, 1, b);
        setCandidates(filtered, 2, c);

        const miniColumns = supportedMiniColumns(packMiniColumns(a, b, c));
        a = and(a, unpackMiniColumns(miniColumns, 0));
        b = and(b, unpackMiniColumns(miniColumns, 1));
        c = and(c, unpackMiniColumns(miniColumns, 2));

        solvedCells = or(solvedCells, or3(settle(group, 0, a), settle(group, 1, b), settle(group, 2, c)));
        // A band in which a digit cannot be matched comes out of the filter empty.
        if (!i32x4.all_true(i32x4.min_u(i32x4.min_u(a, b), c))) return Outcome.Dead;
      }
      earlier = or(earlier, or3(a, b, c));
    }

    firstSweep = false;
    if (differ(earlier, allCells())) return Outcome.Dead;
    if (!differ(solvedCells, allCells())) return isSolution(frame) ? Outcome.Solved : Outcome.Dead;
    if (again || differ(solvedCells, solvedBefore)) {
      lastChance = false;
      continue;
    }

    countCandidates(frame);
    if (!differ(xor(v128.load(OPEN_CELLS), solvedCells), allCells())) {
      setSolved(frame, solvedCells);
      return Outcome.Stuck;
    }
    // A cell has one candidate and is not solved, or is solved for two digits. One more sweep solves the
    // first kind, unless it shares its row with another such cell; what remains is a contradiction.
    if (lastChance) return Outcome.Dead;
    lastChance = true;
  }
  return unreachable();
}
