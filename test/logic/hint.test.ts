import { describe, expect, test } from 'vitest';
import { explain } from '../../lib/library/explain.js';
import { hint } from '../../lib/library/hint.js';
import type { Explanation } from '../../lib/logic/explain.js';
import type { Hint } from '../../lib/logic/hint.js';
import { seededRandom } from '../../lib/symmetry/random.js';
import { unsoundSteps } from '../support/agreement.js';
import { disguise } from '../support/disguise.js';
import { EASY } from '../support/puzzles.js';
import { puzzleRated, RATED } from './rated-puzzles.js';
import { Replay } from './replay.js';

const { puzzle, solution } = EASY;
const ask = (options) => hint(puzzle, options) as Hint;
const withDigit = (grid: string, cell: number, digit: string) =>
  grid.slice(0, cell) + digit + grid.slice(cell + 1);
const marksWith = (cell: number, marks: unknown) => new Array(81).fill('').with(cell, marks);

function followHints(start: string, position = {}) {
  const hints = [hint(start, position) as Hint];
  for (let last = hints[0]; !last.solved && hints.length < 800; hints.push(last))
    last = hint(start, last) as Hint;
  return hints;
}

test.each([1.7, 4.5, 5.9, 7.3, 8.8])(
  'hints take the steps of the explanation, and leave its candidates (%d)',
  (rating) => {
    const start = puzzleRated(rating);
    const hints = followHints(start);
    expect(hints.map(({ step }) => step)).toEqual([...(explain(start) as Explanation).steps, null]);
    const replay = new Replay(start);
    for (const { step, progress, candidates } of hints) {
      if (step) replay.play(step);
      expect({ progress, candidates }).toEqual({ progress: replay.grid, candidates: replay.candidates });
    }
  },
);

test('from any correct position, hints are sound and end at the solution', () => {
  const random = seededRandom('positions');
  for (let round = 0; round < RATED.length * 2; round++) {
    const start = disguise(RATED[round % RATED.length].puzzle, round);
    const truth = (explain(start) as Explanation).solution;
    const progress = [...truth].map((digit) => (random(60) ? '.' : digit)).join('');
    const candidates = [...truth].map((digit) =>
      [...'123456789'].filter((mark) => mark === digit || random(25)),
    );
    const hints = followHints(start, { progress, candidates });
    expect(hints.flatMap(({ mistakes }) => mistakes)).toEqual([]);
    const steps = hints.flatMap(({ step }) => step ?? []);
    expect(unsoundSteps(steps, truth)).toEqual([]);
    expect(hints.at(-1)).toMatchObject({ solved: true, progress: truth });
  }
});

describe('mistakes come before any step, and are undone in what is returned', () => {
  test('a wrong digit, even one that breaks no rule yet', () => {
    const result = hint(puzzleRated(4.5)) as Hint;
    const truth = (explain(result.puzzle) as Explanation).solution;
    const cell = result.candidates.findIndex((marks) => marks.length > 1);
    const wrong = result.candidates[cell].replace(truth[cell], '')[0];
    expect(hint(result.puzzle, { progress: withDigit(result.puzzle, cell, wrong) })).toMatchObject({
      mistakes: [{ kind: 'wrong_digit', digit: Number(wrong) }],
      step: null,
      progress: result.puzzle,
    });
  });

  test('a changed given', () => {
    expect(ask({ progress: withDigit(puzzle, 0, '1') })).toMatchObject({
      mistakes: [{ kind: 'changed_given', cell: 'r1c1', digit: 1 }],
      step: null,
      progress: puzzle,
    });
  });

  test('marks that have lost the true digit', () => {
    const result = ask({ candidates: marksWith(2, '67') });
    expect(result).toMatchObject({
      mistakes: [{ kind: 'missing_candidate', cell: 'r1c3', digit: 1 }],
      step: null,
    });
    expect(result.candidates[2]).toBe('1');
  });

  test('a full grid with a wrong digit is not solved, but hints lead on from it', () => {
    const hints = followHints(puzzle, { progress: withDigit(solution, 2, '9') });
    expect(hints.map(({ solved, mistakes, step }) => [solved, mistakes.length, step?.technique])).toEqual([
      [false, 1, undefined],
      [false, 0, 'full_house'],
      [true, 0, undefined],
    ]);
  });
});

test('progress may leave the givens out', () => {
  const expected = ask({ progress: withDigit(puzzle, 2, '1') });
  expect(expected.progress[2]).toBe('1');
  expect(ask({ progress: withDigit('.'.repeat(81), 2, '1') })).toEqual(expected);
});

test('a hint does not give the solution away', () => {
  expect(JSON.stringify(ask({}))).not.toContain(solution);
});

test('marks are read in every documented form', () => {
  const start = puzzleRated(7.3);
  const { progress, candidates } = followHints(start).filter(({ step }) => step?.eliminations.length)[0];
  const expected = hint(start, { progress, candidates });
  expect(expected).not.toEqual(hint(start, { progress }));
  const lists = candidates.map((marks) => (marks ? [...marks].map(Number) : null));
  const rows = (cells) => Array.from({ length: 9 }, (_, row) => cells.slice(row * 9, row * 9 + 9));
  const spaced = candidates.map((marks) => [...marks].reverse().join(', '));
  for (const form of [lists, rows(lists), rows(candidates), spaced]) {
    expect(hint(start, { progress, candidates: form })).toEqual(expected);
  }
});

test('marks in filled cells, and marks that a peer rules out, do no harm', () => {
  expect(ask({ candidates: marksWith(0, '9').with(2, '123456789') })).toEqual(ask({}));
});

test.each([
  [{ candidates: '123' }, 'wrong_type', undefined],
  [{ candidates: ['12'] }, 'cell_count', undefined],
  [{ candidates: new Array(9).fill('123456789') }, 'row_length', 'row 1'],
  [{ candidates: marksWith(10, '1x') }, 'bad_cell', 'r2c2'],
  [{ candidates: marksWith(10, 5) }, 'bad_cell', 'r2c2'],
  [{ candidates: marksWith(10, [12]) }, 'bad_cell', 'r2c2'],
  [{ candidates: marksWith(10, [[1]]) }, 'bad_cell', 'r2c2'],
  [{ progress: puzzle.slice(1) }, 'cell_count', undefined],
])('bad position %# is refused, naming the field', (options, code, where) => {
  const message = expect.stringContaining(`in ${Object.keys(options)[0]}:`);
  expect(() => ask(options)).toThrow(
    expect.objectContaining({ name: 'GridError', code, message, ...(where && { where }) }),
  );
});
