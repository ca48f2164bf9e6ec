// The second stage of the lanes: the rules of `propagate`, on each cell's candidates. A pass over the stacks
// deals with naked singles, and one over the bands with hidden singles; each applies the filter of filters.ts.

import { ALL_DIGITS, BELOW, BOX_LACKS, COLUMN_LACKS, DIGITS, GRID, ifSingle, isZero, LANES, RIGHT, ROW_LACKS } from './lanes';
import { and, none, or, or3, without } from './vectors';

/** The digits of a mini-line for which two other lines, x and y, can be matched to the two other boxes. */
@inline function supported(own: v128, x1: v128, x2: v128, y1: v128, y2: v128): v128 {
  return and(own, or(and(x1, y2), and(x2, y1)));
}

/** Each cell's candidates, and after them notes, which lie at a fixed distance from their cell. */
const CELLS = memory.data(3 * <i32>GRID, 16);
/** For each cell: `ifSingle` of it. */
const SINGLE: usize = GRID;
/** For the top cell of a mini-column: the digits that it may hold, and those that stand in it. */
const OFFERED: usize = 2 * GRID;
const STANDING: usize = OFFERED + BELOW;
const BOX: usize = 3 * BELOW;

@inline function surveyMiniColumn(top: usize): v128 {
  const a = v128.load(top), b = v128.load(top, BELOW), c = v128.load(top, 2 * BELOW);
  const singleA = ifSingle(a), singleB = ifSingle(b), singleC = ifSingle(c);
  const standing = or3(singleA, singleB, singleC);
  v128.store(top, singleA, SINGLE);
  v128.store(top, singleB, SINGLE + BELOW);
  v128.store(top, singleC, SINGLE + 2 * BELOW);
  v128.store(top, or3(a, b, c), OFFERED);
  v128.store(top, standing, STANDING);
  return standing;
}

@inline function surveyColumn(top: usize): void {
  const a = surveyMiniColumn(top), b = surveyMiniColumn(top + BOX), c = surveyMiniColumn(top + 2 * BOX);
  v128.store(top, without(v128.load(top, OFFERED), or(b, c)), OFFERED);
  v128.store(top, without(v128.load(top, OFFERED + BOX), or(a, c)), OFFERED + BOX);
  v128.store(top, without(v128.load(top, OFFERED + 2 * BOX), or(a, b)), OFFERED + 2 * BOX);
}

@inline function narrowMiniColumn(top: usize, digits: v128): void {
  const allowed = without(digits, v128.load(top, STANDING));
  v128.store(top, or(and(v128.load(top), allowed), v128.load(top, SINGLE)));
  v128.store(top, or(and(v128.load(top, BELOW), allowed), v128.load(top, SINGLE + BELOW)), BELOW);
  v128.store(top, or(and(v128.load(top, 2 * BELOW), allowed), v128.load(top, SINGLE + 2 * BELOW)), 2 * BELOW);
}

/** Takes the top of a column, and of the two others in its stack. */
@inline function narrowColumn(top: usize, x: usize, y: usize): void {
  const x0 = v128.load(x, OFFERED), x1 = v128.load(x, OFFERED + BOX), x2 = v128.load(x, OFFERED + 2 * BOX);
  const y0 = v128.load(y, OFFERED), y1 = v128.load(y, OFFERED + BOX), y2 = v128.load(y, OFFERED + 2 * BOX);
  narrowMiniColumn(top, supported(v128.load(top, OFFERED), x1, x2, y1, y2));
  narrowMiniColumn(top + BOX, supported(v128.load(top, OFFERED + BOX), x0, x2, y0, y2));
  narrowMiniColumn(top + 2 * BOX, supported(v128.load(top, OFFERED + 2 * BOX), x0, x1, y0, y1));
}

@inline function sweepStack(left: usize): void {
  const middle = left + RIGHT, right = left + 2 * RIGHT;
  surveyColumn(left);
  surveyColumn(middle);
  surveyColumn(right);
  narrowColumn(left, middle, right);
  narrowColumn(middle, left, right);
  narrowColumn(right, left, middle);
}

@inline function keepHidden(digits: v128, hidden: v128): v128 {
  return and(digits, or(hidden, isZero(and(digits, hidden))));
}

@inline function sum3(a: v128, b: v128, c: v128): v128 { return i16x8.add(i16x8.add(a, b), c); }

