import { UNITS, unitsOf } from '../../puzzle/classic.js';
import type { Board } from '../board.js';
import { CellSet, PEER_SETS } from '../cell-set.js';
import type { UnratedDeduction } from '../deduction.js';
import { cellsAt, FIRST_BOX, FIRST_COLUMN, UNIT_SET } from '../masks.js';
import { describeFinnedFish } from '../wording/fish.js';
import { ascending } from '../wording/phrases.js';

const UNIT_CELLS = UNITS.map((cells) => CellSet.of(cells));

const ALL_UNITS = [...UNITS.keys()];
/** A franken fish is easier to see than a mutant, so rows and columns are mixed only last. */
const BASE_UNITS = [
  ALL_UNITS.filter((unit) => unit < FIRST_COLUMN || unit >= FIRST_BOX),
  ALL_UNITS.slice(FIRST_COLUMN),
  ALL_UNITS,
];

interface Fish {
  digit: number;
  target: number;
  bases: number[];
  covers: number[];
}

/**
 * A fish whose units may be boxes (franken), or rows and columns at once (mutant). Each base unit needs the digit
 * in a cell of its own. With the digit in the target, what is left of them fits in one unit fewer.
 */
export function complexFish(board: Board): UnratedDeduction | undefined {
  const targets = [1, 2, 3, 4, 5, 6, 7, 8, 9].flatMap((digit) =>
    CellSet.holding(board, digit)
      .cells()
      .filter((target) => !canComplete(board, digit, UNIT_SET[target]))
      .map((target) => ({ digit, target })),
  );
  for (const size of [2, 3, 4]) {
    for (const allowed of BASE_UNITS) {
      for (const { digit, target } of targets) {
        const fish = fishAgainst(board, digit, target, size, allowed);
        if (fish) return deduce(board, fish);
      }
    }
  }
}

/** Whether the digit can be placed in every row from `row` on, outside the units `taken`. If so, no fish applies. */
function canComplete(board: Board, digit: number, taken: number, row = 0): boolean {
  if (row === FIRST_COLUMN) return true;
  const places = board.places(row, digit);
  if (!places || (taken >> row) & 1) return canComplete(board, digit, taken, row + 1);
  return cellsAt(row, places).some(
    (cell) => !(UNIT_SET[cell] & taken) && canComplete(board, digit, taken | UNIT_SET[cell], row + 1),
  );
}

function fishAgainst(
  board: Board,
  digit: number,
  target: number,
  size: number,
  allowed: number[],
): Fish | undefined {
  const holders = CellSet.holding(board, digit);
  const units = allowed.filter((unit) => board.places(unit, digit) && !unitsOf(target).includes(unit));

  const extend = (bases: number[], cells: CellSet, untried: number[]): Fish | undefined => {
    if (bases.length === size) {
      const covers = cover(cells.without(PEER_SETS[target]).cells(), size - 1);
      return covers && { digit, target, bases, covers };
    }
    for (const [at, unit] of untried.entries()) {
      const more = UNIT_CELLS[unit].and(holders);
      const found = more.meets(cells)
        ? undefined
        : extend([...bases, unit], cells.or(more), untried.slice(at + 1));
      if (found) return found;
    }
  };

  return extend([], new CellSet(), units);
}

/** At most `count` units that hold all the cells. */
function cover(cells: number[], count: number): number[] | undefined {
  if (!cells.length) return [];
  if (!count) return undefined;
  for (const unit of unitsOf(cells[0])) {
    const others = cover(
      cells.filter((cell) => !((UNIT_SET[cell] >> unit) & 1)),
      count - 1,
    );
    if (others) return [unit, ...others];
  }
}

function mixesLines(units: number[]): boolean {
  return (
    units.some((unit) => unit < FIRST_COLUMN) &&
    units.some((unit) => unit >= FIRST_COLUMN && unit < FIRST_BOX)
  );
}

/** The last cover is the target's unit that holds most of what is left. The rest are fins. */
function deduce(board: Board, { digit, target, bases, covers: others }: Fish): UnratedDeduction {
  const cells = bases.flatMap((base) => cellsAt(base, board.places(base, digit)));
  const outside = (units: number[]): number[] =>
    cells.filter((cell) => !unitsOf(cell).some((unit) => units.includes(unit)));
  const [covers] = unitsOf(target)
    .map((unit) => ascending([...others, unit]))
    .sort((one, other) => outside(one).length - outside(other).length);
  const fins = outside(covers);
  const covered = covers
    .reduce((all, unit) => all.or(UNIT_CELLS[unit]), new CellSet())
    .without(CellSet.of(cells));
  const targets = fins.length ? covered.and(CellSet.seeing(fins)) : covered;
  return {
    technique: mixesLines(bases) || mixesLines(covers) ? 'mutant_fish' : 'franken_fish',
    eliminations: board.candidatesIn(targets.cells(), 1 << digit),
    describe: () => describeFinnedFish({ digit, bases, covers, cells, fins }),
  };
}
