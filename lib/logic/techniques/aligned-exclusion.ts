import type { Decoder, Description } from '../deduction.js';
import { type Candidate, cellOf, digitOf } from '../masks.js';
import { rulesAmong } from '../wording/grounds.js';
import { list } from '../wording/words.js';

export const alignedExclusions: Decoder = {
  technique: ({ details: [size] }) => (size === 2 ? 'aligned_pair_exclusion' : 'aligned_triplet_exclusion'),
  describe(board, { eliminations, details: [size, ...all] }): Description {
    const { cellList, cellName, digitName } = board.words;
    const cells = all.slice(0, size);
    const inCell = (gone: Candidate): string =>
      `the ${digitName(digitOf(gone))} in ${cellName(cellOf(gone))}`;
    return {
      cells: all,
      units: cells.map((cell) => board.geometry.boxAround(cell)),
      linkingRules: cells.flatMap((cell) =>
        rulesAmong(
          board,
          cell,
          all.filter((other) => other !== cell),
        ),
      ),
      digits: eliminations.reduce((digits, gone) => digits | (1 << digitOf(gone)), 0),
      reason: `Try every way to fill ${cellList(cells)}. Each one that uses ${list(eliminations.map(inCell), 'or')} repeats a digit in a unit, or leaves ${cellList(all.slice(size), 'or')} without a candidate.`,
    };
  },
};
