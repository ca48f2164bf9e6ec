import type { Grid } from '../puzzle/grid.js';
import type { Board } from './board.js';
import { count } from './masks.js';
import type { Step } from './step.js';
import { whereNudge } from './wording/nudges.js';

/** Fills the blank that has the fewest candidates from the solution, and says that this is what it did. */
export function takeLastResort(board: Board, solution: Grid): Step {
  const { geometry, words } = board;
  let chosen = board.grid.indexOf(0);
  for (let cell = chosen; cell < solution.length; cell++) {
    if (!board.grid[cell] && count(board.candidates[cell]) < count(board.candidates[chosen])) chosen = cell;
  }
  const cell = words.cellName(chosen);
  const digit = solution[chosen];
  const box = geometry.boxAround(chosen);
  const text = `No logical step was found within the limits of this search. Trial and error shows that ${cell} is ${words.digitName(digit)}.`;
  board.place(chosen, digit);
  return {
    technique: 'trial_and_error',
    rating: null,
    placements: [{ cell, digit }],
    eliminations: [],
    cells: [cell],
    units: [words.unitName(box)],
    digits: [digit],
    rules: [],
    text,
    nudges: [
      whereNudge(words, [box]),
      'No logical step was found. Try each candidate of the cell there that has the fewest.',
      text,
    ],
    links: [],
  };
}
