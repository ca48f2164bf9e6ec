// What the kernel exports. It is AssemblyScript; docs/kernel.md explains how it works.

import { LANES } from './lanes';
import { propagateLanes } from './lanes-propagate';
import { fillNakedSingles, solvedLanes, surveyUnits } from './lanes-singles';
import { readLanes, writeLanes } from './lanes-text';
import { fillTables } from './layout';
import { guesses, solvePuzzle, Status } from './search';
import { copyText } from './text';

fillTables();

/** The caller may use the memory from here on. */
export function freeMemory(): usize {
  return __heap_base;
}

export function latestGuesses(): i32 {
  return guesses;
}

const HEAD_START = memory.data(81, 16);

/** Takes eight puzzles as far as the lanes can, and searches on in those that are left. */
function solveEight(budget: i32, puzzles: usize, solutions: usize, alternatives: usize, statuses: usize): void {
  readLanes(puzzles);
  surveyUnits();
  fillNakedSingles();
  let unsolved = solvedLanes() ^ 255;
  if (unsolved) {
    propagateLanes();
    surveyUnits();
    unsolved = solvedLanes() ^ 255;
  }
  writeLanes(solutions);
  store<u64>(statuses, 0);
  for (; unsolved; unsolved &= unsolved - 1) {
    const lane = ctz(unsolved), offset = lane * 81;
    copyText(solutions + offset, HEAD_START);
    store<u8>(statuses + lane, solvePuzzle(puzzles + offset, HEAD_START, solutions + offset, alternatives + offset, budget));
  }
}

/** Puzzles, solutions and alternatives take 81 bytes each, and a status one. */
export function solveMany(count: i32, budget: i32, puzzles: usize, solutions: usize, alternatives: usize, statuses: usize): void {
  let index = 0;
  for (; index + LANES <= count; index += LANES) {
    const offset = index * 81;
    solveEight(budget, puzzles + offset, solutions + offset, alternatives + offset, statuses + index);
  }
  for (; index < count; index++) {
    const offset = index * 81;
    store<u8>(statuses + index, solvePuzzle(puzzles + offset, puzzles + offset, solutions + offset, alternatives + offset, budget));
  }
}
