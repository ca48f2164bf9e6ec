import { cellName, unitName } from '../../puzzle/classic.js';
import type { Board } from '../board.js';
import type { Decoder, Description } from '../deduction.js';
import { PatternKind } from '../kernel/codes.js';
import { cellOf, cellsAt, digitOf, FIRST_BOX, FIRST_COLUMN, members, SIZE } from '../masks.js';
import type { Technique } from '../step.js';
import { cellList, confined, digitList, unitList } from '../wording/phrases.js';

const SUBSETS = ['pair', 'triple', 'quad'] as const;
const FISH = ['x_wing', 'swordfish', 'jellyfish'] as const;

/** kernel/techniques/patterns.ts says what the three fields are. */
function unpack(pattern: number): [PatternKind, number, number, number] {
  return [pattern >>> 30, (pattern >> 20) & 1023, (pattern >> 10) & 1023, pattern & 1023];
}

function intersection(board: Board, base: number, cover: number, digit: number): Description {
  return {
    cells: cellsAt(base, board.places(base, digit)),
    units: [base],
    moreUnits: [cover],
    digits: 1 << digit,
    reason: `${confined([base], 1 << digit, unitName(cover))}, which rules it out of the rest of ${unitName(cover)}.`,
  };
}

function naked(_board: Board, unit: number, places: number, digits: number): Description {
  const cells = cellsAt(unit, places);
  const reason = `The cells ${cellList(cells)} can hold only ${digitList(digits)}, so they use those digits up in ${unitName(unit)}.`;
  return { cells, units: [unit], digits, reason };
}

function hidden(_board: Board, unit: number, places: number, digits: number): Description {
  const cells = cellsAt(unit, places);
  const reason = `${confined([unit], digits, cellList(cells))}, so they fill those cells.`;
  return { cells, units: [unit], digits, reason };
}

function fish(board: Board, digitAndDirection: number, lines: number, places: number): Description {
  const first = digitAndDirection > 9 ? FIRST_COLUMN : 0;
  const digit = digitAndDirection - first;
  const bases = members(lines).map((line) => first + line);
  const covers = members(places).map((place) => FIRST_COLUMN - first + place);
  return {
    cells: bases.flatMap((unit) => cellsAt(unit, board.places(unit, digit))),
    units: bases,
    moreUnits: covers,
    digits: 1 << digit,
    reason: `${confined(bases, 1 << digit, unitList(covers))}. Each of these gets its ${digit} there, and can have no other.`,
  };
}

const DESCRIBERS = {
  [PatternKind.Intersection]: intersection,
  [PatternKind.Naked]: naked,
  [PatternKind.Hidden]: hidden,
  [PatternKind.Fish]: fish,
};

export function describePattern(board: Board, pattern: number): Description {
  const [kind, ...fields] = unpack(pattern);
  return DESCRIBERS[kind](board, ...fields);
}

/** Intersections, subsets and fish. */
export const patterns: Decoder = {
  technique({ details }): Technique {
    const [kind, unit, things] = unpack(details[0]);
    if (kind === PatternKind.Intersection) return unit >= FIRST_BOX ? 'pointing' : 'claiming';
    if (kind === PatternKind.Fish) return FISH[SIZE[things] - 2];
    return `${kind === PatternKind.Naked ? 'naked' : 'hidden'}_${SUBSETS[SIZE[things] - 2]}`;
  },
  describe: (board, { details }) => describePattern(board, details[0]),
};

export const directPointings: Decoder = {
  technique: () => 'direct_pointing',
  describe(board, { placement = 0, details: [pattern, box] }): Description {
    const { units, reason, ...rest } = describePattern(board, pattern);
    const single = `In ${unitName(box)}, that leaves it only ${cellName(cellOf(placement))}.`;
    return { ...rest, units: [...units, box], reason: `${reason} ${single}` };
  },
};

export const directHiddenSubsets: Decoder = {
  technique: ({ details }) =>
    SIZE[unpack(details[0])[2]] === 2 ? 'direct_hidden_pair' : 'direct_hidden_triple',
  describe(board, { placement = 0, details: [pattern] }): Description {
    const { reason, ...rest } = describePattern(board, pattern);
    const single = `That leaves only ${cellName(cellOf(placement))} for the ${digitOf(placement)}.`;
    return { ...rest, reason: `${reason} ${single}` };
  },
};
