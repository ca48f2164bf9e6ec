import type { Board } from '../board.js';
import { Budget } from '../budget.js';
import { type Decoder, type Deduction, toDeduction, type UnratedDeduction } from '../deduction.js';
import type { Geometry } from '../geometry/geometry.js';
import { Kernel } from '../kernel.js';
import type { Style } from '../wording/style.js';
import { FAMILIAR_TENTHS, type NamedRung, namedRungsFor, QUICK_CEILING } from './named-rungs.js';
import { BEYOND_TENTHS, BOX_SINGLE, FULL_HOUSE, ladderFor, type Rung } from './rungs.js';

/** No step was found, and any step there is rates at least this many tenths. */
export interface Stall {
  atLeast: number;
}

/** The kernel holds the rest of the step. */
export interface FoundStep {
  tenths: number;
  decoder: Decoder;
}

/** Beyond classic 9×9 all but the easiest singles count their work. Those below the forcing chains may overdraw the budget by this much. */
const OVERDRAFT = 10_000_000;

/** Beyond classic 9×9, one search for a named pattern may draw this much, so that one on a large grid cannot use it all. */
const MOST_FOR_A_PATTERN = 5_000_000;
/** It also pays this for each candidate that the grid has room for, which covers what it does not count itself. */
const FOR_A_LOOK = 10;

/** One call's way up the ladder. */
export class Climber {
  readonly kernel: Kernel;
  /** The rating, in tenths, of the hardest step that it has found. */
  hardest = 0;
  private readonly ladder: readonly Rung[];
  private readonly namedRungs: readonly NamedRung[];

  constructor(
    readonly geometry: Geometry,
    private readonly budget = new Budget(),
    style: Style = 'explainer',
  ) {
    this.kernel = new Kernel(geometry);
    this.ladder = ladderFor(geometry);
    this.namedRungs = style === 'named' ? namedRungsFor(geometry) : [];
    this.kernel.exports.beginClimb();
  }

  /** A named pattern goes before a step of the kernel's that is as hard, and before any unfamiliar one. */
  easiestStep(board: Board, ceiling = Infinity): Deduction | Stall {
    if (this.namedRungs.length === 0) return this.kernelStep(board, ceiling);
    const plain = this.kernelStep(board, Math.min(ceiling, QUICK_CEILING));
    const plainTenths = 'atLeast' in plain ? Infinity : plain.tenths;
    for (const rung of this.namedRungs) {
      if (plainTenths < rung.tenths && plainTenths <= FAMILIAR_TENTHS) break;
      if (rung.isLast && plainTenths < Infinity) break;
      const found = this.findNamed(rung, board);
      // A position is no harder for being explained another way.
      if (found) return { ...found, tenths: Math.min(rung.tenths, plainTenths) };
    }
    return 'atLeast' in plain ? this.kernelStep(board, ceiling) : plain;
  }

  private findNamed({ find }: NamedRung, board: Board): UnratedDeduction | undefined {
    const { budget, geometry } = this;
    if (!this.kernel.isWide) return find(board, new Budget());
    // The second half of the budget is kept for the kernel, which can finish a puzzle without them.
    const spare = Math.floor((budget.left - budget.used) / 2);
    if (spare <= 0) return undefined;
    const share = new Budget(Math.min(spare, MOST_FOR_A_PATTERN));
    const found = find(board, share);
    budget.spend(share.used + FOR_A_LOOK * geometry.size ** 3);
    return found;
  }

  private kernelStep(board: Board, ceiling: number): Deduction | Stall {
    this.kernel.load(board);
    const next = this.findStep(ceiling);
    return 'atLeast' in next ? next : toDeduction(board, next.decoder, this.kernel.step(next.tenths));
  }

  /** On the kernel's board. */
  findStep(ceiling: number): FoundStep | Stall {
    const { kernel } = this;
    for (const rung of this.ladder) {
      const lowest = rung.tenths[0];
      if (lowest / 10 > ceiling) return { atLeast: lowest };
      const isCounted = rung.costly || (kernel.isWide && lowest !== FULL_HOUSE && lowest !== BOX_SINGLE);
      const tenths = isCounted ? this.findWithinBudget(rung) : rung.find(kernel.exports, this.hardest);
      if (tenths === undefined) return { atLeast: lowest };
      if (!tenths) continue;
      if (tenths / 10 > ceiling) return { atLeast: tenths };
      this.hardest = Math.max(this.hardest, tenths);
      return { tenths, decoder: rung.decoder };
    }
    return { atLeast: BEYOND_TENTHS };
  }

  /** Nothing if the budget ends, since a search that it cut short may have missed an easier step than the one it found. */
  private findWithinBudget(rung: Rung): number | undefined {
    const { budget } = this;
    const { exports } = this.kernel;
    const allowance = budget.left + (rung.costly ? 0 : OVERDRAFT);
    if (allowance <= 0) return undefined;
    exports.setAllowance(allowance);
    const tenths = rung.find(exports, this.hardest);
    const left = exports.allowanceLeft();
    budget.spend(allowance - left);
    return left > 0 ? tenths : undefined;
  }
}
