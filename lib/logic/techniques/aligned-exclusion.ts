import { cellName } from '../../puzzle/classic.js';
import type { Decoder, Description } from '../deduction.js';
import { type Candidate, cellOf, digitOf } from '../masks.js';
import { boxAround, cellList, list } from '../wording/phrases.js';

export const alignedExclusions: Decoder = {
  technique: ({ details: [size] }) => (size === 2 ? 'aligned_pair_exclusion' : 'aligned_triplet_exclusion'),
  describe(_board, { eliminations, details: [size, ...all] }): Description {
    const cells = all.slice(0, size);
    const inCell = (gone: Candidate): string => `the ${digitOf(gone)} in ${cellName(cellOf(gone))}`;
    return {
      cells: all,
      units: cells.map(boxAround),
      digits: eliminations.reduce((digits, gone) => digits | (1 << digitOf(gone)), 0),
      reason: `Try every way to fill ${cellList(cells)}. Each one that uses ${list(eliminations.map(inCell), 'or')} repeats a digit in a unit, or leaves ${cellList(all.slice(size), 'or')} without a candidate.`,
    };
  },
};