/** A digit that the rest of the row cannot take, and only one of these cells can, goes there. Gives their sum. */
@inline function narrowMiniRow(at: usize, allowed: v128, elsewhere: v128): v128 {
  let a = and(v128.load(at), allowed), b = and(v128.load(at, RIGHT), allowed), c = and(v128.load(at, 2 * RIGHT), allowed);
  const hidden = without(allowed, or3(elsewhere, and(a, b), and(or(a, b), c)));
  a = keepHidden(a, hidden);
  b = keepHidden(b, hidden);
  c = keepHidden(c, hidden);
  v128.store(at, a);
  v128.store(at, b, RIGHT);
  v128.store(at, c, 2 * RIGHT);
  return sum3(a, b, c);
}

@inline function miniRow(at: usize): v128 {
  return or3(v128.load(at), v128.load(at, RIGHT), v128.load(at, 2 * RIGHT));
}

/** Gives the sum of the band's cells. */
@inline function sweepBand(band: usize): v128 {
  let r0 = miniRow(band), r1 = miniRow(band + 3 * RIGHT), r2 = miniRow(band + 6 * RIGHT);
  let x0 = miniRow(band + BELOW), x1 = miniRow(band + BELOW + 3 * RIGHT), x2 = miniRow(band + BELOW + 6 * RIGHT);
  let y0 = miniRow(band + 2 * BELOW), y1 = miniRow(band + 2 * BELOW + 3 * RIGHT), y2 = miniRow(band + 2 * BELOW + 6 * RIGHT);
  let sum = none();
  for (let row = band; row < band + 3 * BELOW; row += BELOW) {
    const a = supported(r0, x1, x2, y1, y2), b = supported(r1, x0, x2, y0, y2), c = supported(r2, x0, x1, y0, y1);
    sum = i16x8.add(sum, sum3(narrowMiniRow(row, a, or(b, c)), narrowMiniRow(row + 3 * RIGHT, b, or(a, c)), narrowMiniRow(row + 6 * RIGHT, c, or(a, b))));
    r0 = x0; r1 = x1; r2 = x2;
    x0 = y0; x1 = y1; x2 = y2;
    y0 = a; y1 = b; y2 = c;
  }
  return sum;
}

@inline function candidatesOf(digit: v128, lacking: v128): v128 { return or(digit, and(lacking, isZero(digit))); }

function listCandidates(): void {
  for (let stack: usize = 0; stack < BELOW; stack += 3 * RIGHT) {
    const left = v128.load(stack, COLUMN_LACKS), middle = v128.load(stack, COLUMN_LACKS + 16), right = v128.load(stack, COLUMN_LACKS + 32);
    for (let row: usize = 0; row < 9; row++) {
      const at = row * BELOW + stack;
      const shared = and(v128.load(row * 16, ROW_LACKS), v128.load(stack + (row / 3) * 16, BOX_LACKS));
      v128.store(at, candidatesOf(v128.load(at, DIGITS), and(shared, left)), CELLS);
      v128.store(at, candidatesOf(v128.load(at, DIGITS + RIGHT), and(shared, middle)), CELLS + RIGHT);
      v128.store(at, candidatesOf(v128.load(at, DIGITS + 2 * RIGHT), and(shared, right)), CELLS + 2 * RIGHT);
    }
  }
}

/**
 * Sweeps until the lanes are full, or stuck, or dead, and adds the digits found to `DIGITS`.
 * It does not wait for the last lane, which the search finishes sooner.
 */
export function propagateLanes(): void {
  listCandidates();
  // Candidates only go, so the sum of a puzzle's cells falls while it makes progress, down to that of a solution.
  const solvedSum = i16x8.splat(9 * ALL_DIGITS);
  let before = i16x8.splat(-1);
  while (true) {
    for (let stack = CELLS; stack < CELLS + BELOW; stack += 3 * RIGHT) sweepStack(stack);
    let sum = none();
    for (let band = CELLS; band < CELLS + 9 * BELOW; band += 3 * BELOW) sum = i16x8.add(sum, sweepBand(band));
    const atRest = isZero(without(i16x8.sub_sat_u(sum, solvedSum), i16x8.eq(sum, before)));
    if (popcnt(i16x8.bitmask(atRest)) >= LANES - 1) break;
    before = sum;
  }
  for (let at: usize = 0; at < GRID; at += 16) v128.store(at, or(v128.load(at, DIGITS), ifSingle(v128.load(at, CELLS))), DIGITS);
}
