// One of a constraint's members is true, so a candidate that each of them denies is false. In a classic grid that is
// only pointing and claiming. Details: the constraint.

import { BOARD, digitsIn, holders, left } from '../board';
import { CELLS, common, hasCell, release, SIZE, spendWide, UNITS } from '../build';
import {
  changedCells,
  changedDigits,
  changedUnits,
  claimNotes,
  compare,
  NOTE,
  noteIfBarren,
} from '../changes';
import { beginDraft, detail, drafted, keep, remove, removeFromCells } from '../finding';
import { candidate, cellOf, constraintOn, digitOf, member, seeingAll } from '../grid';
import { deniedBy, endLink, excludes, firstLink, linkedCell } from '../links';
import { lowest, size } from '../sets';
import { includes } from '../vectors';

const NOTES = claimNotes(3);

function isDeniedByAll(constraint: i32, rival: i32): bool {
  for (let rest = left(BOARD, constraint); rest; rest &= rest - 1)
    if (!excludes(member(constraint, lowest(rest)), rival)) return false;
  return true;
}

/** The rivals that at least one member denies by a link. The first two members are enough to find nearly all. */
function draftLinked(constraint: i32): void {
  let rest = left(BOARD, constraint);
  for (let tried = 0; rest && tried < 2; rest &= rest - 1, tried++) {
    const one = member(constraint, lowest(rest));
    for (let link = firstLink(cellOf(one)); link < endLink(cellOf(one)); link++) {
      const other = linkedCell(link);
      spendWide(1);
      for (let digits = digitsIn(BOARD, other) & deniedBy(link, digitOf(one)); digits; digits &= digits - 1) {
        const rival = candidate(other, lowest(digits));
        const isIntersection = constraint >= CELLS && lowest(digits) === digitOf(one);
        if (!isIntersection && isDeniedByAll(constraint, rival)) remove(rival);
      }
    }
  }
}

function conclude(constraint: i32): i32 {
  keep(1);
  detail(constraint);
  return 1;
}

export function forcingCell(): i32 {
  compare(NOTES, BOARD);
  beginDraft();
  for (let cell = 0; cell < CELLS; cell++) {
    if (hasCell(changedCells(), cell)) draftLinked(cell);
    if (drafted) return conclude(cell);
  }
  return noteIfBarren(NOTES, 0);
}

/** A digit's places in a unit deny the same digit in the cells that see them all, or else other digits. */
export function forcingPlaces(sameDigit: bool): i32 {
  const note = NOTES + (sameDigit ? 2 : 1) * NOTE;
  compare(note, BOARD);
  beginDraft();
  for (let unit = UNITS - 1; unit >= 0; unit--) {
    for (let digits = includes(changedUnits, unit) ? changedDigits : 0; digits; digits &= digits - 1) {
      const digit = lowest(digits);
      const constraint = constraintOn(unit, digit);
      const places = left(BOARD, constraint);
      if (size(places) < 2) continue;
      release(0);
      spendWide(SIZE >> 2);
      if (sameDigit) removeFromCells(common(seeingAll(unit, places), holders(BOARD, digit)), 1 << digit);
      else draftLinked(constraint);
      if (drafted) return conclude(constraint);
    }
  }
  return noteIfBarren(note, 0);
}
