import type { Decoder, Description } from '../deduction.js';
import type { Geometry } from '../geometry/geometry.js';
import type { Technique } from '../step.js';
import { chainText, describeLinks, inferencesAlong, LOOP_CLOSES } from '../wording/links.js';

/** All of a digit's places in a unit, as two ends: if it is not in `from`, it is in `to`. */
interface StrongLink {
  unit: number;
  from: number[];
  to: number[];
}

const NAMES = ['two_strong_links', 'three_strong_links', 'four_strong_links'] as const;

function pathOf(geometry: Geometry, details: number[]): StrongLink[] {
  const path: StrongLink[] = [];
  for (let at = 1; at < details.length; at += 3) {
    const [unit, from, to] = details.slice(at, at + 3);
    path.push({ unit, from: geometry.cellsAt(unit, from), to: geometry.cellsAt(unit, to) });
  }
  return path;
}

export const strongLinks: Decoder = {
  technique({ details }, geometry): Technique {
    const path = pathOf(geometry, details);
    const inPlainLines = path.every(
      ({ unit, from, to }) => unit < geometry.firstBox && from.length + to.length === 2,
    );
    if (path.length > 2 || !inPlainLines) return NAMES[path.length - 2];
    const rows = path.filter(({ unit }) => unit < geometry.firstColumn);
    return rows.length === 1 ? 'two_string_kite' : 'skyscraper';
  },

  describe(board, { details }): Description {
    const { geometry, words } = board;
    const [digit] = details;
    const path = pathOf(geometry, details);
    const statements = path.flatMap(({ from, to }) => [
      { cells: from, digit, holds: false },
      { cells: to, digit, holds: true },
    ]);
    const inferences = inferencesAlong(statements);
    const units = path.map((link) => link.unit);
    for (const [at, unit] of units.entries()) inferences[at * 2 + 1].unit = unit;

    // The digit is in one of the loose ends and, if they close a ring, on one side of every joint.
    const looseEnds = [...path[0].from, ...path[path.length - 1].to];
    const ring = geometry.commonUnits(looseEnds).length > 0;
    const joints = ring ? path.slice(1).map(({ from }, at) => [...path[at].to, ...from]) : [];
    const certain = words.whereaboutsList(
      [looseEnds, ...joints]
        .filter((cells) =>
          board.candidates.some(
            (_, other) => board.has(other, digit) && cells.every((cell) => geometry.sees(cell, other)),
          ),
        )
        .map((cells) => ({ digit, cells })),
    );
    const outcome = ring ? `${LOOP_CLOSES} Either way ${certain}.` : `That means ${certain}.`;
    return {
      ...describeLinks(board, inferences),
      units,
      reason: `Follow the digit ${words.digitName(digit)} through ${words.unitList(units)}. ${chainText(words, statements)} ${outcome}`,
    };
  },
};
