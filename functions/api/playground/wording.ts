import type { Rating } from '../../../lib/logic/climb.js';
import type { Verdict } from '../../../lib/solver/verdict.js';

export type Rated = Pick<Rating, 'rating' | 'level'> & { lowerBound?: boolean };

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The API's messages come as clauses or as sentences. */
export function sentence(text: string): string {
  return capitalised(text).replace(/\.?$/, '.');
}

/** `hidden_single` is "Hidden single", and `xy_wing` is "XY-wing". */
export function techniqueName(technique: string): string {
  const lettered = technique.replace(
    /^([t-z]+)_(?=wing|cycle|chain)/,
    (_, letters) => `${letters.toUpperCase()}-`,
  );
  return capitalised(lettered.replaceAll('_', ' '));
}

export function ratingWords({ rating, level, lowerBound }: Rated): string {
  return `${capitalised(level)}, rated ${rating.toFixed(1)}${lowerBound ? ' or more' : ''}`;
}

export function verdictWords(verdict: Verdict): [headline: string, detail: string] {
  switch (verdict.status) {
    case 'unique':
      return ['Solved', 'This is the only solution.'];
    case 'multiple':
      return [
        'More than one solution',
        `Two of them differ in ${verdict.differing.length} cells, which are marked and show both digits.`,
      ];
    case 'unsolvable':
      return [
        'No solution',
        'No digit is repeated, but the givens cannot be completed. One may be mistyped.',
      ];
    case 'invalid':
      return [
        'The givens conflict',
        verdict.conflicts
          .map(({ digit, unit, cells }) => `${digit} is repeated in ${unit} (${cells.join(', ')}).`)
          .join(' '),
      ];
    case 'gave_up':
      return [
        'Gave up',
        verdict.solution
          ? `The ${verdict.method} method found this solution, but ran out of steps before proving it the only one.`
          : `The ${verdict.method} method ran out of steps. That does not mean there is no solution.`,
      ];
  }
}
