export const METHODS = ['fast', 'backtracking', 'elimination', 'naive'] as const;

export type Method = (typeof METHODS)[number];

export interface SolveOptions {
  /** `fast` by default. */
  method?: Method;
  /** The search steps after which the verdict is `gave_up`. The default is a few seconds' work at most. */
  budget?: number;
}

export const DEFAULT_BUDGETS: Record<Method, number> = {
  fast: 1_000_000,
  backtracking: 10_000_000,
  elimination: 3_000_000,
  naive: 10_000_000,
};

/** The kernel counts in 32 bits. */
export const MAX_BUDGET = 1_000_000_000;

export function resolveOptions(options: SolveOptions = {}): Required<SolveOptions> {
  const { method = 'fast' } = options;
  if (!METHODS.includes(method)) {
    const sent = typeof method === 'string' ? JSON.stringify(method) : `of type ${typeof method}`;
    throw new RangeError(`Unknown method ${sent}. Choose one of ${METHODS.join(', ')}.`);
  }
  const { budget = DEFAULT_BUDGETS[method] } = options;
  if (!Number.isInteger(budget) || budget < 0 || budget > MAX_BUDGET) {
    throw new RangeError(`The budget must be a whole number from 0 to ${MAX_BUDGET}.`);
  }
  return { method, budget };
}
