import type { Rule } from '../../puzzle/rule.js';
import type { Box, Shape } from '../../puzzle/shape.js';
import { GeneralSolver } from '../../solver/general/search.js';
import type { DifficultyOptions } from '../classic/difficulty.js';
import { checkOption, checkPossible } from '../generate-error.js';

/** The shape and the rules of an order for anything but classic 9×9. */
export interface Layout {
  shape: Shape;
  /** Those that every puzzle has as they stand. */
  rules: Rule[];
  drawsCages: boolean;
  drawsRegions: boolean;
}

/** A layout as plain data, which a worker thread can be given. */
export interface VariantOrder extends Omit<Layout, 'shape'> {
  size: number;
  box: Box;
  easy: boolean;
}

export const NO_SOLUTION = 'No grid obeys all of these rules.';

/** Enough to refute most rules that contradict one another, and little enough to go unnoticed. */
const QUICK_STEPS = 500;

function isEasy({ level, minRating, maxRating, technique }: DifficultyOptions): boolean {
  const asked = [
    level !== undefined &&
      level !== 'easy' &&
      (typeof level === 'string' ? `the level ${level.slice(0, 40)}` : 'that level'),
    (minRating ?? maxRating) !== undefined && 'a rating',
    technique !== undefined && 'a technique',
  ].find(Boolean);
  checkOption(
    !asked,
    `Only classic 9x9 puzzles are rated, so other sizes and rules cannot have ${asked}. Ask for easy, or for no level.`,
  );
  return level === 'easy';
}

export function variantOrder(
  { shape, rules, drawsCages, drawsRegions }: Layout,
  options: DifficultyOptions,
): VariantOrder {
  const easy = isEasy(options);
  if (rules.length > 0 && !drawsRegions) {
    const blank = new Uint8Array(shape.cells);
    const { count, exhausted } = new GeneralSolver(shape, rules).search(blank, {
      limit: 1,
      budget: QUICK_STEPS,
    });
    checkPossible(count > 0 || !exhausted, NO_SOLUTION);
  }
  return { size: shape.size, box: shape.box, rules, drawsCages, drawsRegions, easy };
}
