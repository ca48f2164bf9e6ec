import type { Decoder, Description } from '../deduction.js';
import { digitOf, setOf } from '../masks.js';
import type { Technique } from '../step.js';
import { ruleBetween } from '../wording/grounds.js';
import { ascending, list } from '../wording/words.js';

/** Whichever digit a cell takes, or whichever place a digit takes in a unit, the same candidates go. */
export const commonRivals: Decoder = {
  technique({ eliminations, details: [constraint] }, geometry): Technique {
    const subject = geometry.subjectOf(constraint);
    if (!subject) return 'forcing_cell';
    return digitOf(eliminations[0]) === subject[1] ? 'intersection' : 'forcing_places';
  },

  describe(board, { eliminations, details: [constraint] }): Description {
    const { geometry, words, candidates } = board;
    const subject = geometry.subjectOf(constraint);
    const cells = subject ? board.cellsFor(...subject) : [constraint];
    const digits = subject ? 1 << subject[1] : candidates[constraint];
    const cases = board.candidatesIn(cells, digits);
    const rules = ascending(
      cases.flatMap((one) => eliminations.flatMap((gone) => ruleBetween(board, one, gone) ?? [])),
    );
    const opening = subject
      ? words.confined([subject[0]], digits, words.cellList(cells, 'or'))
      : `The cell ${words.cellName(constraint)} is ${words.digitList(digits, 'or')}`;
    const gone = setOf(eliminations.map(digitOf));
    const under = rules.length > 0 ? `, under ${list(rules.map(words.ruleName))}` : '';
    const effect =
      subject && gone === digits
        ? `No cell that sees ${cells.length > 2 ? 'all' : 'both'} of them can hold it${under}.`
        : `${cases.length > 2 ? 'None' : 'Neither'} of those goes with ${words.candidateGroups(eliminations, 'in', 'or').join(', or with ')}${under}.`;
    return {
      cells,
      units: [subject?.[0] ?? geometry.boxAround(constraint)],
      digits,
      rules,
      reason: `${opening}. ${effect}`,
    };
  },
};
