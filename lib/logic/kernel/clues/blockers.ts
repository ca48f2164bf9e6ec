// What lies around a clue, and rules out some of its fillings:
//
//   a cell        whose candidates the filling would all use up
//   a small sum   each of whose combinations the filling would take a digit from
//   a constraint  a digit that its unit has only in these cells, and that the filling lacks

import { BOARD, digitsIn, filledWith, placesOf } from '../board';
import { CELLS, SIZE } from '../build';
import { Blocker, ClueField, ClueKind } from '../codes';
import { detail } from '../finding';
import { bitOf, candidate, constraintOn, sees, Tie, tiesOf, unitOf } from '../grid';
import { lowest, size } from '../sets';
import { spend } from '../work';
import { chosen, optionsOf, slotCell, slotCount } from './fillings';
import { cellIn, clueCount, countOf, fieldOf, kindOf } from './records';

const MOST_BLOCKERS = 64;
/** A sum with more combinations than this is no help to a player. */
const MOST_SETS = 4;
const MOST_OPEN = 3;

/** Each blocker has these words, and then its sets of digits. */
enum Word {
  Kind,
  Subject,
  /** Those that see all of it, or for a constraint those that may hold its digit. */
  Slots,
  HasBlocked,
  SetCount,
  Sets,
}

const WORDS = Word.Sets + MOST_SETS + 1;
const BLOCKERS = memory.data((MOST_BLOCKERS + 1) * WORDS * 4, 4);
const OPEN_CELLS = memory.data((MOST_OPEN + 1) * 4, 4);
let count = 0;

function word(blocker: i32, index: i32): i32 {
  return load<i32>(BLOCKERS + ((blocker * WORDS + index) << 2));
}

function setWord(blocker: i32, index: i32, value: i32): void {
  store<i32>(BLOCKERS + ((blocker * WORDS + index) << 2), value);
}

// A blocker is drafted in the place after the last, and counts once it is kept.

function draft(kind: Blocker, subject: i32, slots: i32): void {
  setWord(count, Word.Kind, kind);
  setWord(count, Word.Subject, subject);
  setWord(count, Word.Slots, slots);
  setWord(count, Word.HasBlocked, 0);
  setWord(count, Word.SetCount, 0);
}

function addSet(digits: i32): void {
  const sets = word(count, Word.SetCount);
  for (let set = 0; set < sets; set++) if (word(count, Word.Sets + set) === digits) return;
  if (sets > MOST_SETS) return;
  setWord(count, Word.Sets + sets, digits);
  setWord(count, Word.SetCount, sets + 1);
}

function keepDraft(): void {
  if (count < MOST_BLOCKERS && word(count, Word.SetCount) <= MOST_SETS) count++;
}

function slotsSeeing(cell: i32): i32 {
  let slots = 0;
  for (let slot = 0; slot < slotCount; slot++) slots |= (<i32>sees(slotCell(slot), cell)) << slot;
  return slots;
}

function addCell(cell: i32, offered: i32): void {
  const digits = digitsIn(BOARD, cell);
  if (!digits || digits & ~offered || size(digits) > size(slotsSeeing(cell))) return;
  draft(Blocker.Cell, cell, slotsSeeing(cell));
  for (let rest = digits; rest; rest &= rest - 1) addSet(rest & -rest);
  keepDraft();
}

function addCombinations(open: i32, wanted: i32, used: i32): void {
  if (open === 0) {
    if (wanted === 0) addSet(used);
    return;
  }
  for (let rest = digitsIn(BOARD, load<i32>(OPEN_CELLS + ((open - 1) << 2))) & ~used; rest; rest &= rest - 1)
    if (lowest(rest) <= wanted) addCombinations(open - 1, wanted - lowest(rest), used | (rest & -rest));
}

function addSum(clue: i32): void {
  if (kindOf(clue) !== ClueKind.Sum || fieldOf(clue, ClueField.PlusCount) < countOf(clue)) return;
  let wanted = fieldOf(clue, ClueField.Total);
  let open = 0;
  let slots = -1;
  for (let place = 0; place < countOf(clue); place++) {
    const cell = cellIn(clue, place);
    wanted -= filledWith(cell);
    if (filledWith(cell)) continue;
    slots &= slotsSeeing(cell);
    if (size(slots) < 2 || open === MOST_OPEN) return;
    for (let earlier = 0; earlier < open; earlier++)
      if (!sees(cell, load<i32>(OPEN_CELLS + (earlier << 2)))) return;
    store<i32>(OPEN_CELLS + (open++ << 2), cell);
  }
  if (open < 2) return;
  draft(Blocker.Sum, clue, slots);
  addCombinations(open, wanted, 0);
  keepDraft();
}

/** For each unit of this slot that no earlier slot is in. */
function addConstraints(first: i32): void {
  for (let tie = Tie.Row; tie < tiesOf(slotCell(first)); tie++) {
    const unit = unitOf(slotCell(first), tie - 1);
    let slots = 0;
    let places = 0;
    for (let slot = 0; slot < slotCount; slot++) {
      for (let other = Tie.Row; other < tiesOf(slotCell(slot)); other++) {
        if (unitOf(slotCell(slot), other - 1) !== unit) continue;
        slots |= 1 << slot;
        places |= bitOf(candidate(slotCell(slot), 1), other);
      }
    }
    for (let digit = 1; lowest(slots) === first && digit <= SIZE; digit++) {
      if (!placesOf(BOARD, unit, digit) || placesOf(BOARD, unit, digit) & ~places) continue;
      draft(Blocker.Constraint, constraintOn(unit, digit), slots);
      addSet(1 << digit);
      keepDraft();
    }
  }
}

/** Gathers those of the slots, and says whether there are any. */
export function findBlockers(): bool {
  let offered = 0;
  count = 0;
  for (let slot = 0; slot < slotCount; slot++) {
    offered |= optionsOf(slot);
    addConstraints(slot);
  }
  for (let cell = 0; cell < CELLS; cell++) addCell(cell, offered);
  for (let clue = 0; clue < clueCount; clue++) addSum(clue);
  spend((CELLS + clueCount) >> 1);
  return count > 0;
}

function blocks(blocker: i32): bool {
  let used = 0;
  for (let rest = word(blocker, Word.Slots); rest; rest &= rest - 1) used |= chosen(lowest(rest));
  if (word(blocker, Word.Kind) === Blocker.Constraint) return !(used & word(blocker, Word.Sets));
  for (let set = 0; set < word(blocker, Word.SetCount); set++)
    if (!(used & word(blocker, Word.Sets + set))) return false;
  return true;
}

/** Whether the filling that has just been found is ruled out. */
export function isBlocked(): bool {
  for (let blocker = 0; blocker < count; blocker++) {
    if (!blocks(blocker)) continue;
    setWord(blocker, Word.HasBlocked, 1);
    return true;
  }
  return false;
}

export function forgetBlocks(): void {
  for (let blocker = 0; blocker < count; blocker++) setWord(blocker, Word.HasBlocked, 0);
}

/** Details: the kind and the subject of each that has ruled a filling out. */
export function detailBlockers(): void {
  for (let blocker = 0; blocker < count; blocker++) {
    if (!word(blocker, Word.HasBlocked)) continue;
    detail(word(blocker, Word.Kind));
    detail(word(blocker, Word.Subject));
  }
}
