import type { Cells } from '../../puzzle/shape.js';
import type { Program } from './program.js';

/** The sets of `count` digits from `low` to `high` that add up to `sum`, or nothing if there are over `most`. */
export function digitSets(
  count: number,
  sum: number,
  low: number,
  high: number,
  most: number,
): number[] | undefined {
  const sets: number[] = [];
  const extend = (set: number, from: number, left: number, rest: number): void => {
    const steps = (left * (left - 1)) / 2;
    if (rest < left * from + steps || rest > left * high - steps) return;
    if (left === 0) sets.push(set);
    for (let digit = from; left > 0 && digit <= high - left + 1 && sets.length <= most; digit++) {
      extend(set | (1 << (digit - 1)), digit + 1, left - 1, rest - digit);
    }
  };
  extend(0, low, count, sum);
  return sets.length > most ? undefined : sets;
}

/** Cells that differ hold one of these sets of digits. False if the engine has no room to say so. */
export function addDigitSets(program: Program, cells: Cells, sets: readonly number[]): boolean {
  if (sets.length === 0) {
    program.contradict();
    return true;
  }
  const choice = program.addVariable(sets.length);
  if (choice === undefined) return false;
  const data = new Array<number>(program.shape.size).fill(0);
  for (const [index, set] of sets.entries()) {
    for (let value = 0; set >> value; value++) data[value] |= ((set >> value) & 1) << index;
    data.push(set);
  }
  program.add('digit-set', [...cells, choice], data);
  return true;
}
