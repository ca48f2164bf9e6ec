// Our ratings of any size and rule, beside other people's grades.
import { rate } from '../../lib/index.js';
import type { RatedPuzzle } from '../../lib/logic/rate.js';
import { readRecords } from './variant-sets.js';

/** The first rating that a chain with cases, or with eliminations that add up, can have. */
const FORCING_CHAINS = 7.6;

function ranks(values: number[]): number[] {
  const sorted = values.toSorted((a, b) => a - b);
  return values.map((value) => (sorted.indexOf(value) + sorted.lastIndexOf(value) - values.length + 1) / 2);
}

/** Spearman's, with equal values at their mean rank. */
function rankCorrelation(ours: number[], theirs: number[]): number {
  const dot = (a: number[], b: number[]) => a.reduce((sum, value, at) => sum + value * b[at], 0);
  const [a, b] = [ranks(ours), ranks(theirs)];
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
}

export function uniqueRecords(path: string) {
  return readRecords(path).filter(({ status = 'unique' }) => status === 'unique');
}

export function measureSet(records, budget?: number) {
  const rated = records.map(({ puzzle, rules, box }) => rate(puzzle, { rules, box, budget }) as RatedPuzzle);
  const grades = records.map(({ grade, gradeIndex }) => gradeIndex ?? grade);
  const share = (holds: (result: RatedPuzzle, at: number) => boolean) =>
    rated.filter(holds).length / rated.length;
  const correlation = (key: 'rating' | 'effort') =>
    rankCorrelation(
      rated.map((result) => result[key]),
      grades,
    );
  return {
    close: share(({ rating }, at) => Math.abs(rating - grades[at]) < 0.35),
    byRating: correlation('rating'),
    byEffort: correlation('effort'),
    withoutTrial: share(({ lowerBound }) => !lowerBound),
    withoutForcing: share(({ rating }) => rating < FORCING_CHAINS),
    levels: rated.map(({ level }) => level),
  };
}
