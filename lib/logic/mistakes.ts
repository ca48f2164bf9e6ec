import type { Grid } from '../puzzle/grid.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import { Board } from './board.js';
import type { Words } from './wording/words.js';

/** What a player has written. */
export interface Position {
  entries: Grid;
  /** A set of digits for each cell. */
  marks: Uint32Array;
}

export interface Mistake {
  kind: 'wrong_digit' | 'changed_given' | 'missing_candidate';
  cell: string;
  /** The digit that the player entered or, for `missing_candidate`, the one that the marks lack. */
  digit: number;
  text: string;
}

/** The player's mistakes, wrong digits first, and the board with all of them undone. */
export function reviewPosition(
  puzzle: Puzzle,
  solution: Grid,
  { entries, marks }: Position,
): { board: Board; mistakes: Mistake[] } {
  const { givens } = puzzle;
  const board = new Board(puzzle);
  const mistakes: Mistake[] = [];
  entries.forEach((digit, cell) => {
    if (!digit || digit === givens[cell]) return;
    if (digit === solution[cell]) board.place(cell, digit);
    else mistakes.push(wrongEntry(board.words, cell, digit, givens[cell]));
  });
  for (let cell = 0; cell < givens.length; cell++) {
    if (givens[cell] || entries[cell] || !marks[cell]) continue;
    const truth = 1 << solution[cell];
    if (!(marks[cell] & truth)) mistakes.push(missingCandidate(board.words, cell, solution[cell]));
    board.eliminateAll(cell, ~marks[cell] & ~truth);
  }
  return { board, mistakes };
}

function wrongEntry({ cellName, digitName }: Words, at: number, digit: number, given: number): Mistake {
  const [cell, name] = [cellName(at), digitName(digit)];
  return given
    ? {
        kind: 'changed_given',
        cell,
        digit,
        text: `${cell} is a given ${digitName(given)}, and cannot be changed to ${name}.`,
      }
    : { kind: 'wrong_digit', cell, digit, text: `${cell} is not ${name}.` };
}

function missingCandidate({ cellName, digitName }: Words, at: number, digit: number): Mistake {
  const cell = cellName(at);
  return {
    kind: 'missing_candidate',
    cell,
    digit,
    text: `The pencil marks of ${cell} must still include ${digitName(digit)}.`,
  };
}
