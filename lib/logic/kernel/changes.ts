// Most steps leave most of the board as it was. So a technique notes the last board on which it found
// nothing, and next time looks only at what has changed since. That alters no result: a pattern that lost no
// candidate was there before, with as much to remove. A note starts as zeros, a full grid.

import { BOARD, digitsIn } from './board';
import { allCells, Cells, CELLS, CELLS_BYTES, loadCells, noCells, release, spendWide, storeCells, withCell } from './build';
import { MOST_CELLS, unitsOf } from './grid';
import { allDigits, equalLanes, LANES, lanesAt, lowest, SET_SHIFT } from './sets';
import { all, clearVectors, copyVectors, either, none } from './vectors';

/** The cells' digits, which are where a board starts. */
export const NOTE = ((MOST_CELLS << SET_SHIFT) + 15) & ~15;

const MOST_NOTES = 32;
const NOTES = memory.data(MOST_NOTES * NOTE, 16);
let noteCount = 0;

/** Room for so many notes in a row. A technique claims its own as the module starts. */
export function claimNotes(count: i32): usize {
  noteCount += count;
  if (noteCount > MOST_NOTES) unreachable();
  return NOTES + (noteCount - count) * NOTE;
}

export function forgetNotes(): void {
  for (let note = 0; note < noteCount; note++) clearVectors(NOTES + note * NOTE, CELLS << SET_SHIFT);
}

const CHANGED_CELLS = memory.data(CELLS_BYTES, 16);
@inline export function changedCells(): Cells { return loadCells(CHANGED_CELLS); }
export let changedUnits: v128 = none();
export let changedDigits = 0;

/** A search begins with this, so no set of cells is in use. */
export function compare(earlier: usize, board: usize): void {
  let cells = noCells(), units = none(), digits = 0, gained = 0;
  release(0);
  spendWide(CELLS >> 3);
  for (let from = 0; from < CELLS; from += LANES) {
    const same = equalLanes(lanesAt(earlier, from), lanesAt(board, from));
    for (let rest = ~same & ((1 << min(CELLS - from, LANES)) - 1); rest; rest &= rest - 1) {
      const cell = from + lowest(rest);
      cells = withCell(cells, cell);
      units = either(units, unitsOf(cell));
      digits |= digitsIn(earlier, cell) ^ digitsIn(board, cell);
      gained |= digitsIn(board, cell) & ~digitsIn(earlier, cell);
    }
    // The note is still zeros, or the board has been replaced.
    if (gained) break;
  }
  storeCells(CHANGED_CELLS, gained ? allCells() : cells);
  changedUnits = gained ? all() : units;
  changedDigits = gained ? allDigits() : digits;
}

/** Passes on a search's result, and notes the board if that is nothing. */
export function noteIfBarren(note: usize, found: i32): i32 {
  if (!found) copyVectors(note, BOARD, CELLS << SET_SHIFT);
  return found;
}
