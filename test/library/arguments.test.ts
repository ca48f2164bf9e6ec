import { afterEach, expect, it, vi } from 'vitest';
import { explain, generate, hint, rate, shuffle, solve, solveSudoku, trace } from '../../lib/index.js';
import { EASY } from '../support/puzzles.js';

const { puzzle, solution } = EASY;
const started = solution.slice(0, 40) + puzzle.slice(40);
const loose = { solve, hint, rate, explain, generate, shuffle, trace } as Record<
  string,
  (...args: unknown[]) => unknown
>;

afterEach(() => vi.unstubAllGlobals());

it('takes the main option alone', () => {
  expect(solve(puzzle, 'backtracking').method).toBe('backtracking');
  expect(hint(puzzle, solution)).toMatchObject({ solved: true });
  expect(hint(puzzle, 'named')).toEqual(hint(puzzle, { style: 'named' }));
  expect(generate('hard').puzzles[0].level).toBe('hard');
});

it.each([
  ['generate', [{ difficulty: 'hard' }], /write "level"/],
  ['generate', [{ min_rating: 3 }], /write "minRating"/],
  ['generate', [{ clues: 30 }], /no option "clues"/],
  ['generate', [5], /count: 5/],
  ['generate', ['hard', 5], /too many/],
  ['solve', [puzzle, { Method: 'naive' }], /write "method"/],
  ['solve', [puzzle, { bugdet: 5 }], /write "budget"/],
  ['solve', [puzzle, 'naive', 1000], /too many/],
  ['solve', [puzzle, true], /boolean/],
  ['solve', [puzzle, 'Naive'], /naive/],
  ['hint', [puzzle, solution, []], /progress, candidates/],
  ['hint', [puzzle, { pencilMarks: [] }], /write "candidates"/],
  ['hint', [puzzle, { board: solution }], /write "progress"/],
  ['hint', [puzzle, { soFar: [...started] }], /write "progress"/],
  ['explain', [puzzle, { progress: started }], /no option "progress"/],
  ['shuffle', [puzzle, 7], /seed: 7/],
  ['trace', [puzzle, 100], /budget: 100/],
  ['generate', [{ gridSize: 6 }], /"size" and "box" set the shape/],
  ['rate', [puzzle, 'killer'], /has no meaning here/],
])('%s refuses %j', (name, args, message) => {
  expect(() => loose[name](...args)).toThrow(message);
});

it.each(['solve', 'hint', 'rate', 'explain'])('%s passes over what means nothing', (name) => {
  const call = loose[name];
  const expected = call(puzzle);
  expect([puzzle, puzzle].map(call)).toEqual([expected, expected]);
  expect(Array.from([puzzle], call)).toEqual([expected]);
  for (const options of [
    null,
    { method: null },
    { id: 7, difficulty: 'killer' },
    { grid: puzzle, answer: solution, copy: shuffle(puzzle, { seed: 1 }).puzzle },
    { rules: 'classic', size: 9, box: [3, 3] },
  ]) {
    expect(call(puzzle, options)).toEqual(expected);
  }
});

it.each([
  [{ rules: ['fog'] }, 'unsupported_variant'],
  [{ cages: [{ cells: ['r1c1'], sum: 3 }] }, 'unsupported_variant'],
  [{ variant: 'killer' }, 'unsupported_variant'],
  [{ size: 6 }, 'unsupported_size'],
  [{ box: [2, 3] }, 'unsupported_size'],
])('never ignores %j', (fields, code) => {
  const refusal = expect.objectContaining({ code, message: expect.stringContaining(Object.keys(fields)[0]) });
  for (const name of ['hint', 'rate', 'explain']) {
    expect(() => loose[name](puzzle, fields)).toThrow(refusal);
    expect(() => loose[name]({ puzzle, ...fields })).toThrow(
      fields.rules || fields.box ? `write ${name}(puzzle, { rules, box, symbols })` : refusal,
    );
  }
  if (fields.cages || fields.variant) expect(() => loose.generate(fields)).toThrow(refusal);
});

it('fills a whole board or none of it', () => {
  const rows = () => Array.from({ length: 9 }, () => Array(9).fill('.'));
  const frozen = rows();
  Object.freeze(frozen[5]);
  for (const board of [frozen, Array(9).fill(rows()[0])]) {
    expect(() => solveSudoku(board)).toThrow(/cannot fill row/);
    expect(board).toEqual(rows());
  }
  const sealed = rows().map((row) => Object.seal(row));
  solveSudoku(sealed);
  expect(sealed.flat()).not.toContain('.');
});

it('says so when there is no WebAssembly', async () => {
  vi.resetModules();
  const fresh = await import('../../lib/library/solve.js');
  vi.stubGlobal('WebAssembly', undefined);
  expect(() => fresh.solve(puzzle)).toThrow(/needs WebAssembly.*wasm-unsafe-eval/);
  expect(fresh.solve(puzzle, 'backtracking')).toMatchObject({ solution });
});
