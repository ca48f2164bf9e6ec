import { join } from 'node:path';
import { expect, test } from 'vitest';
import { generate } from '../../lib/library/generate.js';
import { folderWith, sudoku } from '../support/command.js';

const lines = (text: string) => text.trimEnd().split('\n');

test("a seed gives the library's puzzles, on any number of threads and with or without --json", async () => {
  const { puzzles } = generate({ seed: 'threads', count: 100, level: 'hard', symmetry: 'mirror' });
  const args = ['generate', '--seed', 'threads', '--count', '100', '--level', 'hard', '--symmetry', 'mirror'];
  const plain = await sudoku([...args, '--threads', '3']);
  expect(plain).toMatchObject({ stderr: '', status: 0 });
  expect(lines(plain.stdout)).toEqual(puzzles.map(({ puzzle }) => puzzle));

  const rated = await sudoku([...args, '--threads', '1', '--json']);
  expect(lines(rated.stdout).map((line) => JSON.parse(line))).toEqual(puzzles);
});

test('a seed that was drawn is reported, and repeats the run', async () => {
  const first = await sudoku(['generate', '--count', '3']);
  const [, seed] = first.stderr.match(/^Seed: (\S+)\n$/) ?? [];
  expect(new Set(lines(first.stdout)).size).toBe(3);
  expect((await sudoku(['generate', '--count', '3', '--seed', seed])).stdout).toBe(first.stdout);
});

test('ratings lie in the range that was asked for', async () => {
  const range = ['--min-rating', '2.6', '--max-rating', '3.4'];
  const { stdout } = await sudoku(['generate', ...range, '--count', '5', '--seed', '1', '--json']);
  expect(lines(stdout).map((line) => JSON.parse(line).rating)).toSatisfy(
    (ratings: number[]) => ratings.length === 5 && ratings.every((rating) => rating >= 2.6 && rating <= 3.4),
  );
});

test('a run whose budget ends first gives what it found and says so, with status 1', async () => {
  const { stdout, stderr, status } = await sudoku([
    'generate',
    '--count',
    '9',
    '--budget',
    '2',
    '--seed',
    '1',
  ]);
  expect([lines(stdout).length, status]).toEqual([2, 1]);
  expect(stderr).toContain('Found 2 of 9 puzzles');
});

test.each([
  [{ rules: ['killer'], size: 6 }, '--rules killer --size 6'],
  [{ box: [3, 2] }, '--box 3x2'],
  [
    { technique: 'x_wing', minClues: 24, maxClues: 30 },
    '--technique x_wing --min-clues 24 --max-clues 30 --json',
  ],
])('%j comes out whole, and alike on any number of threads', async (options, flags) => {
  const { puzzles } = generate({ ...options, seed: 1, count: 12 });
  for (const threads of [1, 3]) {
    const { stdout } = await sudoku(`generate ${flags} --seed 1 --count 12 --threads ${threads}`.split(' '));
    expect(lines(stdout).map((line) => JSON.parse(line))).toEqual(puzzles);
  }
});

test('the budget ends at the same puzzle on any number of threads', async () => {
  const { puzzles } = generate({ maxClues: 23, seed: 1, count: 1000, budget: 2000 });
  const args = 'generate --max-clues 23 --seed 1 --count 1000 --budget 2000 --threads 3';
  expect(lines((await sudoku(args.split(' '))).stdout)).toEqual(puzzles.map(({ puzzle }) => puzzle));
});

test('rules may stand in a file', async () => {
  const rules = [{ type: 'arrow', cells: ['r1c1', 'r2c1', 'r3c1'] }];
  const file = join(folderWith({ 'rules.json': JSON.stringify(rules) }), 'rules.json');
  expect(JSON.parse((await sudoku(['generate', '--rules', file])).stdout).rules).toEqual(rules);
});
