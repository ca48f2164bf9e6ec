// What the kernel exports. It is AssemblyScript; docs/kernel.md explains how it works.

import { fillTables } from './layout';
import { guesses, solvePuzzle } from './search';

fillTables();

/** The caller may use the memory from here on. */
export function freeMemory(): usize {
  return __heap_base;
}

export function latestGuesses(): i32 {
  return guesses;
}

/** Puzzles, solutions and alternatives take 81 bytes each, and a status one. */
export function solveMany(count: i32, budget: i32, puzzles: usize, solutions: usize, alternatives: usize, statuses: usize): void {
  for (let index = 0; index < count; index++) {
    const offset = index * 81;
    store<u8>(statuses + index, solvePuzzle(puzzles + offset, solutions + offset, alternatives + offset, budget));
  }
}
