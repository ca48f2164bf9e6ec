import { countClues, type Grid, gridText } from '../../puzzle/grid.js';
import type { Rule } from '../../puzzle/rule.js';
import { shapeOf } from '../../puzzle/shape.js';
import { writeRules } from '../../rules/write.js';
import { type Random, shuffled } from '../../symmetry/random.js';
import { dig } from '../dig.js';
import type { Meter } from '../meter.js';
import type { Order } from '../order.js';
import type { GeneratedVariant, Miss } from '../outcome.js';
import { symmetricPairs } from '../symmetry.js';
import { type Terrain, walk } from '../walk.js';
import { cageOver, drawCages, twinsOf } from './cages.js';
import { Judge } from './judge.js';
import type { VariantOrder } from './order.js';
import { bendRegions, drawRegions, plainRegions } from './regions.js';
import { randomSolution } from './solution.js';

/** Above this size, finding any solution for given irregular regions can take minutes. */
const LARGEST_FREE_JIGSAW = 10;
/** Minutes of work, for rules that are hard to meet and a budget that allows it. */
const MOST_STEPS = 100_000_000;
/** Drawn regions may have no solution. Others are drawn sooner than that is proven. */
const STEPS_FOR_DRAWN_REGIONS = 5000;
/** Writing rules out is charged so that a request's budget also bounds the size of its reply. */
const RULES_PER_EFFORT = 8;

interface Solved {
  solution: Grid;
  rules: Rule[];
}

/** A random solution, and the rules that it obeys: the order's own, and any regions that are drawn. */
function solve({ rules, drawsRegions }: VariantOrder, judge: Judge, random: Random): Solved | undefined {
  const { shape, meter } = judge;
  const solveWith = (all: Rule[], steps = MOST_STEPS): Solved | undefined => {
    judge.adopt(all);
    const solution = randomSolution(judge, random, steps);
    return solution && { solution, rules: all };
  };
  if (!drawsRegions) return solveWith(rules);

  const withRegions = (regions: number[]): Rule[] => [{ type: 'jigsaw', regions }, ...rules];
  if (shape.size <= LARGEST_FREE_JIGSAW) {
    const regions = drawRegions(shape, random, meter);
    return regions && solveWith(withRegions(regions), STEPS_FOR_DRAWN_REGIONS);
  }
  const solution = solveWith(withRegions(plainRegions(shape)))?.solution;
  if (!solution) return undefined;
  const obeys = (grid: Grid, regions: number[]): boolean => {
    if (rules.length === 0) return true;
    judge.adopt(withRegions(regions));
    return judge.isUnique(grid);
  };
  const regions = bendRegions(shape, random, meter, solution, obeys);
  if (!regions) return undefined;
  judge.adopt(withRegions(regions));
  // A region-sum line may not have survived the change of regions.
  return judge.isUnique(solution) ? { solution, rules: withRegions(regions) } : undefined;
}

/** A puzzle of another size or rules. Its solution comes first, then its cages, and then it is dug. */
export function makeVariant(
  { symmetry, clues }: Order,
  variant: VariantOrder,
  random: Random,
  meter: Meter,
): GeneratedVariant | Miss {
  const shape = shapeOf(variant.size, variant.box);
  const judge = new Judge(shape, meter);
  const twins = variant.drawsCages ? twinsOf(variant.rules, symmetry, shape.size) : [];
  // A twin has no sum before there is a solution, but its digits must differ in that solution.
  const unsummed = (twins ?? []).map((cells) => ({ type: 'cage' as const, cells }));
  const solved = solve({ ...variant, rules: [...variant.rules, ...unsummed] }, judge, random);
  const rulesAreUsers = !variant.drawsRegions && unsummed.length === 0;
  if (!solved) return judge.refuted && rulesAreUsers ? 'unsolvable' : 'solution';
  const { solution } = solved;
  let rules = [
    ...solved.rules.slice(0, solved.rules.length - unsummed.length),
    ...unsummed.map(({ cells }) => cageOver(cells, solution)),
  ];
  const start = solution.slice();
  const pairs = shuffled(symmetricPairs(symmetry, shape.size), random);
  const acceptable = (givens: Grid): boolean =>
    variant.easy ? judge.isEasy(givens) : judge.isUnique(givens);

  if (variant.drawsCages) {
    // Every other cell is a cage of its own at first, and so needs no given.
    const taken = new Set(rules.flatMap((rule) => (rule.type === 'cage' ? rule.cells : [])));
    const free = pairs.filter((pair) => !pair.some((cell) => taken.has(cell)));
    dig(start, solution, free, clues.min, () => true);
    const suffice = (cages: Rule[]): boolean => {
      judge.adopt([...rules, ...cages]);
      return acceptable(start);
    };
    const cages = drawCages(
      { shape, solution, symmetry: twins ? symmetry : 'none', taken, acceptable: suffice },
      random,
    );
    if (!cages) return 'effort';
    rules = [...rules, ...cages];
    judge.adopt(rules);
  }
  const terrain: Terrain = {
    solution,
    pairs,
    dig: (grid, tried) => dig(grid, solution, tried, clues.min, acceptable),
    distance: (grid) => Math.max(0, countClues(grid) - clues.max),
    reach: Number.POSITIVE_INFINITY,
  };
  terrain.dig(
    start,
    pairs.filter(([cell]) => start[cell]),
  );
  const { grid: givens, distance } = walk(terrain, start, random, meter);
  if (distance > 0) return 'clues';

  const isEasy = judge.isEasy(givens);
  if (!acceptable(givens)) return 'effort';
  meter.used += rules.length / RULES_PER_EFFORT;
  return {
    puzzle: gridText(givens),
    solution: gridText(solution),
    ...(isEasy && { level: 'easy' }),
    ...(!shape.box.includes(1) && { box: [...shape.box] }),
    rules: writeRules(rules, shape),
  };
}
