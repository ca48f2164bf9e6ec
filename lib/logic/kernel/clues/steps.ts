// Clues as steps. Each look at each clue has a price, which depends on how many of its cells are open. A look that
// finds nothing loses its price until those cells change. Details: the clue, the look, its open cells, and any blockers.

import { BOARD, digitsIn, filledWith, holders } from '../board';
import { overlaps, release } from '../build';
import { changedDigits, claimNotes, compare, noteIfBarren } from '../changes';
import { ClueField, ClueKind, Look, MOST_PRICED, NO_PRICE } from '../codes';
import {
  beginDraft,
  detail,
  drafted,
  keep,
  keepPlacement,
  removeFromCell,
  removeFromCells,
} from '../finding';
import { candidate } from '../grid';
import { isSingle, lowest, size } from '../sets';
import { spend } from '../work';
import { detailBlockers, findBlockers, forgetBlocks } from './blockers';
import {
  allDiffer,
  digitsOfSlots,
  findFilling,
  heedBlockers,
  keepSupported,
  listAll,
  optionsOf,
  requires,
  seeingSlots,
  setOptions,
  slotCell,
  slotCount,
} from './fillings';
import {
  filter,
  filterPairs,
  loadSlots,
  SUPPORTS,
  storeSlots,
  supportAt,
  takeAllDigits,
  takeCandidates,
} from './filter';
import { cellIn, clueCount, countOf, fieldOf, hasChanged, kindOf, MOST_CLUES, PRICES } from './records';

const NOTE = claimNotes(1);
/** The price of each look at each clue that may find something, clue by clue. */
const PENDING = memory.data(MOST_CLUES * Look.Count + 16, 16);
let cheapest = NO_PRICE;

export function supportsAddress(): usize {
  return SUPPORTS;
}

/** What a clue leaves of the candidates, or at first sight of all digits. */
export function filterClue(clue: i32, atFirstSight: bool): void {
  if (atFirstSight) takeAllDigits(clue);
  else takeCandidates(clue, BOARD);
  filter(clue);
}

export function listFillings(clue: i32, atFirstSight: bool, inAnyOrder: bool, most: i32): i32 {
  filterClue(clue, atFirstSight);
  return loadSlots(clue) ? listAll(inAnyOrder, most) : -1;
}

function countOpen(clue: i32): i32 {
  let open = 0;
  for (let place = 0; place < countOf(clue); place++) open += <i32>!filledWith(cellIn(clue, place));
  return open;
}

function priceOf(clue: i32, look: Look, open: i32): i32 {
  const row = PRICES + fieldOf(clue, ClueField.Prices) + look * (MOST_PRICED + 1);
  return min(<i32>load<u8>(row + min(open, MOST_PRICED)) + fieldOf(clue, ClueField.Surcharge), NO_PRICE);
}

export function isPriced(clue: i32, look: Look): bool {
  return priceOf(clue, look, countOpen(clue)) < NO_PRICE;
}

function reprice(): void {
  compare(NOTE, BOARD);
  if (!changedDigits) return;
  noteIfBarren(NOTE, 0);
  spend(clueCount);
  for (let clue = 0; clue < clueCount; clue++) {
    const open = countOpen(clue);
    // Blockers lie outside the clue, so any change may have made one.
    for (let look = hasChanged(clue) ? 0 : Look.Blocked; look < Look.Count; look++)
      store<u8>(PENDING + clue * Look.Count + look, priceOf(clue, look, open));
  }
  memory.fill(PENDING + clueCount * Look.Count, <u8>NO_PRICE, 16);
  cheapest = 0;
}

