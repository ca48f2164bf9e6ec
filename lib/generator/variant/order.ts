import { type PuzzleOptions, parseBox, shapeFor } from '../../notation/options.js';
import { isSize, LARGEST, SMALLEST } from '../../notation/sizes/cells.js';
import { GridError } from '../../puzzle/grid-error.js';
import type { Rule, RuleType } from '../../puzzle/rule.js';
import { type Box, CLASSIC, type Shape } from '../../puzzle/shape.js';
import { listRules, parseRules } from '../../rules/parse.js';
import { ruleTypeOf } from '../../rules/table.js';
import { GeneralSolver } from '../../solver/general/search.js';
import type { DifficultyOptions } from '../classic/difficulty.js';
import { checkOption, checkPossible } from '../generate-error.js';

/** In `rules`, `cage` (or `killer`) and `jigsaw` as names alone get their layouts from the seed. */
export interface ShapeOptions extends Pick<PuzzleOptions, 'box' | 'rules'> {
  /** From 4 to 25. By default that of `box`, or 9. */
  size?: number;
}

/** An order for anything but classic 9×9. */
export interface VariantOrder {
  size: number;
  box: Box;
  /** Those that every puzzle has as they stand. */
  rules: Rule[];
  drawsCages: boolean;
  drawsRegions: boolean;
  easy: boolean;
}

export const NO_SOLUTION = 'No grid obeys all of these rules.';

/** Enough to refute most rules that contradict one another, and little enough to go unnoticed. */
const QUICK_STEPS = 500;

/** Holds a drawn rule's place in the list, so that a refusal numbers the others as the user does. */
const STAND_IN = { type: 'region', cells: ['r1c1'] };

/** The type of a rule that is only named. */
function namedType(item: unknown): RuleType | undefined {
  const { type, ...parameters } = (typeof item === 'object' ? { ...item } : { type: item }) as {
    type?: unknown;
  };
  const isBare = Object.values(parameters).every((value) => value === undefined || value === null);
  return isBare && typeof type === 'string' ? ruleTypeOf(type) : undefined;
}

function readShape({ size, box: written }: ShapeOptions): Shape {
  const box = parseBox(written);
  const side = size ?? (box ? box[0] * box[1] : CLASSIC.size);
  if (Number.isInteger(side) && isSize(side)) return shapeFor(side, box);
  throw new GridError('unsupported_size', `"size" is a whole number from ${SMALLEST} to ${LARGEST}`, 'size');
}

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

/** Nothing for classic 9×9. */
export function variantOrder(options: ShapeOptions & DifficultyOptions): VariantOrder | undefined {
  const shape = readShape(options);
  const { size, box } = shape;
  const items = listRules(options.rules);
  if (shape === CLASSIC && items.length === 0) return undefined;

  const named = items.map(namedType);
  const stated = items.map((item, at) => (named[at] === 'cage' || named[at] === 'jigsaw' ? STAND_IN : item));
  // A region of one cell asks for nothing.
  const rules = parseRules(stated, shape).filter((rule) => rule.type !== 'region' || rule.cells.length > 1);
  const hasRegions = rules.some(({ type }) => type === 'jigsaw');
  const drawsRegions = named.includes('jigsaw') && !hasRegions;
  if (box.includes(1) && !hasRegions && !drawsRegions) {
    const message = `a ${size}x${size} grid without boxes needs the rule "jigsaw"`;
    throw new GridError('unsupported_size', message, 'size');
  }
  const easy = isEasy(options);
  if (rules.length > 0 && !drawsRegions) {
    const blank = new Uint8Array(shape.cells);
    const { count, exhausted } = new GeneralSolver(shape, rules).search(blank, {
      limit: 1,
      budget: QUICK_STEPS,
    });
    checkPossible(count > 0 || !exhausted, NO_SOLUTION);
  }
  return { size, box, rules, drawsCages: named.includes('cage'), drawsRegions, easy };
}
