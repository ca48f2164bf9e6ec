/** How much of one core the function has, which the stack works out from its memory. */
const cpuShare = Number(process.env.SUDOKU_CPU_SHARE ?? 1);

export function scaled<Budgets extends object>(budgets: Budgets): Budgets {
  const entries = Object.entries(budgets).map(([name, work]) => [
    name,
    typeof work === 'number' ? Math.round(work * cpuShare) : scaled(work),
  ]);
  return Object.fromEntries(entries);
}

/**
 * The work that one request may do. It is counted, not timed, so that a request always gets the same answer.
 * Each is meant to end well inside the gateway's 30 seconds, whatever the memory; `npm run bench:worst` checks.
 */
export const BUDGETS = scaled({
  /** Search steps, by method. */
  solve: { fast: 1_000_000, backtracking: 10_000_000, elimination: 3_000_000, naive: 10_000_000 },
  /** Inferences, for a hint, an explanation or a rating. */
  logic: 100_000_000,
  /** Effort, for the whole order. */
  generate: 15_000,
} as const);
