import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { isSolutionOf } from '../support/checker.js';
import { folderWith, shell, sudoku } from '../support/command.js';
import { disguise } from '../support/disguise.js';
import { EASY, HARD, MINIMAL, TWO_SOLUTIONS } from '../support/puzzles.js';

const TWO = `${EASY.puzzle}\n${HARD.puzzle}\n`;
const RESULTS = `line,puzzle,status,solution,detail
1,${EASY.puzzle},unique,${EASY.solution},
2,${HARD.puzzle},unique,${HARD.solution},
`;

test('a file gives its results on standard output, and a summary on standard error', async () => {
  expect(await sudoku(['solve', 'in.txt'], { cwd: folderWith({ 'in.txt': TWO }) })).toMatchObject({
    stdout: RESULTS,
    stderr: expect.stringMatching(/^2 puzzles: 2 unique \(.* s\)\.\n$/),
    status: 0,
  });
});

test('a file whose name is a grid is read as a file', async () => {
  const cwd = folderWith({ [EASY.solution]: TWO });
  expect((await sudoku(['solve', EASY.solution], { cwd })).stdout).toBe(RESULTS);
});

test.each([
  'cat in.txt | sudoku solve -',
  'sudoku solve - < in.txt',
  'cat in.txt | sudoku solve /dev/stdin',
  'cat in.gz | sudoku solve -',
  'cat in.zip | sudoku solve -',
  'sudoku solve in.zip',
])('%s gives the same results', async (line) => {
  const cwd = folderWith({
    'in.txt': TWO,
    'in.gz': gzipSync(TWO),
    'in.zip': zipSync({ 'in.txt': Buffer.from(TWO) }),
  });
  expect(await shell(line, cwd)).toMatchObject({ stdout: RESULTS, status: 0 });
});

test.each([
  ['an unreadable record', `${TWO}${EASY.puzzle.slice(1)}\n`, [1, 1], '1 unreadable'],
  ['a puzzle with two solutions', `${TWO}${TWO_SOLUTIONS}\n`, [0, 1], '1 multiple'],
  ['a wrong solution', `${EASY.puzzle} ${HARD.solution}\n`, [0, 1], '1 wrong supplied solution'],
  ['a right solution', `${EASY.puzzle} ${EASY.solution}\n`, [0, 0], '1 puzzle: 1 unique'],
  ['an empty file', '', [2, 2], 'Cannot read standard input: the file is empty'],
])('the exit status for %s, without and with --strict', async (_, input, statuses, words) => {
  const runs = await Promise.all(
    [[], ['--strict']].map((flags) => sudoku(['solve', '-', ...flags], { input })),
  );
  expect(runs.map(({ status }) => status)).toEqual(statuses);
  expect(runs[0].stderr).toContain(words);
});

test('--json gives a line for each row, and the summary as JSON', async () => {
  const input = `id,puzzle,note\n007,${EASY.puzzle},"two\nlines, ""quoted"""\n008,${TWO_SOLUTIONS},\n`;
  const { stdout, stderr } = await sudoku(['rate', '-', '--json'], { input });
  expect(
    stdout
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    {
      line: 2,
      solution: EASY.solution,
      detail: null,
      rating: expect.any(Number),
      id: '007',
      note: 'two\nlines, "quoted"',
    },
    { line: 4, status: 'multiple', rating: null, id: '008', note: '' },
  ]);
  expect(JSON.parse(stderr)).toMatchObject({ puzzles: 2, counts: { unique: 1, multiple: 1 }, warnings: [] });
});

describe('threads', () => {
  /** Disguised puzzles, each with a comment to carry, and a damaged one now and then. */
  const mixture = (count: number, puzzles: string[]) =>
    Array.from({ length: count }, (_, row) => {
      const puzzle = disguise(puzzles[row % puzzles.length], row);
      return `${row % 97 === 96 ? puzzle.slice(1) : puzzle} # row ${row}\n`;
    }).join('');

  test.each([
    ['solve', mixture(2000, [HARD.puzzle, EASY.puzzle, HARD.puzzle]).repeat(20)],
    ['rate', mixture(300, [HARD.puzzle, ...Array(99).fill(MINIMAL.puzzle)])],
  ])('%s gives the same bytes on one and on three', async (command, text) => {
    const cwd = folderWith({ 'in.txt': text });
    const results: string[] = [];
    for (const threads of ['1', '3']) {
      expect(
        (await sudoku([command, 'in.txt', '--threads', threads, '--out', threads], { cwd })).status,
      ).toBe(1);
      results.push(readFileSync(join(cwd, threads), 'utf8'));
    }
    expect(results[0] === results[1]).toBe(true);

    const rows = results[1]
      .trimEnd()
      .split('\n')
      .slice(1)
      .map((row) => row.split(','));
    const lines = text.trimEnd().split('\n');
    expect(rows).toHaveLength(lines.length);
    const faults = rows.filter(([line, puzzle, status, solution], row) => {
      if (Number(line) !== row + 1) return true;
      if (status === 'unreadable') return lines[row][80] !== ' ';
      return !lines[row].startsWith(puzzle) || (row % 10 === 0 && !isSolutionOf(puzzle, solution));
    });
    expect(faults).toEqual([]);
  });
});
