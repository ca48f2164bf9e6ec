import type { Board } from '../board.js';
import { Budget } from '../budget.js';
import { type Decoder, type Deduction, toDeduction } from '../deduction.js';
import type { Geometry } from '../geometry/geometry.js';
import { Kernel } from '../kernel.js';
import { BEYOND_TENTHS, BOX_SINGLE, ladderFor, type Rung } from './rungs.js';

/** No step was found, and any step there is rates at least this many tenths. */
export interface Stall {
  atLeast: number;
}

/** The kernel holds the rest of the step. */
export interface FoundStep {
  tenths: number;
  decoder: Decoder;
}

/** Beyond classic 9×9 every rung counts its work. Those below the forcing chains may overdraw the budget by this much. */
const OVERDRAFT = 10_000_000;

/** One call's way up the ladder. */
export class Climber {
  readonly kernel: Kernel;
  /** The rating, in tenths, of the hardest step that it has found. */
  hardest = 0;
  private readonly ladder: readonly Rung[];

  constructor(
    readonly geometry: Geometry,
    private readonly budget = new Budget(),
  ) {
    this.kernel = new Kernel(geometry);
    this.ladder = ladderFor(geometry);
    this.kernel.exports.beginClimb();
  }

  easiestStep(board: Board, ceiling = Infinity): Deduction | Stall {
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
      const isCounted = rung.costly || (kernel.isWide && lowest > BOX_SINGLE);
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
