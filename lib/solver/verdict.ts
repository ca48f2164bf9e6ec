import { type Conflict, findConflicts } from '../puzzle/conflicts.js';
import { gridFromText, gridText } from '../puzzle/grid.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import { nameOfCell, type Shape } from '../puzzle/shape.js';
import type { Status } from '../puzzle/status.js';
import type { Method } from './methods.js';

/** What any method gives. */
export interface SearchResult {
  status: Status;
  /** None, one or two. */
  solutions: string[];
  steps: number;
}

/** What a search for some number of solutions gives. */
export interface Counted {
  count: number;
  /** It saw every solution. */
  exhausted: boolean;
  steps: number;
}

/** What a search proved about a puzzle. Grids have a character for each cell. */
export type Conclusion =
  | { status: 'unique'; solution: string }
  | { status: 'multiple'; solution: string; alternative: string; differing: string[] }
  | { status: 'unsolvable' }
  | { status: 'invalid'; conflicts: Conflict[] }
  | { status: 'gave_up'; solution?: string };

export type Verdict = Conclusion & {
  /** The puzzle as it was read, with `.` for a blank. */
  puzzle: string;
  method: Method;
  /** The work done: guesses for `fast`, and digits written for the textbook methods. */
  searchSteps: number;
  /** Only for an f-puzzles puzzle that may have a rule in its prose alone, which the verdict leaves out. */
  warnings?: readonly string[];
};

/** Searches only if the givens break no rule. The verdict's grids are in the puzzle's symbols. */
export function judge(puzzle: Puzzle, method: Method, search: () => SearchResult): Verdict {
  const { shape, givens, symbols, warnings } = puzzle;
  const conflicts = findConflicts(puzzle);
  const result = conflicts.length === 0 ? search() : undefined;
  const written = (solution: string): string =>
    symbols ? gridText(gridFromText(solution), symbols) : solution;
  const found: Conclusion = result
    ? conclusion(result.status, result.solutions.map(written), shape)
    : { status: 'invalid', conflicts };
  // On Node 20, spreading takes longer than the search of an easy puzzle.
  return Object.assign(
    found,
    { puzzle: gridText(givens, symbols), method, searchSteps: result?.steps ?? 0 },
    warnings && { warnings },
  );
}

function conclusion(status: Status, [solution, alternative]: string[], shape: Shape): Conclusion {
  switch (status) {
    case 'unique':
      return { status, solution };
    case 'multiple': {
      const differing = [...solution].flatMap((digit, cell) =>
        digit === alternative[cell] ? [] : nameOfCell(shape, cell),
      );
      return { status, solution, alternative, differing };
    }
    case 'gave_up':
      return solution ? { status, solution } : { status };
    default:
      return { status: 'unsolvable' };
  }
}
