// Clues inside a forcing chain, where the assumption has taken candidates from their cells.

import { digitsIn, holders } from '../board';
import { CELLS, common, firstCell, nextCell, overlaps, release } from '../build';
import { Look } from '../codes';
import { lowest } from '../sets';
import { beginList, listedCount, listInCell } from '../techniques/pattern-steps';
import { spend } from '../work';
import { digitsOfSlots, requires, seeingSlots } from './fillings';
import { filter, loadSlots, supportAt, takeCandidates } from './filter';
import { cellIn, clueCount, countOf, hasChanged, MOST_CLUES } from './records';
import { isPriced } from './steps';

/** For each clue, the sum of its cells' sets when this trace last found nothing in it. Sets only shrink. */
const BARREN = memory.data(MOST_CLUES * 4, 4);

export function beginClueTrace(): void {
  memory.fill(BARREN, 0, clueCount << 2);
}

/** Lists a digit that the clue must hold, in the cells that see all its places there. */
function listRequired(clue: i32, board: usize): void {
  if (!isPriced(clue, Look.Required) || !loadSlots(clue)) return;
  for (let rest = digitsOfSlots(); rest && !listedCount; rest &= rest - 1) {
    const digit = lowest(rest);
    release(0);
    const seeing = seeingSlots(digit);
    if (!overlaps(seeing, holders(board, digit)) || !requires(digit)) continue;
    const losing = common(seeing, holders(board, digit));
    for (let cell = firstCell(losing); cell < CELLS; cell = nextCell(losing, cell))
      listInCell(board, cell, 1 << digit);
  }
}

/** A clue that has changed and now removes something, which is listed; or -1. */
export function findClue(board: usize): i32 {
  spend(clueCount >> 1);
  for (let clue = 0; clue < clueCount; clue++) {
    if (!hasChanged(clue)) continue;
    let state = 0;
    for (let place = 0; place < countOf(clue); place++) state += digitsIn(board, cellIn(clue, place));
    if (state === load<i32>(BARREN + (clue << 2))) continue;
    beginList();
    if (isPriced(clue, Look.Exact)) {
      takeCandidates(clue, board);
      filter(clue);
      for (let place = 0; place < countOf(clue); place++)
        listInCell(board, cellIn(clue, place), ~supportAt(place));
      if (!listedCount) listRequired(clue, board);
    }
    if (listedCount) return clue;
    store<i32>(BARREN + (clue << 2), state);
  }
  return -1;
}

/** Lists the candidates that the clue's cells have lost since the assumption. */
export function listAroundClue(clue: i32, before: usize, now: usize): void {
  beginList();
  for (let place = 0; place < countOf(clue); place++)
    listInCell(before, cellIn(clue, place), ~digitsIn(now, cellIn(clue, place)));
}
