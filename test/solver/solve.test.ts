import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { solve, solveSudoku } from '../../lib/index.js';
import { METHODS } from '../../lib/solver/methods.js';
import { isSolutionOf } from '../support/checker.js';
import { disguise } from '../support/disguise.js';
import { EASY, HARD, MINIMAL, REPEATED_GIVEN, TWO_SOLUTIONS, UNSOLVABLE } from '../support/puzzles.js';

const EMPTY = '.'.repeat(81);
const board = (grid) => grid.match(/.{9}/g).map((row) => [...row]);

describe.each(METHODS)('%s', (method) => {
  it('fills a few blanks', () => {
    const puzzle = `.....${EASY.solution.slice(5)}`;
    expect(solve(puzzle, { method })).toMatchObject({
      status: 'unique',
      solution: EASY.solution,
      puzzle,
      method,
    });
  });

  it('takes a complete grid as its own solution', () => {
    expect(solve(EASY.solution, { method })).toMatchObject({ status: 'unique', searchSteps: 0 });
  });

  it('shows both solutions, and where they differ', () => {
    const verdict = solve(TWO_SOLUTIONS, { method });
    const blanks = [...TWO_SOLUTIONS.matchAll(/\./g)].map(
      ({ index }) => `r${Math.floor(index / 9) + 1}c${(index % 9) + 1}`,
    );
    expect(verdict).toMatchObject({ status: 'multiple', differing: blanks });
    expect(isSolutionOf(TWO_SOLUTIONS, verdict.solution)).toBe(true);
    expect(isSolutionOf(TWO_SOLUTIONS, verdict.alternative)).toBe(true);
  });

  it('names a repeated given', () => {
    expect(solve(REPEATED_GIVEN, { method })).toMatchObject({
      status: 'invalid',
      conflicts: [
        { digit: 1, unit: 'row 1', cells: ['r1c1', 'r1c2'] },
        { digit: 1, unit: 'box 1', cells: ['r1c1', 'r1c2'] },
      ],
    });
  });

  it('proves that a blank has no digit left', () => {
    // r1c1 was a 2. With the 2 moved to r1c2, it can only be a 4, which column 1 has.
    const puzzle = `.2${[...EASY.solution.slice(2)].map((digit, i) => ((i + 2) % 9 === 1 && digit === '2' ? '.' : digit)).join('')}`;
    expect(solve(puzzle, { method }).status).toBe('unsolvable');
  });

  it('says gave_up, not unsolvable, when the budget ends', () => {
    expect(solve(HARD.puzzle, { method, budget: 1 })).toEqual({
      status: 'gave_up',
      puzzle: HARD.puzzle,
      method,
      searchSteps: 1,
    });
  });
});

describe.each(['fast', 'backtracking', 'elimination'])('%s on whole puzzles', (method) => {
  it.each([EASY, MINIMAL, HARD])('solves $puzzle', ({ puzzle, solution }) => {
    expect(solve(puzzle, { method })).toMatchObject({ status: 'unique', solution });
  });

  it('tells no solution from many', () => {
    expect(solve(UNSOLVABLE, { method }).status).toBe('unsolvable');
    expect(solve(EMPTY, { method }).status).toBe('multiple');
  });

  it('needs exactly the steps that it reports, and keeps a solution found before it gives up', () => {
    const puzzle = disguise(HARD.puzzle, 3);
    const { searchSteps, solution } = solve(puzzle, { method });
    expect(solve(puzzle, { method, budget: searchSteps }).status).toBe('unique');
    expect(solve(puzzle, { method, budget: searchSteps - 1 })).toMatchObject({ status: 'gave_up', solution });
  });
});

it('keeps the verdict under relabelling and permuting', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      for (const { puzzle, solution } of [EASY, MINIMAL, HARD]) {
        expect(solve(disguise(puzzle, seed))).toMatchObject({
          status: 'unique',
          solution: disguise(solution, seed),
        });
      }
      expect(solve(disguise(TWO_SOLUTIONS, seed)).status).toBe('multiple');
      expect(solve(disguise(UNSOLVABLE, seed)).status).toBe('unsolvable');
      expect(solve(disguise(REPEATED_GIVEN, seed)).status).toBe('invalid');
    }),
    { seed: 1, numRuns: 200 },
  );
});

it('does not pass a nearly full grid with two answers as sound', () => {
  const puzzle = '349618572782359...651742389273895...195476238864231957527164893918523764436987125';
  expect(solve(puzzle).status).toBe('multiple');
});

it('refuses a short grid, an unknown method and a bad budget', () => {
  expect(() => solve(EASY.puzzle.slice(1))).toThrow(/80/);
  expect(() => solve(EASY.puzzle, { method: 'magic' })).toThrow(/Unknown method "magic"/);
  for (const budget of [-1, 0.5, Number.NaN, 2 ** 32])
    expect(() => solve(EASY.puzzle, { budget })).toThrow(/budget/);
});

describe('solveSudoku', () => {
  it('fills the rows that it was given', () => {
    const rows = board(HARD.puzzle);
    const [first] = rows;
    solveSudoku(rows);
    expect(rows).toEqual(board(HARD.solution));
    expect(rows[0]).toBe(first);
  });

  it('takes one of several solutions', () => {
    const rows = board(TWO_SOLUTIONS);
    solveSudoku(rows);
    expect(isSolutionOf(TWO_SOLUTIONS, rows.flat().join(''))).toBe(true);
  });

  it.each([UNSOLVABLE, REPEATED_GIVEN])('throws and leaves %s untouched', (puzzle) => {
    const rows = board(puzzle);
    expect(() => solveSudoku(rows)).toThrow(/no solution/);
    expect(rows).toEqual(board(puzzle));
  });

  it('refuses what it cannot fill in place', () => {
    expect(() => solveSudoku(EASY.puzzle.match(/.{9}/g))).toThrow(/9 arrays of 9/);
  });
});
