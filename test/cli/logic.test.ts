import { describe, expect, test } from 'vitest';
import { explain, hint, rate } from '../../lib/index.js';
import { folderWith, sudoku } from '../support/command.js';
import { EVERY_KIND, withMistake } from '../support/every-kind.js';

const KINDS = Object.values(EVERY_KIND);
const recordOf = ({ puzzle, options }) => `${JSON.stringify({ puzzle, ...options })}\n`;
const rowsOf = ({ stdout }) => stdout.trim().split('\n').map(JSON.parse);
const flagsOf = (options: object) =>
  Object.entries(options).flatMap(([name, value]) =>
    value ? [`--${name}`, typeof value === 'string' ? value : JSON.stringify(value)] : [],
  );
const pictures = (text: string) => text.match(/^ *[+|].*/gm).join('\n');

describe.each(Object.entries(EVERY_KIND))('%s', (_, kind) => {
  const { puzzle, options } = kind;

  test('is drawn by explain as solve draws it, alone or in a file', async () => {
    const { stdout } = await sudoku(['explain', puzzle, ...flagsOf(options)]);
    const solved = await sudoku(['solve', puzzle, ...flagsOf(options)]);
    expect(pictures(stdout)).toContain(pictures(solved.stdout));
    expect((await sudoku(['explain', '-'], { input: recordOf(kind) })).stdout).toBe(`Line 1\n${stdout}\n`);
  });

  test("has a player's mistake found, in a grid or in a file", async () => {
    const { progress, text } = withMistake(kind);
    const cwd = folderWith({ puzzle: recordOf(kind), saved: recordOf({ puzzle: progress, options }) });
    const { stdout } = await sudoku(['hint', puzzle, ...flagsOf(options), '--progress', progress]);
    expect(stdout).toContain(text);
    expect((await sudoku(['hint', 'puzzle', '--progress', 'saved'], { cwd })).stdout).toBe(stdout);
  });
});

test("a step's heading is in the puzzle's symbols", async () => {
  const { puzzle, options } = EVERY_KIND.letters;
  const [{ cell, digit }] = hint(puzzle, options).step.placements;
  expect((await sudoku(['hint', puzzle, '--symbols', 'WORD'])).stdout).toContain(
    `${cell}=${'WORD'[digit - 1]}`,
  );
});

test('a file of every kind is rated and explained as the library does it, and read back', async () => {
  const input = KINDS.map(recordOf).join('');
  const ratings = KINDS.map(({ puzzle, options }) => rate(puzzle, options));
  const rated = await sudoku(['rate', '-', '--json'], { input });
  expect(rowsOf(rated)).toMatchObject(ratings.map(({ lowerBound, ...rating }) => rating));
  const explained = await sudoku(['explain', '-', '--json'], { input });
  expect(rowsOf(explained)).toMatchObject(KINDS.map(({ puzzle, options }) => explain(puzzle, options)));
  for (const { stdout } of [rated, explained]) {
    const again = rowsOf(await sudoku(['solve', '-', '--json'], { input: stdout }));
    expect(again).toMatchObject(KINDS.map(({ solution }) => ({ status: 'unique', solution })));
  }
});
