// Lists the ways to fill two or three cells, and drops those that would leave a cell that sees them all,
// a witness, without a candidate. A digit that no remaining way uses can go.

import { BOARD, cellsWith, digitsIn } from '../board';
import {
  Cells, CELLS, common, countCells, except, firstCell, nextCell, noCells, overlaps, release, scratch, SIZE, spendWide, union, withCell,
} from '../build';
import { changedCells, claimNotes, compare, NOTE, noteIfBarren } from '../changes';
import { beginDraft, detail, keep, removeFromCell } from '../finding';
import { MOST_CELLS, peers, sees } from '../grid';
import { SET_SHIFT, setAt, size, storeSet } from '../sets';

const NOTES = claimNotes(2);
/** The digits of each witness. */
const WITNESSES = memory.data(MOST_CELLS << SET_SHIFT, 4);

const NO_CELL = -1;

function exclude(one: i32, other: i32, third: i32, witnesses: Cells): bool {
  const ones = digitsIn(BOARD, one), others = digitsIn(BOARD, other);
  // A pair is a triplet whose third cell holds bit 0, which is no digit and clashes with none.
  const thirds = third == NO_CELL ? 1 : digitsIn(BOARD, third);
  let known = 0;
  for (let cell = firstCell(witnesses); cell < CELLS; cell = nextCell(witnesses, cell)) {
    const digits = digitsIn(BOARD, cell);
    storeSet(WITNESSES, known, digits);
    known += <i32>!(digits & ~(ones | others | thirds));
  }
  if (!known) return false;
  spendWide(size(ones) * size(others));

  const oneToOther = -<i32>sees(one, other);
  const oneToThird = -<i32>(third != NO_CELL && sees(one, third)), otherToThird = -<i32>(third != NO_CELL && sees(other, third));
  let usedOnes = 0, usedOthers = 0, usedThirds = 0;
  for (let restOnes = ones; restOnes; restOnes &= restOnes - 1) {
    const a = restOnes & -restOnes;
    for (let restOthers = others & ~(a & oneToOther); restOthers; restOthers &= restOthers - 1) {
      const b = restOthers & -restOthers;
      let fitting = thirds & ~((a & oneToThird) | (b & otherToThird));
      for (let at = 0; at < known; at++) {
        const spare = setAt(WITNESSES, at) & ~(a | b);
        fitting &= select(-1, select(~spare, 0, spare), size(spare) > 1);
      }
      usedOnes |= select(a, 0, fitting);
      usedOthers |= select(b, 0, fitting);
      usedThirds |= fitting;
    }
  }
  if (usedOnes == ones && usedOthers == others && usedThirds == thirds) return false;

  beginDraft();
  removeFromCell(one, ~usedOnes);
  removeFromCell(other, ~usedOthers);
  if (third != NO_CELL) removeFromCell(third, ~usedThirds);
  keep(1);
  detail(third == NO_CELL ? 2 : 3);
  detail(one);
  detail(other);
  if (third != NO_CELL) detail(third);
  for (let cell = firstCell(witnesses); cell < CELLS; cell = nextCell(witnesses, cell)) detail(cell);
  return true;
}

/** On this scale, the third cell has at most three candidates and sees one of the other two. */
function withThird(one: i32, other: i32, witnesses: Cells, small: Cells): bool {
  const pair = withCell(withCell(noCells(), one), other), isNew = overlaps(pair, changedCells());
  const thirds = except(common(union(peers(one), peers(other)), small), pair);
  for (let third = firstCell(thirds); third < CELLS; third = nextCell(thirds, third)) {
    const seen = common(witnesses, peers(third));
    spendWide(1);
    if (countCells(seen) < 2 || !(isNew || overlaps(withCell(seen, third), changedCells()))) continue;
    if (exclude(one, other, third, seen)) return true;
  }
  return false;
}

/** Details: how many cells, the cells, and then the witnesses. */
export function alignedExclusion(cells: i32): i32 {
  const note = NOTES + (cells - 2) * NOTE;
  compare(note, BOARD);
  const blanks = cellsWith(1, SIZE), small = cellsWith(1, cells), changedSmall = common(small, changedCells());
  for (let other = firstCell(blanks); other < CELLS; other = nextCell(blanks, other)) {
    const near = common(peers(other), small), top = scratch();
    if (countCells(near) < 2) continue;
    spendWide(other >> 1);
    for (let one = firstCell(blanks); one < other; one = nextCell(blanks, one)) {
      release(top);
      const witnesses = common(near, peers(one));
      // One witness alone gives nothing that a subset or a wing does not.
      if (countCells(witnesses) < 2) continue;
      const isNew = overlaps(withCell(withCell(witnesses, one), other), changedCells());
      if (cells == 2 ? isNew && exclude(one, other, NO_CELL, witnesses) : withThird(one, other, witnesses, isNew ? small : changedSmall)) return 1;
    }
  }
  return noteIfBarren(note, 0);
}
