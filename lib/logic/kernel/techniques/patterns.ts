// Intersections, subsets and fish, which also serve inside chains. A search that finds one leaves it in `found`:
//
//   kind           first number             second     third
//   Intersection   the base unit            the cover  the digit
//   Naked, Hidden  the unit                 places     digits
//   Fish           digit, +size in columns  the lines  their places
//
// The searches look only at what `compare` last found changed.

import { digitsIn, holders, open, placesOf } from '../board';
import { MOST_SIZE, overlaps, release, scratch, SIZE, spendWide, UNITS, WIDE } from '../build';
import { changedDigits, changedUnits } from '../changes';
import { PatternKind } from '../codes';
import { cellAt, constraintOn, firstBox, overlap, seeingAll, unitOf } from '../grid';
import { allPlaces, isSingle, lowest, SET_SHIFT, setAt, size, sizedInUnit, storeSet } from '../sets';
import { includes } from '../vectors';

@unmanaged export class Pattern {
  kind: PatternKind;
  a: i32;
  b: i32;
  c: i32;
}

export const found = changetype<Pattern>(memory.data(16, 4));

export function setFound(kind: PatternKind, a: i32, b: i32, c: i32): i32 {
  found.kind = kind;
  found.a = a;
  found.b = b;
  found.c = c;
  return 1;
}

/** For two or three places of a classic unit: 1 if they lie in one third of it, 2 if in one column of a box. */
const ALIGNMENT = memory.data(512);
for (let places = 0; !WIDE && places < 512; places++) {
  for (let n = 0; n < 3 && size(places) > 1; n++) {
    if (!(places & ~(0o007 << (n * 3)))) store<u8>(places, 1, ALIGNMENT);
    if (!(places & ~(0o111 << n))) store<u8>(places, 2, ALIGNMENT);
  }
}

@inline function alignmentOf(base: i32, places: i32): i32 {
  if (!WIDE) return <i32>load<u8>(places, ALIGNMENT) & (base >= firstBox() ? 3 : 1);
  if (size(places) < 2) return 0;
  const cell = cellAt(base, lowest(places));
  if (!(places & ~overlap(base, unitOf(cell, base >= firstBox() ? 0 : 2)))) return 1;
  return base >= firstBox() && !(places & ~overlap(base, unitOf(cell, 1))) ? 2 : 0;
}

/** For a box the line, and for a line the box, that holds all of a digit's places there and has more of them; or -1. */
@inline export function coverOf(board: usize, base: i32, digit: i32): i32 {
  const places = placesOf(board, base, digit), alignment = alignmentOf(base, places);
  if (!alignment) return -1;
  const cover = unitOf(cellAt(base, lowest(places)), base >= firstBox() ? alignment - 1 : 2);
  return placesOf(board, cover, digit) & ~overlap(cover, base) ? cover : -1;
}

export function findIntersection(board: usize, fromBoxes: bool): i32 {
  for (let unit = fromBoxes ? firstBox() : 0; unit < firstBox() + (fromBoxes ? SIZE : 0); unit++) {
    for (let digits = includes(changedUnits, unit) ? changedDigits : 0; digits; digits &= digits - 1) {
      const cover = coverOf(board, unit, lowest(digits));
      if (cover >= 0) return setFound(PatternKind.Intersection, unit, cover, lowest(digits));
    }
  }
  return 0;
}

// Subsets and fish are one idea: so many things (cells, digits or lines) that have only as many options
// (digits or places) between them use those options up. The options of a unit's worth of things lie side by side.

const GATHERED = memory.data((MOST_SIZE + 7) << SET_SHIFT, 16);

/** What a locked set must be good for. Under some rules, cells outside its unit can see a naked set too. */
const enum Use { Removal, Single, Seen }

let lockedOptions = 0;
let seenBoard: usize = 0;
let seenUnit = 0;

