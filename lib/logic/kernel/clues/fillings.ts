// The search for a way to fill some cells, the slots, under one clue. Cells that see each other differ in it.
//
// It goes slot by slot. Each depth has its own row of options, from which the choices above it have been taken.

import { allCells, Cells, common } from '../build';
import { ClueField, ClueKind } from '../codes';
import { peers, sees } from '../grid';
import { deniedIn } from '../links';
import { lowest, size } from '../sets';
import { allowance, spend } from '../work';
import { isBlocked } from './blockers';
import { dataOf, fieldOf } from './records';

export const MOST_SLOTS = 32;
/** A search that takes more steps than this is taken to have succeeded, which removes nothing. */
const MOST_STEPS = 3000;
const MOST_LISTED = 16;

const ROWS = memory.data((MOST_SLOTS + 1) * MOST_SLOTS * 4, 4);
const SLOT_CELLS = memory.data(MOST_SLOTS * 4, 4);
/** For each slot, the later ones that it sees; and for each two, one more than their relation, or 0. */
const SEEN = memory.data(MOST_SLOTS * 4, 4);
const RELATED = memory.data(MOST_SLOTS * MOST_SLOTS * 4, 4);
const CHOSEN = memory.data(MOST_SLOTS * 4, 4);

export let slotCount = 0;
/** Whether each slot sees all the others. */
export let allDiffer = true;
let kind = ClueKind.Sum;
let clue = 0;
let total = 0;
/** The slots that a sum takes away. */
let minusSlots = 0;
let heedsBlockers = false;
let steps = 0;

function at(table: usize, index: i32): i32 {
  return load<i32>(table + (index << 2));
}

function put(table: usize, index: i32, value: i32): void {
  store<i32>(table + (index << 2), value);
}

export function slotCell(slot: i32): i32 {
  return at(SLOT_CELLS, slot);
}

export function optionsOf(slot: i32): i32 {
  return at(ROWS, slot);
}

export function setOptions(slot: i32, digits: i32): void {
  put(ROWS, slot, digits);
}

/** The digit of a slot in the filling that was found last, as a set. */
export function chosen(slot: i32): i32 {
  return at(CHOSEN, slot);
}

export function digitsOfSlots(): i32 {
  let digits = 0;
  for (let slot = 0; slot < slotCount; slot++) digits |= optionsOf(slot);
  return digits;
}

/** The cells that see every slot which may hold the digit. */
export function seeingSlots(digit: i32): Cells {
  let seeing = allCells();
  for (let slot = 0; slot < slotCount; slot++)
    if ((optionsOf(slot) >> digit) & 1) seeing = common(seeing, peers(slotCell(slot)));
  return seeing;
}

export function beginSlots(ofClue: i32, asKind: ClueKind, sum: i32): void {
  clue = ofClue;
  kind = asKind;
  total = sum;
  slotCount = 0;
  minusSlots = 0;
  allDiffer = true;
  heedsBlockers = false;
}

export function addSlot(cell: i32, digits: i32, isMinus: bool): void {
  const slot = slotCount++;
  put(SLOT_CELLS, slot, cell);
  put(SEEN, slot, 0);
  setOptions(slot, digits);
  minusSlots |= (<i32>isMinus) << slot;
  for (let earlier = 0; earlier < slot; earlier++) {
    put(RELATED, earlier * MOST_SLOTS + slot, 0);
    if (sees(slotCell(earlier), cell)) put(SEEN, earlier, at(SEEN, earlier) | (1 << slot));
    else allDiffer = false;
  }
}

export function relate(earlier: i32, later: i32, relation: i32): void {
  put(RELATED, earlier * MOST_SLOTS + later, relation + 1);
}

export function heedBlockers(): void {
  heedsBlockers = true;
}

function highest(digits: i32): i32 {
  return 31 - clz(digits);
}

/** Whether the slots from `from` on may still come to `wanted`. */
function canAddUp(row: usize, from: i32, wanted: i32): bool {
  let least = 0;
  let most = 0;
  let digits = 0;
  for (let slot = from; slot < slotCount; slot++) {
    const options = at(row, slot);
    const isMinus = (minusSlots >> slot) & 1;
    least += isMinus ? -highest(options) : lowest(options);
    most += isMinus ? -lowest(options) : highest(options);
    digits |= options;
  }
  if (wanted < least || wanted > most) return false;
  if (!allDiffer || minusSlots) return true;
  if (size(digits) < slotCount - from) return false;
  least = 0;
  most = 0;
  for (let slot = from, low = digits, high = digits; slot < slotCount; slot++) {
    least += lowest(low);
    most += highest(high);
    low &= low - 1;
    high ^= 1 << highest(high);
  }
  return wanted >= least && wanted <= most;
}

/** Whether the slots from `from` on may still supply the digits that those before lack. */
function canInclude(row: usize, from: i32): bool {
  let digits = 0;
  let matched = 0;
  let missing = 0;
  for (let slot = from; slot < slotCount; slot++) digits |= at(row, slot);
  for (let index = 0; index < fieldOf(clue, ClueField.DataCount); index++) {
    const digit = 1 << dataOf(clue, index);
    let slot = 0;
    while (slot < from && ((matched >> slot) & 1 || chosen(slot) !== digit)) slot++;
    if (slot < from) matched |= 1 << slot;
    else if (!(digits & digit) || ++missing > slotCount - from) return false;
  }
  return true;
}

