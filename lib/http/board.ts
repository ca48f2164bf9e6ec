import type { Puzzle } from '../puzzle/puzzle.js';
import type { Verdict } from '../solver/verdict.js';

type Board = (string | number)[][];

/** The givens decide how cells are written, since boards mix types for their blanks: `[5, 3, "."]`, `["5", 0]`. */
function filledBoard(sent: unknown[], { shape, givens, symbols }: Puzzle, solution: string): Board {
  const first = givens.findIndex((digit) => digit !== 0);
  const sample = sent.length === shape.cells && first >= 0 ? sent[first] : sent[0];
  const inNumbers = typeof sample !== 'string' && (first >= 0 || !symbols);
  const inNumerals = sent.some((cell) => /^[12]\d$/.test(String(cell)));
  const written = (cell: number): string | number => {
    // A letter stands for the number that it is in base 36: A is 10, whether the symbols start at 0 or at 1.
    const number = Number.parseInt(solution[cell], 36);
    if (inNumbers) return number;
    return inNumerals ? String(number) : solution[cell];
  };
  return shape.units.slice(0, shape.size).map((row) => row.map(written));
}

/** A caller who sent `board` gets the solution in the same form. */
export function withBoard<Reply extends Verdict>(
  verdict: Reply,
  puzzle: Puzzle,
  board: readonly unknown[] | undefined,
): Reply & { board?: Board } {
  const solution = 'solution' in verdict ? verdict.solution : undefined;
  return board && solution ? { ...verdict, board: filledBoard(board.flat(), puzzle, solution) } : verdict;
}
