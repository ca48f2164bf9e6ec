import { Budget, DEFAULT_INFERENCES } from '../../logic/budget.js';
import { type Limits, type Rating, ratingOf } from '../../logic/climb.js';
import { LEVEL_RANGES } from '../../logic/scale.js';
import type { Grid } from '../../puzzle/grid.js';
import { classicPuzzle } from '../../puzzle/puzzle.js';
import type { Meter } from '../meter.js';
import { type Difficulty, TOP_RATING } from './difficulty.js';

const INFERENCES_PER_EFFORT = 2000;
/** A puzzle that is too hard, or hard in another way, counts as nearly right: its neighbours often are. */
const NEAR = 0.05;
/** It needs the technique that is wanted, and something harder as well. */
const NEARER = 0.01;
const FIRST_CHAINS = 7;

/** The effort of rating a puzzle this far, forcing chains aside. */
function ratingEffort(rating: number): number {
  return rating < 2.5 ? 0.1 : rating < 5 ? 0.3 : rating < 7 ? 1.5 : 6;
}

/** Rates one attempt's puzzles, no further than it takes to tell whether they suit the order. */
export class Grader {
  /** The latest puzzle that was rated to the end. */
  private known?: { grid: Grid; rating: Rating };

  constructor(
    private readonly difficulty: Difficulty,
    private readonly meter: Meter,
  ) {}

  /** Below chains, a puzzle that does not need a technique is no way to one that does. */
  get reach(): number {
    const { range, technique } = this.difficulty;
    return technique && range && range.min < FIRST_CHAINS ? NEARER : Number.POSITIVE_INFINITY;
  }

  isEasyEnough(grid: Grid): boolean {
    this.meter.used += ratingEffort(1);
    return !ratingOf(classicPuzzle(grid), { ceiling: this.difficulty.range?.max }).lowerBound;
  }

  /** 0 for a puzzle that suits the order, and more the further it falls short. */
  distance(grid: Grid): number {
    const { range, technique } = this.difficulty;
    if (!range) return 0;
    // For "this hard or harder", it is enough that easier steps fail. Forcing chains must still be paid for.
    const isOpen = range.max === TOP_RATING && !technique;
    const stopsEarly = isOpen && range.min <= LEVEL_RANGES.diabolical.min;
    let isTaught = false;
    const rating = this.rate(grid, stopsEarly ? range.min - NEAR : range.max, (harder) => {
      isTaught ||= harder === technique;
    });
    if (rating.rating < range.min) return range.min - rating.rating + NEAR;
    if (rating.lowerBound ? isOpen : !technique || rating.technique === technique) return 0;
    return isTaught ? NEARER : NEAR;
  }

  /** What `rate` gives. */
  rating(grid: Grid): Rating {
    return this.known?.grid === grid ? this.known.rating : ratingOf(classicPuzzle(grid));
  }

  private rate(grid: Grid, ceiling: number, onHarder: Limits['onHarder']): Rating {
    const { meter } = this;
    const affordable = Math.ceil(Math.max(0, meter.left) * INFERENCES_PER_EFFORT);
    const budget = new Budget(Math.min(affordable, DEFAULT_INFERENCES));
    const rating = ratingOf(classicPuzzle(grid), { ceiling, budget, onHarder });
    meter.used += ratingEffort(Math.min(rating.rating, ceiling)) + budget.used / INFERENCES_PER_EFFORT;
    if (!rating.lowerBound) this.known = { grid, rating };
    return rating;
  }
}
