import { MAX_BUDGET } from '../solver/methods.js';

/** Several times what the hardest known puzzle takes. */
export const DEFAULT_INFERENCES = 500_000_000;

export interface BudgetOption {
  /** The inferences that forcing chains may draw. When they run out, the rating is a lower bound. */
  budget?: number;
}

/** The inferences that one call may draw in forcing chains. Counted, not timed, so that answers never vary. */
export class Budget {
  used = 0;

  constructor(private readonly limit = DEFAULT_INFERENCES) {
    if (!Number.isInteger(limit) || limit < 0 || limit > MAX_BUDGET) {
      throw new RangeError(`The budget must be a whole number from 0 to ${MAX_BUDGET}.`);
    }
  }

  get left(): number {
    return this.limit - this.used;
  }

  spend(inferences: number): void {
    this.used += inferences;
  }

  /** Spends them, and says whether a search may go on. */
  affords(inferences: number): boolean {
    this.spend(inferences);
    return this.left > 0;
  }
}
