import { readFileSync } from 'node:fs';
import { rate } from '../../lib/library/rate.js';
import type { Step } from '../../lib/logic/step.js';
import { publicData } from './public-data.js';

export interface RatedLine {
  puzzle: string;
  expected: number;
}

/** Lines of `puzzle rating`, by default from the two public sets. */
export function readRated(paths: string[] = []): RatedLine[] {
  return (paths.length ? paths : [publicData('rated.txt'), publicData('rated-top.txt')])
    .flatMap((path) => readFileSync(path, 'utf8').trim().split('\n'))
    .map((line) => line.trim().split(/\s+/))
    .map(([puzzle, rating]) => ({ puzzle, expected: Number(rating) }));
}

const BANDS = [
  { name: 'below 2.5', from: 0 },
  { name: '2.5 to 4.9', from: 2.5 },
  { name: '5.0 to 6.9', from: 5 },
  { name: '7.0 to 7.9', from: 7 },
  { name: '8.0 to 8.9', from: 8 },
  { name: '9.0 to 9.4', from: 9 },
  { name: '9.5 to 10.9', from: 9.5 },
  { name: '11.0 to 11.4', from: 11 },
  { name: '11.5 and up', from: 11.5 },
];

/** The bands of ratings that have any of these lines. */
export function inBands(all: RatedLine[]) {
  return BANDS.map((band) => ({
    name: band.name,
    lines: all.filter(({ expected }) => BANDS.findLast(({ from }) => expected >= from) === band),
  })).filter(({ lines }) => lines.length);
}

function expectedLevel(rating: number) {
  return rating < 1.5 ? 'easy' : rating < 2.5 ? 'medium' : rating < 5 ? 'hard' : 'diabolical';
}

/** Rates a line's puzzle, and says how the result compares with the line's rating. */
export function compare({ puzzle, expected }: RatedLine) {
  const result = rate(puzzle);
  if (result.status !== 'unique') throw new Error(`${puzzle} is ${result.status}`);
  const tenthsOff = result.lowerBound ? Infinity : Math.round((result.rating - expected) * 10);
  return {
    expected,
    same: tenthsOff === 0,
    close: Math.abs(tenthsOff) <= 3,
    higher: tenthsOff > 0,
    sameLevel: result.level === expectedLevel(expected),
  };
}

export type Comparison = ReturnType<typeof compare>;

export function share(comparisons: Comparison[], measure: Exclude<keyof Comparison, 'expected'>): number {
  return comparisons.filter((comparison) => comparison[measure]).length / comparisons.length;
}

/** The least agreement that the project promises. */
export function targets(all: Comparison[]) {
  const below = all.filter(({ expected }) => expected < 5);
  const above = all.filter(({ expected }) => expected >= 5 && expected < 9.5);
  const top = all.filter(({ expected }) => expected >= 9.5);
  return [
    { name: 'Same rating, below 5.0', measured: share(below, 'same'), target: 0.95 },
    { name: 'Within 0.3, from 5.0 to 9.4', measured: share(above, 'close'), target: 0.85 },
    { name: 'Within 0.3, from 9.5 up', measured: share(top, 'close'), target: 0.85 },
    { name: 'Same level', measured: share(all, 'sameLevel'), target: 0.98 },
  ];
}

/** The steps that place a wrong digit, or remove a right one. */
export function unsoundSteps(steps: Step[], solution: string): Step[] {
  const truth = (cell: string) => {
    const [row, column] = cell.slice(1).split('c').map(Number);
    return Number.parseInt(solution[(row - 1) * Math.sqrt(solution.length) + column - 1], 36);
  };
  return steps.filter(
    ({ placements, eliminations }) =>
      placements.some(({ cell, digit }) => truth(cell) !== digit) ||
      eliminations.some(({ cell, digit }) => truth(cell) === digit),
  );
}
