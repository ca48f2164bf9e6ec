import type { Grid } from '../../puzzle/grid.js';
import type { Board } from '../board.js';
import type { Budget } from '../budget.js';
import type { Deduction, UnratedDeduction } from '../deduction.js';
import { Climber, type Stall } from '../ladder.js';
import type { Style } from '../wording/style.js';
import { alsChain } from './als/chain.js';
import { sueDeCoq } from './als/sue-de-coq.js';
import { alsXyWing } from './als/xy-wing.js';
import { alsXz } from './als/xz.js';
import { multiColouring, simpleColouring } from './colouring.js';
import { complexFish } from './complex-fish.js';
import { emptyRectangle } from './empty-rectangle.js';
import { finnedFish } from './finned-fish.js';
import { groupedLoop } from './grouped-loop.js';
import { hiddenRectangle } from './rectangles/hidden.js';
import { uniqueRectangle } from './rectangles/unique.js';
import { remotePair } from './remote-pair.js';
import { wWing } from './w-wing.js';
import { xyChain } from './xy-chain.js';

interface NamedPattern {
  /** The scale has no rating for these, so each stands beside the rung that is most like it. */
  tenths: number;
  find(board: Board, givens: Grid): UnratedDeduction | undefined;
}

const PATTERNS: readonly NamedPattern[] = [
  { tenths: 40, find: remotePair },
  { tenths: 43, find: (board) => finnedFish(board, 2) },
  { tenths: 43, find: emptyRectangle },
  { tenths: 44, find: wWing },
  { tenths: 47, find: uniqueRectangle },
  { tenths: 48, find: hiddenRectangle },
  { tenths: 54, find: simpleColouring },
  { tenths: 54, find: (board) => finnedFish(board, 3) },
  { tenths: 56, find: multiColouring },
  { tenths: 58, find: (board) => finnedFish(board, 4) },
  { tenths: 70, find: xyChain },
  { tenths: 72, find: sueDeCoq },
  { tenths: 75, find: alsXz },
  { tenths: 76, find: groupedLoop },
  { tenths: 80, find: alsXyWing },
];

/** These are harder to follow than a simple chain, and so stand in only for forcing chains. */
const LAST_PATTERNS: readonly NamedPattern[] = [
  { tenths: 80, find: complexFish },
  { tenths: 83, find: alsChain },
];

export const NAMED_PATTERNS: readonly NamedPattern[] = [...PATTERNS, ...LAST_PATTERNS];

/** Above this, the ladder has only bare chains and patterns that few guides teach. */
const FAMILIAR_TENTHS = 61;
/** Up to here the ladder is quick, and spends no budget. */
const QUICK_CEILING = 7.5;

type StepFinder = (board: Board, ceiling?: number) => Deduction | Stall;

/** Finds one puzzle's steps in turn. Rectangles need to know which digits were given. */
export function stepFinder(style: Style, givens: Grid, budget: Budget): StepFinder {
  const climber = new Climber(budget);
  return style === 'named' ? namedStep.bind(null, givens, climber) : climber.easiestStep.bind(climber);
}

/** A named pattern goes before a step of the ladder that is as hard, and before any unfamiliar one. */
function namedStep(givens: Grid, climber: Climber, board: Board, ceiling = Infinity): Deduction | Stall {
  const plain = climber.easiestStep(board, Math.min(ceiling, QUICK_CEILING));
  const plainTenths = 'atLeast' in plain ? Infinity : plain.tenths;
  for (const { tenths, find } of 'atLeast' in plain ? NAMED_PATTERNS : PATTERNS) {
    if (plainTenths < tenths && plainTenths <= FAMILIAR_TENTHS) break;
    const found = find(board, givens);
    // A position is no harder for being explained another way.
    if (found) return { ...found, tenths: Math.min(tenths, plainTenths) };
  }
  return 'atLeast' in plain ? climber.easiestStep(board, ceiling) : plain;
}
