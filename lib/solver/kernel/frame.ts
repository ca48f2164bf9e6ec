// A frame is the state of the search at one depth. Digits count from 0 here.
//
//   byte   0    nine sets: the cells where each digit may go, or stands
//        144    nine sets: the cells where each digit stands
//        288    the solved cells
//        304    the digit that the latest guess was about
//        308    the constraint that it was about, in a weighted search

import { cellAt, peersAt } from './layout';
import { or, without } from './vectors';

const PLACED: usize = 144;
const SOLVED: usize = 288;
const LATEST_DIGIT: usize = 304;
const CONSTRAINT: usize = 308;
export const FRAME: usize = 320;

/** Every guess solves a cell, so no input can take the search deeper than 81 frames. */
export const ROOT = memory.data(82 * <i32>FRAME, 64);

@inline export function candidates(frame: usize, digit: i32): v128 { return v128.load(frame + (digit << 4)); }
@inline export function placed(frame: usize, digit: i32): v128 { return v128.load(frame + (digit << 4), PLACED); }
@inline export function solved(frame: usize): v128 { return v128.load(frame, SOLVED); }
@inline export function latestDigit(frame: usize): u32 { return load<u32>(frame, LATEST_DIGIT); }
@inline export function constraint(frame: usize): i32 { return load<i32>(frame, CONSTRAINT); }

@inline export function setCandidates(frame: usize, digit: i32, cells: v128): void { v128.store(frame + (digit << 4), cells); }
@inline export function setPlaced(frame: usize, digit: i32, cells: v128): void { v128.store(frame + (digit << 4), cells, PLACED); }
@inline export function setSolved(frame: usize, cells: v128): void { v128.store(frame, cells, SOLVED); }
@inline export function setLatestDigit(frame: usize, digit: i32): void { store<i32>(frame, digit, LATEST_DIGIT); }
@inline export function setConstraint(frame: usize, id: i32): void { store<i32>(frame, id, CONSTRAINT); }

/** Other digits lose the cell in `propagate`. */
@inline export function place(frame: usize, digit: i32, position: i32): void {
  setCandidates(frame, digit, without(candidates(frame, digit), peersAt(position)));
  setPlaced(frame, digit, or(placed(frame, digit), cellAt(position)));
  setSolved(frame, or(solved(frame), cellAt(position)));
  setLatestDigit(frame, digit);
}

@inline export function eliminate(frame: usize, digit: i32, position: i32): void {
  setCandidates(frame, digit, without(candidates(frame, digit), cellAt(position)));
  setLatestDigit(frame, digit);
}

@inline function copyThree(from: usize): void {
  v128.store(from, v128.load(from), FRAME);
  v128.store(from, v128.load(from, 16), FRAME + 16);
  v128.store(from, v128.load(from, 32), FRAME + 32);
}

/** Written out, because `memory.copy` leaves WebAssembly for a call into the runtime. */
@inline export function copyToNext(frame: usize): void {
  copyThree(frame);
  copyThree(frame + 48);
  copyThree(frame + 96);
  copyThree(frame + 144);
  copyThree(frame + 192);
  copyThree(frame + 240);
  setSolved(frame + FRAME, solved(frame));
}
