import { UNITS, unitName } from '../../../puzzle/classic.js';
import type { Board } from '../../board.js';
import type { UnratedDeduction } from '../../deduction.js';
import { type Candidate, cellsAt, FIRST_BOX, placeIn, SIZE } from '../../masks.js';
import { boxAround, cellList, digitList } from '../../wording/phrases.js';
import { digitsAt } from './sets.js';

/** Some blanks of a unit, and their candidates. */
interface Part {
  unit: number;
  cells: number[];
  digits: number;
}

const THIRDS = [0o007, 0o070, 0o700];

/**
 * Cells where a line crosses a box, more in the rest of the line and more in the rest of the box. If no digit
 * can be used twice and there are as many digits as cells, each is used once: the line's in the line, and
 * the box's in the box.
 */
export function sueDeCoq(board: Board): UnratedDeduction | undefined {
  let best: UnratedDeduction | undefined;
  let fewestCells = Infinity;
  for (const core of cores(board)) {
    const box = boxAround(core.cells[0]);
    const crossing = UNITS[core.unit].filter((cell) => boxAround(cell) === box);
    const inBox = arms(board, box, crossing, core);
    for (const line of arms(board, core.unit, crossing, core)) {
      for (const arm of inBox) {
        const cells = core.cells.length + line.cells.length + arm.cells.length;
        // A digit that the core lacks may be used once in each arm.
        const uses = SIZE[core.digits | line.digits] + SIZE[arm.digits & ~core.digits];
        if (cells >= fewestCells || uses !== cells || line.digits & arm.digits & core.digits) continue;
        const found = deduce(board, core, line, arm);
        if (found) [best, fewestCells] = [found, cells];
      }
    }
  }
  return best;
}

function partsOf(board: Board, unit: number, among: number): Part[] {
  const parts: Part[] = [];
  const open = board.open[unit] & among;
  for (let places = open; places; places = (places - 1) & open)
    parts.push({ unit, cells: cellsAt(unit, places), digits: digitsAt(board, unit, places) });
  return parts;
}

/** Two or three cells of a line within one box, with at least two digits more than cells. */
function cores(board: Board): Part[] {
  return Array.from({ length: FIRST_BOX }, (_, line) => line)
    .flatMap((line) => THIRDS.flatMap((third) => partsOf(board, line, third)))
    .filter(({ cells, digits }) => cells.length > 1 && SIZE[digits] >= cells.length + 2);
}

/** Cells of the unit outside the crossing that must take at least one of the core's digits. */
function arms(board: Board, unit: number, crossing: number[], core: Part): Part[] {
  const outside = crossing.reduce((places, cell) => places & ~placeIn(unit, cell), -1);
  return partsOf(board, unit, outside).filter(
    ({ cells, digits }) => SIZE[digits & ~core.digits] < cells.length,
  );
}

function deduce(board: Board, core: Part, line: Part, box: Part): UnratedDeduction | undefined {
  const lockedIn = (arm: Part, other: Part): number => arm.digits | (core.digits & ~other.digits);
  const cleared = (arm: Part, other: Part): Candidate[] => {
    const rest = UNITS[arm.unit].filter((cell) => !core.cells.includes(cell) && !arm.cells.includes(cell));
    return board.candidatesIn(rest, lockedIn(arm, other));
  };
  const eliminations = [...cleared(line, box), ...cleared(box, line)];
  if (!eliminations.length) return undefined;
  const cells = [...core.cells, ...line.cells, ...box.cells];
  const adds = ({ unit, cells, digits }: Part): string =>
    `In ${unitName(unit)}, add ${cellList(cells)}, with the digits ${digitList(digits)}.`;
  return {
    technique: 'sue_de_coq',
    eliminations,
    describe: () => ({
      cells,
      units: [line.unit, box.unit],
      digits: core.digits,
      reason: `Where ${unitName(line.unit)} crosses ${unitName(box.unit)}, the cells ${cellList(core.cells)} can hold only ${digitList(core.digits)}. ${adds(line)} ${adds(box)} No digit can repeat within a unit, so it takes all of them to fill these ${cells.length} cells. That uses up the digits ${digitList(lockedIn(line, box))} in ${unitName(line.unit)}, and the digits ${digitList(lockedIn(box, line))} in ${unitName(box.unit)}.`,
    }),
  };
}
