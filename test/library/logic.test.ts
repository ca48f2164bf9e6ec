import { describe, expect, it } from 'vitest';
import { explain, hint, pencilMarks, rate, svg } from '../../lib/index.js';
import { EVERY_KIND, withMistake } from '../support/every-kind.js';
import { EASY, TWO_SOLUTIONS } from '../support/puzzles.js';

describe.each(Object.entries(EVERY_KIND))('%s', (_, kind) => {
  const { puzzle, solution, options } = kind;

  it('is rated as it is explained', () => {
    const { steps, ...rating } = explain(puzzle, options);
    expect(rate(puzzle, options)).toEqual(rating);
    expect(rating).toMatchObject({ solution, lowerBound: false });
    expect(steps.flatMap(({ placements }) => placements)).toHaveLength(puzzle.match(/\./g).length);
  });

  it('is solved by following its hints, each of which can be drawn', () => {
    let next = hint(puzzle, options);
    while (next.step) {
      const { progress, candidates, step } = next;
      expect(svg(puzzle, { ...options, progress, candidates, step, warn: false })).toContain('</svg>');
      next = hint(puzzle, { ...options, progress, candidates });
    }
    expect(next).toMatchObject({ solved: true, progress: solution });
  });

  it('has its mistakes named in its own symbols', () => {
    const { progress, cell, text } = withMistake(kind);
    expect(hint(puzzle, { ...options, progress }).mistakes).toMatchObject([{ cell, text }]);
  });

  it('has pencil marks that a hint finds no fault in', () => {
    const candidates = pencilMarks(puzzle, options);
    expect(candidates.map((marks, cell) => marks.includes(solution[cell]))).toEqual(
      [...puzzle].map((given) => given === '.'),
    );
    expect(hint(puzzle, { ...options, candidates }).mistakes).toEqual([]);
  });
});

it('marks what the entries and a cage leave, whether or not the puzzle is unique', () => {
  const empty = '.'.repeat(16);
  const progress = `...4${empty.slice(4)}`;
  const rules = [{ type: 'cage', cells: ['r1c1', 'r1c2'], sum: 4 }];
  expect(pencilMarks(empty, progress).slice(0, 5)).toEqual(['123', '123', '123', '', '1234']);
  expect(pencilMarks(empty, { rules, progress }).slice(0, 2)).toEqual(['13', '13']);
  expect(() => pencilMarks(empty, { soFar: progress })).toThrow('write "progress"');
});

it.each([hint, explain, rate])('%o settles a doubt as solve does', (call) => {
  expect(call(EASY.puzzle, { knight: true }).warnings).toEqual([expect.stringContaining('knight')]);
  expect(() => call(TWO_SOLUTIONS, { knight: true })).toThrow('the verdict as read is multiple');
  expect(call(TWO_SOLUTIONS, { knight: true, rules: 'listed' }).status).toBe('multiple');
});
