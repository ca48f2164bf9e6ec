import { LEVEL_RANGES } from '../../logic/scale.js';
import { countClues, type Grid, gridText } from '../../puzzle/grid.js';
import { CLASSIC } from '../../puzzle/shape.js';
import { uniquenessOf } from '../../solver/uniqueness.js';
import { type Random, shuffled } from '../../symmetry/random.js';
import { dig, give } from '../dig.js';
import type { Meter } from '../meter.js';
import type { Order } from '../order.js';
import type { GeneratedPuzzle, Miss, UnratedPuzzle } from '../outcome.js';
import { cellsIn, symmetricPairs } from '../symmetry.js';
import { type Terrain, walk } from '../walk.js';
import { randomFullGrid } from './full-grid.js';
import { Grader } from './grader.js';
import { spreadLast } from './spread.js';

/** A clue too many outweighs any difference in rating. */
const PER_CLUE = 100;
/** Fewer than this take a walk to reach. */
const USUAL_CLUES = 26;

function terrainOf({ range, clues, symmetry }: Order, solution: Grid, grader: Grader): Terrain {
  const isUnique = uniquenessOf(solution);
  // Few minimal puzzles are easy, so for those the digging stops at the top of the range.
  const isGuided = range !== undefined && range.max <= LEVEL_RANGES.easy.max;
  const acceptable = isGuided ? (grid: Grid) => isUnique(grid) && grader.isEasyEnough(grid) : isUnique;
  // Few puzzles with many clues are hard, so for those the digging goes on, and clues are put back later.
  const fewest = range && range.min > 1 && !isGuided ? 0 : clues.min;
  return {
    solution,
    pairs: symmetricPairs(symmetry, CLASSIC.size),
    dig: (grid, pairs) => dig(grid, solution, pairs, fewest, acceptable),
    distance(grid): number {
      const excess = countClues(grid) - clues.max;
      return excess > 0 ? excess * PER_CLUE : grader.distance(grid);
    },
    reach: clues.max < USUAL_CLUES ? Number.POSITIVE_INFINITY : grader.reach,
  };
}

/** The puzzle with at least `fewest` clues, if they can be added without its missing the order. */
function filled(
  { solution, pairs, distance }: Terrain,
  from: Grid,
  fewest: number,
  random: Random,
): Grid | undefined {
  let [grid, clues] = [from, countClues(from)];
  if (clues >= fewest) return grid;
  for (const pair of shuffled(pairs, random).filter(([cell]) => !from[cell])) {
    const fuller = give(grid.slice(), solution, pair);
    if (distance(fuller) > 0) continue;
    [grid, clues] = [fuller, clues + cellsIn(pair)];
    if (clues >= fewest) return grid;
  }
  return undefined;
}

/** Digs a random grid, and walks from there to a puzzle that meets the order. */
export function makeClassic(
  order: Order,
  random: Random,
  meter: Meter,
  rated: boolean,
): GeneratedPuzzle | UnratedPuzzle | Miss {
  const grader = new Grader(order, meter);
  const solution = randomFullGrid(random);
  const terrain = terrainOf(order, solution, grader);
  const start = solution.slice();
  const pairs = shuffled(terrain.pairs, random);
  terrain.dig(start, (order.range?.min ?? 0) >= LEVEL_RANGES.hard.min ? spreadLast(pairs) : pairs);

  const { grid, distance } = walk(terrain, start, random, meter);
  if (distance > 0) return distance >= PER_CLUE ? 'clues' : 'rating';
  const puzzle = filled(terrain, grid, order.clues.min, random);
  if (!puzzle) return 'clues';
  // A rating that the meter cut short must not be finished for free.
  if (meter.spent) return 'effort';

  const text = { puzzle: gridText(puzzle), solution: gridText(solution) };
  if (!rated) return text;
  const { rating, level, effort, technique } = grader.rating(puzzle);
  return { ...text, rating, level, effort, technique };
}
