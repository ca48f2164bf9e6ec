import { plainGeometry } from '../../logic/geometry/geometry.js';
import { ratingsOf } from '../../logic/ladder/rungs.js';
import { LEVEL_RANGES, LEVELS, type Level } from '../../logic/scale.js';
import type { Bounds } from '../bounds.js';
import { checkOption, checkPossible } from '../generate-error.js';
import { type RatedTechnique, techniqueNamed } from './techniques.js';

export interface DifficultyOptions {
  /** With a rating range or a technique as well, a puzzle must meet them all. */
  level?: Level;
  minRating?: number;
  maxRating?: number;
  /** The hardest that the puzzle needs, as `rate` names it. */
  technique?: RatedTechnique | (string & {});
}

export interface Difficulty {
  /** Absent when any rating will do. */
  range?: Bounds;
  technique?: RatedTechnique;
}

const RATINGS = ratingsOf(plainGeometry());

export const TOP_RATING: number = RATINGS[RATINGS.length - 1];

function described(name: string, ratings: number[]): Bounds & { text: string } {
  const [min, max] = [Math.min(...ratings), Math.max(...ratings)];
  const range = min === max ? min.toFixed(1) : `${min.toFixed(1)} to ${max.toFixed(1)}`;
  return { min, max, text: `${name} (${range})` };
}

export function readDifficulty({
  level,
  minRating,
  maxRating,
  technique: name,
}: DifficultyOptions): Difficulty {
  checkOption(
    level === undefined || LEVELS.includes(level),
    `The level must be one of ${LEVELS.join(', ')}.`,
  );
  for (const rating of [minRating, maxRating]) {
    checkOption(rating === undefined || Number.isFinite(rating), 'A rating must be a number.');
  }
  const technique = name === undefined ? undefined : techniqueNamed(name);

  const demands = [
    level && described(level, Object.values(LEVEL_RANGES[level])),
    minRating !== undefined && { min: minRating, max: TOP_RATING, text: `at least ${minRating}` },
    maxRating !== undefined && { min: 0, max: maxRating, text: `at most ${maxRating}` },
    technique && described(`that of ${technique}`, ratingsOf(plainGeometry(), technique)),
  ].flatMap((demand) => demand || []);
  if (demands.length === 0) return {};

  const possible = RATINGS.filter((rating) =>
    demands.every(({ min, max }) => rating >= min && rating <= max),
  );
  checkPossible(
    possible.length > 0,
    `No rating is ${demands.map(({ text }) => text).join(' and ')}. Ratings run from ` +
      `${RATINGS[0].toFixed(1)} to ${TOP_RATING.toFixed(1)}, with gaps that no technique fills.`,
  );
  return { range: { min: possible[0], max: possible[possible.length - 1] }, technique };
}
