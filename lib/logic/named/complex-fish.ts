import type { Board } from '../board.js';
import type { Budget } from '../budget.js';
import { CellSet } from '../cell-set.js';
import type { UnratedDeduction } from '../deduction.js';
import type { Geometry } from '../geometry/geometry.js';
import { members } from '../masks.js';
import { describeFinnedFish } from '../wording/fish.js';
import { ascending } from '../wording/words.js';

/** The work of trying one more unit or place. */
const TRY = 10;

/** A candidate that a fish might remove. */
interface Target {
  digit: number;
  cell: number;
}

interface Fish extends Target {
  bases: number[];
  covers: number[];
}

/**
 * A fish whose units may be boxes or further units (franken), or rows and columns at once (mutant). Each base unit
 * needs the digit in a cell of its own. With the digit in the target, what is left of them fits in one unit fewer.
 */
export function complexFish(board: Board, budget: Budget): UnratedDeduction | undefined {
  const { units, firstColumn, firstBox, allDigits } = board.geometry;
  const targets = members(allDigits).flatMap((digit) =>
    CellSet.holding(board, digit)
      .cells()
      .map((cell) => ({ digit, cell }))
      .filter((target) => !canComplete(board, budget, target)),
  );
  const all = [...units.keys()];
  // A franken fish is easier to see than a mutant, so rows and columns are mixed only last.
  const choices = [all.filter((unit) => unit < firstColumn || unit >= firstBox), all.slice(firstColumn), all];
  for (const size of [2, 3, 4]) {
    for (const allowed of choices) {
      for (const target of targets) {
        const fish = budget.left > 0 && fishAgainst(board, budget, target, size, allowed);
        if (fish) return deduce(board, fish);
      }
    }
  }
}

/** Whether the digit can go in the target and in every other row that needs it. If so, no fish applies. */
function canComplete(board: Board, budget: Budget, { digit, cell }: Target): boolean {
  const { geometry } = board;
  const fill = (row: number, taken: number[]): boolean => {
    if (row === geometry.size || !budget.affords(TRY)) return true;
    if (!board.places(row, digit) || row === geometry.unitsOf[cell][0]) return fill(row + 1, taken);
    return board
      .cellsFor(row, digit)
      .some((next) => !taken.some((other) => geometry.sees(next, other)) && fill(row + 1, [...taken, next]));
  };
  return fill(0, [cell]);
}

function fishAgainst(
  board: Board,
  budget: Budget,
  target: Target,
  size: number,
  allowed: number[],
): Fish | undefined {
  const { geometry } = board;
  const { digit, cell } = target;
  const seen = CellSet.seeing(geometry, [cell]);
  const units = allowed.filter((unit) => board.places(unit, digit) && !geometry.unitsOf[cell].includes(unit));
  const places = units.map((unit) => CellSet.of(geometry, board.cellsFor(unit, digit)));

  const extend = (bases: number[], cells: CellSet, from: number): Fish | undefined => {
    if (bases.length === size) {
      const covers = cover(geometry, cells.without(seen).cells(), size - 1);
      return covers && { ...target, bases, covers };
    }
    for (let at = from; at < units.length && budget.affords(TRY * size * size); at++) {
      const found = !places[at].meets(cells) && extend([...bases, units[at]], cells.or(places[at]), at + 1);
      if (found) return found;
    }
  };

  return extend([], CellSet.of(geometry), 0);
}

/** At most `count` units that hold all the cells. */
function cover(geometry: Geometry, cells: number[], count: number): number[] | undefined {
  if (!cells.length) return [];
  if (!count) return undefined;
  for (const unit of geometry.unitsOf[cells[0]]) {
    const outside = cells.filter((cell) => !geometry.unitsOf[cell].includes(unit));
    const others = cover(geometry, outside, count - 1);
    if (others) return [unit, ...others];
  }
}

function mixesLines({ firstColumn, firstBox }: Geometry, units: number[]): boolean {
  return (
    units.some((unit) => unit < firstColumn) && units.some((unit) => unit >= firstColumn && unit < firstBox)
  );
}

/** The last cover is the target's unit that holds most of what is left. The rest are fins. */
function deduce(board: Board, { digit, cell: target, bases, covers: others }: Fish): UnratedDeduction {
  const { geometry, words } = board;
  const cells = bases.flatMap((base) => board.cellsFor(base, digit));
  const outside = (units: number[]): number[] =>
    cells.filter((cell) => !geometry.unitsOf[cell].some((unit) => units.includes(unit)));
  const [covers] = geometry.unitsOf[target]
    .map((unit) => ascending([...others, unit]))
    .sort((one, other) => outside(one).length - outside(other).length);
  const fins = outside(covers);
  const targets = ascending(covers.flatMap((unit) => board.cellsFor(unit, digit))).filter(
    (cell) => !cells.includes(cell) && fins.every((fin) => geometry.sees(cell, fin)),
  );
  return {
    technique: mixesLines(geometry, bases) || mixesLines(geometry, covers) ? 'mutant_fish' : 'franken_fish',
    eliminations: board.candidatesIn(targets, 1 << digit),
    describe: () => describeFinnedFish(words, { digit, bases, covers, cells, fins }),
  };
}