/** The digits that the clue leaves to all the slots after this one. */
function digitsAfter(slot: i32, used: i32): i32 {
  if (kind === ClueKind.Between && slot === 1) {
    const low = min(chosen(0), chosen(1));
    return (max(chosen(0), chosen(1)) - 1) & ~(2 * low - 1);
  }
  if (kind !== ClueKind.DigitSet) return -1;
  let digits = 0;
  for (let index = 0; index < fieldOf(clue, ClueField.DataCount); index++)
    if (!(used & ~dataOf(clue, index))) digits |= dataOf(clue, index);
  return digits;
}

/** Makes the next depth's row. False if that leaves a slot without an option. */
function narrow(slot: i32, row: usize, digits: i32): bool {
  const digit = chosen(slot);
  for (let later = slot + 1; later < slotCount; later++) {
    const relation = at(RELATED, slot * MOST_SLOTS + later);
    let options = at(row, later) & digits & ~((at(SEEN, slot) >> later) & 1 ? digit : 0);
    if (relation) options &= ~deniedIn(relation - 1, lowest(digit));
    if (!options) return false;
    put(row, MOST_SLOTS + later, options);
  }
  return true;
}

/** The number of slots, and then the digits of each filling that is listed. */
export const LISTED = memory.data((1 + (MOST_LISTED + 1) * MOST_SLOTS) * 4, 4);
const LISTED_SETS = memory.data((MOST_LISTED + 1) * 4, 4);
let listed = 0;
let mostListed = 0;
let listsSets = false;

/** True once there are too many, which ends the search. */
function list(used: i32): bool {
  for (let earlier = 0; listsSets && earlier < listed; earlier++)
    if (at(LISTED_SETS, earlier) === used) return false;
  put(LISTED_SETS, listed, used);
  for (let slot = 0; slot < slotCount; slot++)
    put(LISTED, 1 + listed * slotCount + slot, lowest(chosen(slot)));
  return ++listed > mostListed;
}

/** Lists all fillings, or one for each set of digits, and counts them. Gives -1 if they are more than `most`. */
export function listAll(inAnyOrder: bool, most: i32): i32 {
  put(LISTED, 0, slotCount);
  listed = 0;
  mostListed = min(most, MOST_LISTED);
  listsSets = inAnyOrder;
  // Only a step that is shown is listed, so it can afford a longer search.
  steps = -20 * MOST_STEPS;
  const isCut = fill(0, total, 0) || steps > MOST_STEPS;
  mostListed = 0;
  return isCut ? -1 : listed;
}

function fill(slot: i32, wanted: i32, used: i32): bool {
  const row = ROWS + slot * MOST_SLOTS * 4;
  if (kind === ClueKind.Sum && !canAddUp(row, slot, wanted)) return false;
  if (kind === ClueKind.Includes && !canInclude(row, slot)) return false;
  if (slot === slotCount) return mostListed ? list(used) : !heedsBlockers || !isBlocked();
  for (let rest = at(row, slot); rest; rest &= rest - 1) {
    if (++steps > MOST_STEPS) return false;
    const digit = rest & -rest;
    put(CHOSEN, slot, digit);
    const term = (minusSlots >> slot) & 1 ? -lowest(digit) : lowest(digit);
    if (narrow(slot, row, digitsAfter(slot, used | digit)) && fill(slot + 1, wanted - term, used | digit))
      return true;
  }
  return false;
}

export enum Outcome {
  None,
  Found,
  Unknown,
}

export function findFilling(): Outcome {
  for (let slot = 0; slot < slotCount; slot++) if (!optionsOf(slot)) return Outcome.None;
  if (allowance <= 0) return Outcome.Unknown;
  steps = 0;
  const isFound = fill(0, total, 0);
  const passes = kind === ClueKind.Includes ? 1 + (fieldOf(clue, ClueField.DataCount) >> 1) : 1;
  spend(1 + ((steps * slotCount * passes) >> 2));
  return isFound ? Outcome.Found : steps > MOST_STEPS ? Outcome.Unknown : Outcome.None;
}

/** Whether every filling uses the digit. */
export function requires(digit: i32): bool {
  let holding = 0;
  for (let slot = 0; slot < slotCount; slot++) {
    holding |= ((optionsOf(slot) >> digit) & 1) << slot;
    setOptions(slot, optionsOf(slot) & ~(1 << digit));
  }
  const outcome = findFilling();
  for (; holding; holding &= holding - 1)
    setOptions(lowest(holding), optionsOf(lowest(holding)) | (1 << digit));
  return outcome === Outcome.None;
}

const SUPPORTED = memory.data(MOST_SLOTS * 4, 4);

/** Leaves each slot the options that some filling uses. */
export function keepSupported(): void {
  for (let slot = 0; slot < slotCount; slot++) put(SUPPORTED, slot, 0);
  for (let slot = 0; slot < slotCount; slot++) {
    const options = optionsOf(slot);
    for (let untried = options & ~at(SUPPORTED, slot); untried; untried &= untried - 1) {
      setOptions(slot, untried & -untried);
      const outcome = findFilling();
      if (outcome === Outcome.Unknown) put(SUPPORTED, slot, at(SUPPORTED, slot) | (untried & -untried));
      for (let other = slot; outcome === Outcome.Found && other < slotCount; other++)
        put(SUPPORTED, other, at(SUPPORTED, other) | chosen(other));
    }
    setOptions(slot, at(SUPPORTED, slot));
  }
}
