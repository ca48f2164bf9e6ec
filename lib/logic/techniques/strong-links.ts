import { CellSet } from '../cell-set.js';
import type { Decoder, Description } from '../deduction.js';
import { cellsAt, commonUnits, FIRST_BOX, FIRST_COLUMN } from '../masks.js';
import type { Technique } from '../step.js';
import { chainText, describeLinks, inferencesAlong, LOOP_CLOSES } from '../wording/links.js';
import { unitList, whereaboutsList } from '../wording/phrases.js';

/** All of a digit's places in a unit, as two ends: if it is not in `from`, it is in `to`. */
interface StrongLink {
  unit: number;
  from: number[];
  to: number[];
}

const NAMES = ['two_strong_links', 'three_strong_links', 'four_strong_links'] as const;

function pathOf(details: number[]): StrongLink[] {
  const path: StrongLink[] = [];
  for (let at = 1; at < details.length; at += 3) {
    const [unit, from, to] = details.slice(at, at + 3);
    path.push({ unit, from: cellsAt(unit, from), to: cellsAt(unit, to) });
  }
  return path;
}

export const strongLinks: Decoder = {
  technique({ details }): Technique {
    const path = pathOf(details);
    const inPlainLines = path.every(
      ({ unit, from, to }) => unit < FIRST_BOX && from.length + to.length === 2,
    );
    if (path.length > 2 || !inPlainLines) return NAMES[path.length - 2];
    const rows = path.filter(({ unit }) => unit < FIRST_COLUMN);
    return rows.length === 1 ? 'two_string_kite' : 'skyscraper';
  },

  describe(board, { details }): Description {
    const [digit] = details;
    const path = pathOf(details);
    const statements = path.flatMap(({ from, to }) => [
      { cells: from, digit, holds: false },
      { cells: to, digit, holds: true },
    ]);
    const inferences = inferencesAlong(statements);
    const units = path.map((link) => link.unit);
    for (const [at, unit] of units.entries()) inferences[at * 2 + 1].unit = unit;

    // The digit is in one of the loose ends and, if they close a ring, on one side of every joint.
    const looseEnds = [...path[0].from, ...path[path.length - 1].to];
    const ring = commonUnits(looseEnds).length > 0;
    const joints = ring ? path.slice(1).map(({ from }, at) => [...path[at].to, ...from]) : [];
    const certain = whereaboutsList(
      [looseEnds, ...joints]
        .filter((cells) => CellSet.seeing(cells).meets(CellSet.holding(board, digit)))
        .map((cells) => ({ digit, cells })),
    );
    const outcome = ring ? `${LOOP_CLOSES} Either way ${certain}.` : `That means ${certain}.`;
    return {
      ...describeLinks(board, inferences),
      units,
      reason: `Follow the digit ${digit} through ${unitList(units)}. ${chainText(statements)} ${outcome}`,
    };
  },
};
