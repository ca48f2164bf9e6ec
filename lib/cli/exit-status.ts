export const EXIT = {
  /** Every record was read. */
  ok: 0,
  /** Some records were unreadable or, with --strict, not sound; or fewer puzzles were generated than asked. */
  flawed: 1,
  /** The command or the whole file failed. */
  failed: 2,
} as const;

export type ExitStatus = (typeof EXIT)[keyof typeof EXIT];
