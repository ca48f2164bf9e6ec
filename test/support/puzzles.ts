// Puzzles made for these tests. Their verdicts are confirmed by the textbook methods in test/solver.

/** 38 givens; naked singles solve it. */
export const EASY = {
  puzzle: '24.73598.69..1...5835..2....83..1..7.19.8..5.72654.1..1..3.....372.....4.5.42....',
  solution: '241735986697814235835962471583291647419687352726543198164378529372159864958426713',
};

/** No given can be removed. */
export const MINIMAL = {
  puzzle: '.....69...3.8...179..........5.7.3...7.....4...921...86.7.2...13.....5..19...7..2',
  solution: '742136985536892417981745263815479326273658149469213758657324891328961574194587632',
};

/** The kernel has to guess. */
export const HARD = {
  puzzle: '..8...4..1...5...6.7..1..9.3.........4.7..6....76.9....2....9..5....3..4..32.8.6.',
  solution: '958326417134957826672814593369582741245731689817649352721465938586193274493278165',
};

/** Exactly two solutions, which differ in its four blanks. */
export const TWO_SOLUTIONS =
  '241..5986697814235835962471583291647419687352726543198164..8529372159864958426713';

/** `HARD` with one more given, which breaks no rule but is wrong. */
export const UNSOLVABLE = '..8..74..1...5...6.7..1..9.3.........4.7..6....76.9....2....9..5....3..4..32.8.6.';

export const REPEATED_GIVEN = `11${'.'.repeat(79)}`;