/** Makes a step of what the supports lack. Where that leaves a cell one digit, the step is to place it. */
function keepSupports(clue: i32, isBlind: bool): bool {
  const isLast = isBlind && countOpen(clue) === 1;
  beginDraft();
  for (let place = 0; place < countOf(clue); place++) {
    const cell = cellIn(clue, place);
    const digits = digitsIn(BOARD, cell) & supportAt(place);
    if (isSingle(digits) && (digits !== digitsIn(BOARD, cell) || (isLast && digits === supportAt(place)))) {
      keepPlacement(1, candidate(cell, lowest(digits)));
      return true;
    }
    removeFromCell(cell, ~digits);
  }
  if (drafted) keep(1);
  return drafted > 0;
}

function isLocked(): bool {
  return allDiffer && size(digitsOfSlots()) === slotCount;
}

function lookBlind(clue: i32, look: Look): bool {
  takeAllDigits(clue);
  if (look === Look.Only && kindOf(clue) === ClueKind.Pairs) filterPairs(clue, true);
  else filter(clue);
  const hasSets = kindOf(clue) === ClueKind.Sum || kindOf(clue) === ClueKind.DigitSet;
  return (look === Look.Blind || !hasSets || isLocked()) && keepSupports(clue, true);
}

function lookAround(clue: i32, look: Look): bool {
  if (!loadSlots(clue) || (look === Look.Locked && !isLocked())) return false;
  beginDraft();
  for (let rest = digitsOfSlots(); rest; rest &= rest - 1) {
    const digit = lowest(rest);
    release(0);
    const seeing = seeingSlots(digit);
    if (overlaps(seeing, holders(BOARD, digit)) && (look === Look.Locked || requires(digit)))
      removeFromCells(seeing, 1 << digit);
  }
  if (drafted) keep(1);
  return drafted > 0;
}

/** Tries again what the step removes, so that the blockers which are told are just those that it needs. */
function retraceBlocks(clue: i32): void {
  forgetBlocks();
  for (let place = 0, slot = 0; slot < slotCount; place++) {
    if (cellIn(clue, place) !== slotCell(slot)) continue;
    const cell = slotCell(slot);
    setOptions(slot++, filledWith(cell) ? 1 << filledWith(cell) : digitsIn(BOARD, cell));
  }
  for (let place = 0, slot = 0; slot < slotCount; place++) {
    if (cellIn(clue, place) !== slotCell(slot)) continue;
    const options = optionsOf(slot);
    setOptions(slot, options & ~supportAt(place));
    findFilling();
    setOptions(slot++, options);
  }
}

function lookBlocked(clue: i32): bool {
  // Only here do the cells of a line all heed each other, so a line needs no blocker.
  if (!loadSlots(clue) || !(findBlockers() || kindOf(clue) === ClueKind.Pairs)) return false;
  heedBlockers();
  keepSupported();
  storeSlots(clue);
  if (!keepSupports(clue, false)) return false;
  retraceBlocks(clue);
  return true;
}

function tryLook(clue: i32, look: Look): bool {
  if (look <= Look.Blind) return lookBlind(clue, look);
  takeCandidates(clue, BOARD);
  if (look === Look.Blocked) return lookBlocked(clue);
  if (look !== Look.Exact) return lookAround(clue, look);
  filter(clue);
  return keepSupports(clue, false);
}

/** The price of the cheapest step up to `most`, or 0. */
export function clueStep(most: i32): i32 {
  reprice();
  const end = clueCount * Look.Count;
  for (; cheapest <= most; cheapest++) {
    const price = i8x16.splat(<i8>cheapest);
    for (let from = 0; from < end; from += 16) {
      for (let rest = i8x16.bitmask(i8x16.eq(v128.load(PENDING + from), price)); rest; rest &= rest - 1) {
        const clue = (from + lowest(rest)) / Look.Count;
        const look = (from + lowest(rest)) % Look.Count;
        if (!tryLook(clue, look)) {
          store<u8>(PENDING + from + lowest(rest), NO_PRICE);
          continue;
        }
        detail(clue);
        detail(look);
        detail(countOpen(clue));
        if (look === Look.Blocked) detailBlockers();
        return cheapest;
      }
    }
  }
  return 0;
}
