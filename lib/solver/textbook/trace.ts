import { cellName } from '../../puzzle/classic.js';
import { findConflicts } from '../../puzzle/conflicts.js';
import { gridText } from '../../puzzle/grid.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import type { Status } from '../../puzzle/status.js';
import type { Method } from '../methods.js';
import { digitsSeenFrom } from './backtracking.js';
import { isSolved } from './naive.js';
import { Search } from './search.js';

export interface Move {
  move: 'place' | 'undo';
  cell: string;
  digit: number;
}

export type TextbookMethod = Exclude<Method, 'fast'>;

/**
 * The methods' recursion as a loop that can pause, which they would be several times slower for.
 * `backtracking` and `elimination` walk the same tree: one undoes a digit where the other drops a copy.
 */
export function* tracePuzzle(
  puzzle: Puzzle,
  method: TextbookMethod,
  budget: number,
): Generator<Move, Status> {
  if (findConflicts(puzzle).length > 0) return 'invalid';
  const [grid, search] = [puzzle.givens.slice(), new Search(budget)];
  const blanks = [...grid.keys()].filter((cell) => !grid[cell]);
  for (let depth = 0; depth >= 0 && search.status !== 'multiple'; ) {
    if (depth === blanks.length) {
      if (isSolved(grid)) search.found(gridText(grid));
      depth--;
      continue;
    }
    const cell = blanks[depth];
    if (grid[cell]) yield { move: 'undo', cell: cellName(cell), digit: grid[cell] };
    grid[cell] = digitAfter(grid[cell], method === 'naive' ? 0 : digitsSeenFrom(grid, cell));
    if (!grid[cell]) {
      depth--;
      continue;
    }
    if (!search.step()) break;
    yield { move: 'place', cell: cellName(cell), digit: grid[cell] };
    depth++;
  }
  return search.status;
}

/** The next digit that is not in the set, or 0. */
function digitAfter(last: number, excluded: number): number {
  for (let digit = last + 1; digit <= 9; digit++) if (!(excluded & (1 << digit))) return digit;
  return 0;
}
