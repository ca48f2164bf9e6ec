// Strong links on one digit, joined end to end: the digit is in the first end or in the last.

import { BOARD, placesOf } from '../board';
import {
  Cells, CELLS_BYTES, common, countCells, loadCells, MOST_UNITS, overlaps, release, scratch, SIZE, spendWide, storeCells, union, UNITS,
  WIDE,
} from '../build';
import { changedDigits, claimNotes, compare, NOTE, noteIfBarren } from '../changes';
import { beginDraft, beginSearch, detail, foundHardness, isBetter, keep, removeFromCells } from '../finding';
import { cellAt, cellsAt, firstBox, overlap, seeingAll, unitOf, unitsHolding } from '../grid';
import { lowest, size } from '../sets';
import { straying, strays } from '../templates';
import { afterFirst, any, both, clearVectors, either, first, meets, none, only, without } from '../vectors';

/**
 * All of a digit's places in a unit, as two ends: if it is not in this one, it is in the other. An end is one
 * cell, or a group within one box and one line. Links are stored in pairs, one for each direction.
 */
@unmanaged class Link {
  /** The links that can follow this one. */
  next: v128;
  /** The units that hold the whole end. Two ends that share one cannot both have the digit. */
  units: v128;
  unit: i32;
  places: i32;
  grouped: bool;

  /** Those of both ends. The two sets lie behind the fields. */
  @inline get cells(): Cells { return loadCells(changetype<usize>(this) + FIELD_BYTES); }
  /** The strays that see the whole end. */
  @inline get seenBy(): Cells { return loadCells(changetype<usize>(this) + FIELD_BYTES + CELLS_BYTES); }
}

const FIELD_BYTES = 48;
const LINK_BYTES = FIELD_BYTES + 2 * CELLS_BYTES;

/** A set of links is a vector. A classic line splits in one way at most and a box in three, so they all fit. */
const MOST_LINKS = 128;
const LINKS = memory.data(MOST_LINKS * LINK_BYTES, 16);
const STARTING_IN = memory.data(MOST_UNITS * 16, 16);
const PATH = memory.data(4);
const NOTES = claimNotes(3);

let digit = 0;
let linkCount = 0;

@inline function link(index: i32): Link { return changetype<Link>(LINKS + index * LINK_BYTES); }
@inline function reverse(index: i32): Link { return link(index ^ 1); }
@inline function isFurther(unit: i32): bool { return WIDE && unit >= 3 * SIZE; }
@inline function onPath(at: i32): i32 { return load<u8>(at, PATH); }

function addEnd(unit: i32, places: i32, end: i32, targets: Cells): void {
  const added = link(linkCount), sets = changetype<usize>(added) + FIELD_BYTES;
  storeCells(sets, cellsAt(unit, places));
  storeCells(sets + CELLS_BYTES, common(seeingAll(unit, end), targets));
  added.unit = unit;
  added.places = end;
  added.units = unitsHolding(unit, end);
  added.grouped = size(places) > 2;
  for (let rest = added.units; any(rest); rest = afterFirst(rest)) {
    const at = first(rest) << 4;
    v128.store(at, either(v128.load(at, STARTING_IN), only(linkCount)), STARTING_IN);
  }
  linkCount++;
}

@inline function trySplit(unit: i32, places: i32, one: i32, other: i32, targets: Cells): void {
  if (!(places & ~(one | other)) && places & ~one && places & ~other && linkCount < MOST_LINKS) {
    addEnd(unit, places, places & one, targets);
    addEnd(unit, places, places & other, targets);
  }
}

/** The places of a unit in the same row, column or box as the first of these. */
@inline function crossing(unit: i32, places: i32, kind: i32): i32 {
  return places ? overlap(unit, unitOf(cellAt(unit, lowest(places)), kind)) : 0;
}

