import { cellName, unitName } from '../grid/geometry.js';
import { type Candidate, cellOf, digitOf, members } from './masks.js';

type Conjunction = 'and' | 'or';

/** `a`, `a and b`, `a, b and c`. */
export function list(items: readonly (string | number)[], conjunction: Conjunction = 'and'): string {
  return items.length < 2
    ? items.join('')
    : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

export function cellList(cells: readonly number[], conjunction?: Conjunction): string {
  return list(cells.map(cellName), conjunction);
}

export function digitList(digits: number, conjunction?: Conjunction): string {
  return list(members(digits), conjunction);
}

export function unitList(units: readonly number[]): string {
  return list(units.map(unitName));
}

/** The last sentence of every step. */
export function conclusion(placement: Candidate | undefined, eliminations: Candidate[]): string {
  if (placement !== undefined) return `So ${cellName(cellOf(placement))} is ${digitOf(placement)}.`;
  const digitsByCells = new Map<string, number>();
  for (let digit = 1; digit <= 9; digit++) {
    const cells = cellList(eliminations.filter((gone) => digitOf(gone) === digit).map(cellOf));
    if (cells) digitsByCells.set(cells, (digitsByCells.get(cells) ?? 0) | (1 << digit));
  }
  const removals = [...digitsByCells].map(([cells, digits]) => `${digitList(digits)} from ${cells}`);
  return `So remove ${removals.join('; ')}.`;
}
