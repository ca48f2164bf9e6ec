import { cellName, unitName } from '../puzzle/classic.js';
import type { Board } from './board.js';
import type { RawStep } from './kernel.js';
import { type Candidate, cellOf, digitOf } from './masks.js';
import type { CellDigit, Link, Step, Technique } from './step.js';
import { nudges } from './wording/nudges.js';
import { ascending, conclusion } from './wording/phrases.js';

/** A step as the techniques find it: numbers only, with the words left until someone asks. */
export interface Deduction {
  technique: Technique;
  /** The rating times ten, so that sums are exact. */
  tenths: number;
  placement?: Candidate;
  eliminations?: Candidate[];
  /** Valid only until the board changes. */
  describe(): Description;
}

/** A deduction that is yet to be rated. */
export type UnratedDeduction = Omit<Deduction, 'tenths'> & { eliminations: Candidate[] };

export interface Description {
  cells: number[];
  /** Where the first nudge tells a player to look. */
  units: number[];
  /** Other units that the reasoning rests on. */
  moreUnits?: number[];
  /** The set of digits that the second nudge names; empty where that would be the answer. */
  digits: number;
  /** Whole sentences that lead up to the conclusion, which is added to them. */
  reason: string;
  links?: Link[];
}

/** How to read what one of the kernel's searches finds. */
export interface Decoder {
  technique(raw: RawStep): Technique;
  describe(board: Board, raw: RawStep): Description;
}

export function toDeduction(board: Board, decoder: Decoder, raw: RawStep): Deduction {
  const { tenths, placement, eliminations } = raw;
  const describe = (): Description => decoder.describe(board, raw);
  return { technique: decoder.technique(raw), tenths, placement, eliminations, describe };
}

export function apply(board: Board, { placement, eliminations }: Deduction): void {
  if (placement !== undefined) board.place(cellOf(placement), digitOf(placement));
  if (eliminations) for (const gone of eliminations) board.eliminate(cellOf(gone), digitOf(gone));
}

export function toStep(deduction: Deduction): Step {
  const { cells, units, moreUnits = [], digits, reason, links = [] } = deduction.describe();
  const placements = deduction.placement === undefined ? [] : [deduction.placement];
  const eliminations = ascending(deduction.eliminations ?? []);
  const text = `${reason} ${conclusion(deduction.placement, eliminations)}`;
  return {
    technique: deduction.technique,
    rating: deduction.tenths / 10,
    placements: placements.map(cellDigit),
    eliminations: eliminations.map(cellDigit),
    cells: ascending(cells).map(cellName),
    units: [...new Set([...ascending(units), ...moreUnits])].map(unitName),
    text,
    nudges: nudges(deduction.technique, units, digits, text),
    links,
  };
}

function cellDigit(packed: Candidate): CellDigit {
  return { cell: cellName(cellOf(packed)), digit: digitOf(packed) };
}
