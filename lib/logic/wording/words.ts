import { USUAL_SYMBOLS } from '../../puzzle/grid.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import { nameOfCell } from '../../puzzle/shape.js';
import { nameOfRule } from '../../rules/name.js';
import type { Geometry } from '../geometry/geometry.js';
import { type Candidate, cellOf, count, digitOf, members } from '../masks.js';

type Conjunction = 'and' | 'or';

/** `a`, `a and b`, `a, b and c`. */
export function list(items: readonly (string | number)[], conjunction: Conjunction = 'and'): string {
  return items.length < 2
    ? items.join('')
    : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

export function ascending(numbers: readonly number[]): number[] {
  return [...new Set(numbers)].sort((a, b) => a - b);
}

export function capitalised(text: string): string {
  return text[0].toUpperCase() + text.slice(1);
}

/** A digit that is certain to be in one of the cells, and so in no cell that sees them all. */
export interface Whereabouts {
  digit: number;
  cells: number[];
}

/** How the things of one puzzle are named. Digits are written in its own symbols. */
export interface Words {
  cellName(cell: number): string;
  digitName(digit: number): string;
  unitName(unit: number): string;
  ruleName(index: number): string;
  /** In reading order, and each cell once. */
  cellList(cells: readonly number[], conjunction?: Conjunction): string;
  digitList(digits: number, conjunction?: Conjunction): string;
  /** `the digit 4`, `the digits 4, 6 and 7`. After a unit's or a cell's name, a bare digit would read as part of it. */
  theDigits(digits: number): string;
  /** `rows 1 and 4`, or `row 1 and box 2` where the kinds differ. */
  unitList(units: readonly number[]): string;
  /** `5 is in r1c1 or r1c5, and 6 is in r2c2`. */
  whereaboutsList(all: Whereabouts[]): string;
  /** `In row 1, the digit 4 fits only in r1c2`, `In box 1, the digits 4 and 6 fit only in …`. */
  confined(units: readonly number[], digits: number, places: string): string;
  /** `4 and 6 in r1c2`, `5 in r1c2 and r1c3`: one for each set of cells that have the same digits among these. */
  candidateGroups(candidates: Candidate[], preposition: 'in' | 'from', conjunction?: Conjunction): string[];
  /** The last sentence of every step. */
  conclusion(placement: Candidate | undefined, eliminations: Candidate[]): string;
}

function listOfUnits(names: string[]): string {
  const kind = /^(.*) \d+$/.exec(names[0])?.[1];
  if (names.length === 1 || !kind || !names.every((name) => name.startsWith(kind))) return list(names);
  return `${kind === 'box' ? 'boxes' : `${kind}s`} ${list(names.map((name) => name.slice(kind.length + 1)))}`;
}

export function wordsFor({ units }: Geometry, { shape, rules, symbols = USUAL_SYMBOLS }: Puzzle): Words {
  const words: Words = {
    cellName: (cell) => nameOfCell(shape, cell),
    digitName: (digit) => symbols[digit - 1],
    unitName: (unit) => units[unit].name,
    ruleName: (index) => nameOfRule(rules[index], shape),
    cellList: (cells, conjunction) => list(ascending(cells).map(words.cellName), conjunction),
    digitList: (digits, conjunction) => list(members(digits).map(words.digitName), conjunction),
    theDigits: (digits) => `the digit${count(digits) > 1 ? 's' : ''} ${words.digitList(digits)}`,
    unitList: (some) => listOfUnits(ascending(some).map(words.unitName)),

    whereaboutsList(all): string {
      const clauses = all.map(
        ({ digit, cells }) => `${symbols[digit - 1]} is in ${words.cellList(cells, 'or')}`,
      );
      return [...new Set(clauses)].join(', and ');
    },

    confined: (some, digits, places) =>
      `In ${words.unitList(some)}, ${words.theDigits(digits)} ${count(digits) > 1 ? 'fit' : 'fits'} only in ${places}`,

    candidateGroups(candidates, preposition, conjunction): string[] {
      const digitsByCells = new Map<string, number>();
      for (const digit of ascending(candidates.map(digitOf))) {
        const own = candidates.filter((one) => digitOf(one) === digit);
        const cells = words.cellList(own.map(cellOf), conjunction);
        digitsByCells.set(cells, (digitsByCells.get(cells) ?? 0) | (1 << digit));
      }
      return [...digitsByCells].map(
        ([cells, digits]) => `${words.digitList(digits, conjunction)} ${preposition} ${cells}`,
      );
    },

    conclusion: (placement, eliminations) =>
      placement === undefined
        ? `So remove ${words.candidateGroups(eliminations, 'from').join('; remove ')}.`
        : `So ${words.cellName(cellOf(placement))} is ${words.digitName(digitOf(placement))}.`,
  };
  return words;
}