/** The first thing that has just one option outside `union`, or -1. */
export function singleBeside(options: usize, union: i32): i32 {
  for (let thing = 0; thing < SIZE; thing++) if (isSingle(setAt(options, thing) & ~union)) return thing;
  return -1;
}

function isSeen(places: i32, digits: i32): bool {
  const top = scratch();
  for (let rest = digits; rest; rest &= rest - 1) {
    const seeing = seeingAll(seenUnit, places & placesOf(seenBoard, seenUnit, lowest(rest)));
    const seen = overlaps(seeing, holders(seenBoard, lowest(rest)));
    release(top);
    if (seen) return true;
  }
  return false;
}

function isUseful(options: usize, use: Use, things: i32, union: i32): bool {
  if (use == Use.Single) return singleBeside(options, union) >= 0;
  if (WIDE && use == Use.Seen) return isSeen(things, union);
  for (let rest = allPlaces() & ~things; rest; rest &= rest - 1) if (setAt(options, lowest(rest)) & union) return true;
  return false;
}

/** The things, or 0. Their options are left in `lockedOptions`. */
function extend(options: usize, wanted: i32, use: Use, untried: i32, things: i32, union: i32): i32 {
  const missing = wanted - size(things);
  spendWide(1);
  for (let rest = untried; size(rest) >= missing; rest &= rest - 1) {
    const more = things | (rest & -rest), wider = union | setAt(options, lowest(rest));
    if (size(wider) > wanted) continue;
    if (missing > 1) {
      const locked = extend(options, wanted, use, rest & (rest - 1), more, wider);
      if (locked) return locked;
    } else if (size(wider) == wanted && isUseful(options, use, more, wider)) {
      lockedOptions = wider;
      return more;
    }
  }
  return 0;
}

@inline function findLockedSet(options: usize, wanted: i32, use: Use): i32 {
  const eligible = sizedInUnit(options, 2, wanted);
  return size(eligible) < wanted ? 0 : extend(options, wanted, use, eligible, 0, 0);
}

@inline export function placesByDigit(board: usize, unit: i32): usize { return board + (constraintOn(unit, 1) << SET_SHIFT); }

// A subset that takes up over half of a unit's blanks is the complement of a smaller, easier one.

export function findNaked(board: usize, wanted: i32): i32 {
  for (let unit = UNITS - 1; unit >= 0; unit--) {
    if (!includes(changedUnits, unit) || size(open(unit)) < wanted * 2) continue;
    for (let place = 0; place < SIZE; place++) storeSet(GATHERED, place, digitsIn(board, cellAt(unit, place)));
    seenBoard = board;
    seenUnit = unit;
    const places = findLockedSet(GATHERED, wanted, WIDE ? Use.Seen : Use.Removal);
    if (places) return setFound(PatternKind.Naked, unit, places, lockedOptions);
  }
  return 0;
}

/** A `direct` one must leave a single. */
export function findHidden(board: usize, wanted: i32, direct: bool): i32 {
  for (let unit = UNITS - 1; unit >= 0; unit--) {
    if (!includes(changedUnits, unit) || size(open(unit)) <= (direct ? wanted : wanted * 2)) continue;
    const digits = findLockedSet(placesByDigit(board, unit), wanted, direct ? Use.Single : Use.Removal);
    if (digits) return setFound(PatternKind.Hidden, unit, lockedOptions, digits << 1);
  }
  return 0;
}

export function findFish(board: usize, wanted: i32): i32 {
  for (let first = 0; first <= SIZE; first += SIZE) {
    for (let digits = changedDigits; digits; digits &= digits - 1) {
      for (let line = 0; line < SIZE; line++) storeSet(GATHERED, line, placesOf(board, first + line, lowest(digits)));
      const lines = findLockedSet(GATHERED, wanted, Use.Removal);
      if (lines) return setFound(PatternKind.Fish, first + lowest(digits), lines, lockedOptions);
    }
  }
  return 0;
}
