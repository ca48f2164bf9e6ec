import type { Board } from '../board.js';
import { CellSet } from '../cell-set.js';
import type { UnratedDeduction } from '../deduction.js';
import { cellsAt, FIRST_COLUMN, members, SIZE } from '../masks.js';
import { describeFinnedFish } from '../wording/fish.js';
import { boxAround } from '../wording/phrases.js';

type Size = 2 | 3 | 4;

const NAMES = { 2: 'x_wing', 3: 'swordfish', 4: 'jellyfish' } as const;
const ALL_LINES = 0b1_1111_1111;
/** The fins and a cell that they see share a box, so the fins lie in at most two crossing lines. */
const MOST_FIN_LINES = 2;

interface Fish {
  digit: number;
  /** The first row or the first column, whichever kind the base lines are. */
  first: number;
  bases: number[];
  /** The places of a base line that lie in the crossing lines. */
  covered: number;
}

/** A fish but for a few more places in one box, the fins. What sees the fins and would go with the fish, goes. */
export function finnedFish(board: Board, size: Size): UnratedDeduction | undefined {
  const choices = subsetsOf(ALL_LINES, size).map(members);
  for (let digit = 1; digit <= 9; digit++) {
    for (const first of [0, FIRST_COLUMN]) {
      for (const lines of choices) {
        if (lines.some((line) => SIZE[board.places(first + line, digit)] < 2)) continue;
        const bases = lines.map((line) => first + line);
        const places = bases.reduce((all, base) => all | board.places(base, digit), 0);
        if (SIZE[places] <= size || SIZE[places] > size + MOST_FIN_LINES) continue;
        for (const covered of subsetsOf(places, size)) {
          const found = deduce(board, { digit, first, bases, covered });
          if (found) return found;
        }
      }
    }
  }
}

function subsetsOf(set: number, size: number): number[] {
  const subsets: number[] = [];
  for (let subset = set; subset; subset = (subset - 1) & set) if (SIZE[subset] === size) subsets.push(subset);
  return subsets.reverse();
}

function deduce(board: Board, { digit, first, bases, covered }: Fish): UnratedDeduction | undefined {
  const cellsOf = (lines: number[], among: number): number[] =>
    lines.flatMap((line) => cellsAt(line, board.places(line, digit) & among));
  const fins = cellsOf(bases, ~covered);
  const box = boxAround(fins[0]);
  if (fins.some((fin) => boxAround(fin) !== box)) return undefined;
  const fewestInBody = Math.min(...bases.map((base) => SIZE[board.places(base, digit) & covered]));
  const covers = members(covered).map((place) => FIRST_COLUMN - first + place);
  const body = cellsOf(bases, covered);
  const targets = CellSet.of(cellsOf(covers, ALL_LINES)).without(CellSet.of(body)).and(CellSet.seeing(fins));
  const eliminations = board.candidatesIn(targets.cells(), 1 << digit);
  if (!eliminations.length || !fewestInBody) return undefined;
  return {
    technique: `${fewestInBody > 1 ? 'finned' : 'sashimi'}_${NAMES[bases.length as Size]}`,
    eliminations,
    describe: () => describeFinnedFish({ digit, bases, covers, cells: [...body, ...fins], fins }),
  };
}
