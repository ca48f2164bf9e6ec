// Patterns as steps of their own. Details: the pattern and, for direct pointing, the box of the single.

import { BOARD, digitsIn, holders, placesOf } from '../board';
import { CELLS, common, firstCell, nextCell, SIZE, WIDE } from '../build';
import { changedDigits, claimNotes, compare, NOTE, noteIfBarren } from '../changes';
import { PatternKind } from '../codes';
import { beginDraft, detail, keep, keepPlacement, remove } from '../finding';
import { candidate, cellAt, firstBox, MOST_CANDIDATES, overlap, seeingAll } from '../grid';
import { allPlaces, isSingle, lowest } from '../sets';
import { coverOf, findFish, findHidden, findIntersection, findNaked, found, placesByDigit, setFound, singleBeside } from './patterns';

const LISTED = memory.data(MOST_CANDIDATES * 2, 2);
export let listedCount = 0;

@inline export function listed(index: i32): i32 { return load<u16>(index << 1, LISTED); }
@inline export function beginList(): void { listedCount = 0; }

export function listInCell(board: usize, cell: i32, digits: i32): void {
  for (let there = digitsIn(board, cell) & digits; there; there &= there - 1) {
    store<u16>(listedCount++ << 1, candidate(cell, lowest(there)), LISTED);
  }
}

function listIn(board: usize, unit: i32, places: i32, digits: i32): void {
  for (let rest = places & allPlaces(); rest; rest &= rest - 1) listInCell(board, cellAt(unit, lowest(rest)), digits);
}

function listSeeing(board: usize, unit: i32, places: i32, digits: i32): void {
  for (let rest = digits; rest; rest &= rest - 1) {
    const digit = lowest(rest), seeing = common(seeingAll(unit, places & placesOf(board, unit, digit)), holders(board, digit));
    for (let cell = firstCell(seeing); cell < CELLS; cell = nextCell(seeing, cell)) listInCell(board, cell, 1 << digit);
  }
}

/**
 * Lists the candidates of a board that the pattern removes or, with `premises`, those that had to go before it
 * appeared. The two mirror each other.
 */
export function listAround(board: usize, premises: bool): void {
  const kind = found.kind, a = found.a, b = found.b, c = found.c;
  beginList();
  if (kind == PatternKind.Intersection) {
    if (premises) listIn(board, a, ~overlap(a, b), 1 << c);
    else listIn(board, b, ~overlap(b, a), 1 << c);
  } else if (kind == PatternKind.Fish) {
    const first = a > SIZE ? SIZE : 0;
    for (let rest = premises ? b : c; rest; rest &= rest - 1) {
      listIn(board, (premises ? first : SIZE - first) + lowest(rest), premises ? ~c : ~b, 1 << (a - first));
    }
  } else if (premises == (kind == PatternKind.Naked)) listIn(board, a, b, ~c);
  else if (WIDE && kind == PatternKind.Naked) listSeeing(board, a, b, c);
  else listIn(board, a, ~b, c);
}

const enum Notes { Pointing, Claiming, DirectPointing, Direct = 1, Naked = 3, Hidden = 6, Fish = 9, End = 14 }
const NOTES = claimNotes(Notes.End);

/** Each size has a note of its own, at `Notes.Naked + size` and so on. */
function look(index: i32): usize {
  const note = NOTES + index * NOTE;
  compare(note, BOARD);
  return note;
}

function detailPattern(): void {
  detail(found.kind);
  detail(found.a);
  detail(found.b);
  detail(found.c);
}

function step(note: usize, isFound: i32): i32 {
  if (!noteIfBarren(note, isFound)) return 0;
  beginDraft();
  listAround(BOARD, false);
  for (let at = 0; at < listedCount; at++) remove(listed(at));
  keep(1);
  detailPattern();
  return 1;
}

export function pointing(): i32 { return step(look(Notes.Pointing), findIntersection(BOARD, true)); }
export function claiming(): i32 { return step(look(Notes.Claiming), findIntersection(BOARD, false)); }
export function nakedSubset(size: i32): i32 { return step(look(Notes.Naked + size), findNaked(BOARD, size)); }
export function hiddenSubset(size: i32): i32 { return step(look(Notes.Hidden + size), findHidden(BOARD, size, false)); }
export function fish(size: i32): i32 { return step(look(Notes.Fish + size), findFish(BOARD, size)); }

/** A hidden subset that at once leaves a hidden single in its unit. It needs no pencil marks, and changes none. */
export function directHiddenSubset(size: i32): i32 {
  if (!noteIfBarren(look(Notes.Direct + size), findHidden(BOARD, size, true))) return 0;
  const unit = found.a, places = found.b;
  const digit = singleBeside(placesByDigit(BOARD, unit), places) + 1;
  keepPlacement(1, candidate(cellAt(unit, lowest(placesOf(BOARD, unit, digit) & ~places)), digit));
  detailPattern();
  return 1;
}

/**
 * Pointing that at once leaves a hidden single in another box. There is no direct claiming beside it:
 * whatever that would place, pointing from the third box of the band places too, at a lower rating.
 */
export function directPointing(): i32 {
  const note = look(Notes.DirectPointing), end = firstBox() + SIZE;
  for (let base = firstBox(); base < end; base++) {
    for (let digits = changedDigits; digits; digits &= digits - 1) {
      const digit = lowest(digits), line = coverOf(BOARD, base, digit);
      for (let box = firstBox(); line >= 0 && box < end; box++) {
        const places = placesOf(BOARD, box, digit), outside = places & ~overlap(box, line);
        if (!isSingle(outside) || outside == places) continue;
        keepPlacement(1, candidate(cellAt(box, lowest(outside)), digit));
        setFound(PatternKind.Intersection, base, line, digit);
        detailPattern();
        detail(box);
        return 1;
      }
    }
  }
  return noteIfBarren(note, 0);
}
