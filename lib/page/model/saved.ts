// Progress in the browser's storage, by puzzle. A browser may forbid storage, and the page then works without it.

import type { Puzzle } from '../../puzzle/puzzle.js';
import { addressOf } from './address.js';
import { type Position, startOf } from './position.js';

const KEY = 'sudoku-progress-1';
const MAX_GAMES = 50;

/** The latest last. */
type Games = [address: string, position: Position][];

function readGames(): Games {
  try {
    return [...new Map<string, Position>(JSON.parse(localStorage.getItem(KEY) ?? '[]'))];
  } catch {
    return [];
  }
}

export function savedPosition(puzzle: Puzzle): Position {
  const position = new Map(readGames()).get(addressOf(puzzle));
  const fits = [position?.digits, position?.marks].every((list) => list?.length === puzzle.shape.cells);
  return position && fits ? position : startOf(puzzle);
}

/** False if the browser would not keep it. */
export function savePosition(puzzle: Puzzle, position: Position): boolean {
  const address = addressOf(puzzle);
  const others = readGames().filter(([other]) => other !== address);
  try {
    localStorage.setItem(KEY, JSON.stringify([...others.slice(1 - MAX_GAMES), [address, position]]));
    return true;
  } catch {
    return false;
  }
}

/** The address of the puzzle that was played last. */
export function lastPlayed(): string | undefined {
  return readGames().at(-1)?.[0];
}
