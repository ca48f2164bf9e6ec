import type { Board } from '../board.js';
import type { Budget } from '../budget.js';
import type { UnratedDeduction } from '../deduction.js';
import { count, lowest, members, setOf } from '../masks.js';
import { describeFinnedFish } from '../wording/fish.js';
import { subsetsOf } from './subsets.js';

type Size = 2 | 3 | 4;

const NAMES = { 2: 'x_wing', 3: 'swordfish', 4: 'jellyfish' } as const;
/** The work of listing one choice of lines. */
const TRY = 5;

interface Fish {
  digit: number;
  /** The first row or the first column, whichever kind the base lines are. */
  first: number;
  bases: number[];
  /** The places of a base line that lie in the crossing lines. */
  covered: number;
}

/** A fish but for a few more places in one box, the fins. What sees the fins and would go with the fish, goes. */
export function finnedFish(board: Board, budget: Budget, size: Size): UnratedDeduction | undefined {
  const { firstColumn, shape } = board.geometry;
  // The fins and a cell that they see share a box, which leaves the fins all its crossing lines but one.
  const mostPlaces = size + Math.max(...shape.box) - 1;
  const choose = (set: number): number[] => {
    const subsets = subsetsOf(set, size);
    budget.spend(subsets.length * TRY);
    return subsets.filter((subset) => count(subset) === size).reverse();
  };
  for (let digit = 1; digit <= shape.size; digit++) {
    for (const first of [0, firstColumn]) {
      const placesIn = (line: number): number => board.places(first + line, digit);
      const usable = [...Array(shape.size).keys()].filter(
        (line) => count(placesIn(line)) >= 2 && count(placesIn(line)) <= mostPlaces,
      );
      for (const lines of choose(setOf(usable)).map(members)) {
        const places = lines.reduce((all, line) => all | placesIn(line), 0);
        if (count(places) <= size || count(places) > mostPlaces) continue;
        const bases = lines.map((line) => first + line);
        for (const covered of choose(places)) {
          if (!budget.affords(TRY)) return undefined;
          const fish = { digit, first, bases, covered };
          const found = hasFinsInOneBox(board, fish) && deduce(board, fish);
          if (found) return found;
        }
      }
    }
  }
}

function hasFinsInOneBox(board: Board, { digit, bases, covered }: Fish): boolean {
  const { geometry } = board;
  let box: number | undefined;
  for (const base of bases) {
    for (let rest = board.places(base, digit) & ~covered; rest; rest &= rest - 1) {
      const own = geometry.boxAround(geometry.units[base].cells[lowest(rest)]);
      box ??= own;
      if (own !== box) return false;
    }
  }
  return true;
}

function deduce(board: Board, { digit, first, bases, covered }: Fish): UnratedDeduction | undefined {
  const { geometry, words } = board;
  const cellsOf = (lines: number[], among: number): number[] =>
    lines.flatMap((line) => geometry.cellsAt(line, board.places(line, digit) & among));
  const fins = cellsOf(bases, ~covered);
  const fewestInBody = Math.min(...bases.map((base) => count(board.places(base, digit) & covered)));
  const covers = members(covered).map((place) => geometry.firstColumn - first + place);
  const body = cellsOf(bases, covered);
  const targets = cellsOf(covers, -1).filter(
    (cell) => !body.includes(cell) && fins.every((fin) => geometry.sees(cell, fin)),
  );
  const eliminations = board.candidatesIn(targets, 1 << digit);
  if (!eliminations.length || !fewestInBody) return undefined;
  return {
    technique: `${fewestInBody > 1 ? 'finned' : 'sashimi'}_${NAMES[bases.length as Size]}`,
    eliminations,
    describe: () => describeFinnedFish(words, { digit, bases, covers, cells: [...body, ...fins], fins }),
  };
}
