import { CELLS, cellName } from '../puzzle/classic.js';
import type { Grid } from '../puzzle/grid.js';
import { Board } from './board.js';
import { members } from './masks.js';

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
  givens: Grid,
  solution: Grid,
  { entries, marks }: Position,
): { board: Board; mistakes: Mistake[] } {
  const board = new Board().load(givens);
  const mistakes: Mistake[] = [];
  entries.forEach((digit, cell) => {
    if (!digit || digit === givens[cell]) return;
    if (digit === solution[cell]) board.place(cell, digit);
    else mistakes.push(wrongEntry(cellName(cell), digit, givens[cell]));
  });
  for (let cell = 0; cell < CELLS; cell++) {
    if (givens[cell] || entries[cell] || !marks[cell]) continue;
    const truth = 1 << solution[cell];
    if (!(marks[cell] & truth)) mistakes.push(missingCandidate(cellName(cell), solution[cell]));
    for (const digit of members(board.candidates[cell] & ~marks[cell] & ~truth)) board.eliminate(cell, digit);
  }
  return { board, mistakes };
}

function wrongEntry(cell: string, digit: number, given: number): Mistake {
  return given
    ? {
        kind: 'changed_given',
        cell,
        digit,
        text: `${cell} is a given ${given}, and cannot be changed to ${digit}.`,
      }
    : { kind: 'wrong_digit', cell, digit, text: `${cell} is not ${digit}.` };
}

function missingCandidate(cell: string, digit: number): Mistake {
  return {
    kind: 'missing_candidate',
    cell,
    digit,
    text: `The pencil marks of ${cell} must still include ${digit}.`,
  };
}
