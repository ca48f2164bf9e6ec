import { expect, test } from 'vitest';
import { generate } from '../../lib/generator/generate.js';
import { sudoku } from '../support/command.js';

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