function addGroups(unit: i32, places: i32, targets: Cells): void {
  const isLine = unit < firstBox(), lastKind = isLine || isFurther(unit) ? 2 : 1;
  for (let kind = isLine ? 2 : 0; kind <= lastKind; kind++) {
    const one = crossing(unit, places, kind);
    trySplit(unit, places, one, crossing(unit, places & ~one, kind), targets);
  }
  // The cross of an empty rectangle. Its middle cell belongs to both ends.
  for (let rest = isLine ? 0 : places; rest; ) {
    const row = crossing(unit, rest, 0);
    trySplit(unit, places, row, crossing(unit, places & ~row, 1), targets);
    rest &= ~row;
  }
}

function findLinks(targets: Cells): void {
  linkCount = 0;
  clearVectors(STARTING_IN, UNITS * 16);
  for (let unit = 0; unit < UNITS; unit++) {
    const places = placesOf(BOARD, unit, digit);
    if (size(places) > 2) addGroups(unit, places, targets);
    else if (places) trySplit(unit, places, places & -places, places & (places - 1), targets);
  }
  for (let index = 0; index < linkCount; index++) {
    let next = none();
    for (let rest = without(reverse(index).units, only(link(index).unit)); any(rest); rest = afterFirst(rest)) {
      next = either(next, v128.load(first(rest) << 4, STARTING_IN));
    }
    link(index).next = next;
  }
}

/** The more kinds of unit the links lie in, the harder they are to spot; groups and further units are harder still. */
function hardnessOf(length: i32): i32 {
  let kinds = 0;
  for (let at = 0; at < length; at++) {
    if (link(onPath(at)).grouped || isFurther(link(onPath(at)).unit)) return 4;
    kinds |= 1 << min(link(onPath(at)).unit / SIZE, 2);
  }
  return 1 + (kinds >> 2) + <i32>((kinds & 3) == 3);
}

function deduce(length: i32): void {
  const start = link(onPath(0)), end = reverse(onPath(length - 1));
  beginDraft();
  removeFromCells(common(start.seenBy, end.seenBy), 1 << digit);
  // If the loose ends close a ring, the digit is on one side of every joint as well.
  for (let at = 1; meets(start.units, end.units) && at < length; at++) {
    removeFromCells(common(reverse(onPath(at - 1)).seenBy, link(onPath(at)).seenBy), 1 << digit);
  }
  if (!isBetter(hardnessOf(length))) return;
  keep(hardnessOf(length));
  detail(digit);
  for (let at = 0; at < length; at++) {
    detail(link(onPath(at)).unit);
    detail(link(onPath(at)).places);
    detail(reverse(onPath(at)).places);
  }
}

function extend(length: i32, wanted: i32, used: Cells, closing: v128): void {
  const next = link(onPath(length - 1)).next, isLast = length + 1 == wanted, top = scratch();
  spendWide(2);
  for (let rest = isLast ? both(next, closing) : next; any(rest); rest = afterFirst(rest)) {
    const index = first(rest);
    if (overlaps(link(index).cells, used)) continue;
    release(top);
    store<u8>(length, index, PATH);
    if (isLast) deduce(wanted);
    else extend(length + 1, wanted, union(used, link(index).cells), closing);
  }
}

/** Details: the digit, and each link's unit and the places of its two ends. */
export function strongLinks(wanted: i32): i32 {
  const note = NOTES + (wanted - 2) * NOTE;
  compare(note, BOARD);
  beginSearch();
  for (let digits = straying(changedDigits); digits; digits &= digits - 1) {
    digit = lowest(digits);
    release(0);
    findLinks(strays(digit));
    for (let start = 0; start < linkCount; start++) {
      if (!countCells(link(start).seenBy)) continue;
      // Of a path and its reverse, keep the one whose last link comes later.
      let closing = none();
      for (let last = start + 1; last < linkCount; last++) {
        const closes = overlaps(reverse(last).seenBy, link(start).seenBy) & !overlaps(link(last).cells, link(start).cells);
        closing = either(closing, select<v128>(only(last), none(), closes));
      }
      store<u8>(0, start, PATH);
      if (any(closing)) extend(1, wanted, link(start).cells, closing);
    }
  }
  return noteIfBarren(note, foundHardness);
}
