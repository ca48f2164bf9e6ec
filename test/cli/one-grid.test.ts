import { describe, expect, test } from 'vitest';
import { explain, rate } from '../../lib/index.js';
import { folderWith, sudoku } from '../support/command.js';
import { EASY, HARD, MINIMAL, REPEATED_GIVEN, TWO_SOLUTIONS, UNSOLVABLE } from '../support/puzzles.js';

/** The cells of every drawn row, run together. */
const drawn = (text: string) => (text.match(/^\|.*/gm) ?? []).join('').replace(/[| ]/g, '');
const json = async (...args: string[]) => JSON.parse((await sudoku([...args, '--json'])).stdout);

describe('a grid as the argument', () => {
  test('is solved and drawn, without colours when piped', async () => {
    const { stdout, stderr, status } = await sudoku(['solve', HARD.puzzle]);
    expect([drawn(stdout), stderr, status]).toEqual([HARD.solution, '', 0]);
    expect(stdout).toMatch(/^unique/m);
    expect(stdout).not.toContain('\x1b');
  });

  test.each([
    [TWO_SOLUTIONS, /^multiple.*r1c4, r1c5, r7c4, r7c5/m],
    [UNSOLVABLE, /^unsolvable/m],
    [REPEATED_GIVEN, /^invalid.*\n {2}1 in row 1: r1c1, r1c2/m],
  ])('gets any other verdict in words, with status 0: %s', async (puzzle, words) => {
    expect(await sudoku(['solve', puzzle])).toMatchObject({
      stdout: expect.stringMatching(words),
      status: 0,
    });
  });

  test('fails --strict unless it is unique', async () => {
    expect((await sudoku(['solve', '--strict', TWO_SOLUTIONS])).status).toBe(1);
    expect((await sudoku(['solve', '--strict', EASY.puzzle])).status).toBe(0);
  });

  test('may begin with one dash or two, with options on either side', async () => {
    const twoDashes = HARD.puzzle.replaceAll('.', '-');
    expect(await json('solve', twoDashes, '--method', 'backtracking')).toMatchObject({
      solution: HARD.solution,
      method: 'backtracking',
    });
    expect((await json('hint', '--progress', twoDashes, `-${EASY.puzzle.slice(1)}`)).puzzle).toBe(
      `.${EASY.puzzle.slice(1)}`,
    );
  });

  test('is rated', async () => {
    const { rating, level } = await json('rate', EASY.puzzle);
    expect(level).toBe('easy');
    expect((await sudoku(['rate', EASY.puzzle])).stdout).toContain(`Rating ${rating.toFixed(1)}, easy`);
  });
});

describe('hint and explain', () => {
  test('explain prints the puzzle, a numbered step for each blank of an easy one, and the solution', async () => {
    const { stdout } = await sudoku(['explain', EASY.puzzle]);
    expect(drawn(stdout)).toBe(EASY.puzzle + EASY.solution);
    const placed = [...stdout.matchAll(/^ *\d+\. .*: r(\d)c(\d)=(\d)$/gm)];
    expect(placed).toHaveLength(81 - 38);
    for (const [, row, column, digit] of placed)
      expect(EASY.solution[(+row - 1) * 9 + +column - 1]).toBe(digit);
  });

  test("hint points out a wrong digit in the player's grid, which it draws", async () => {
    const { stdout } = await sudoku(['hint', EASY.puzzle, '--progress', `..9${'.'.repeat(78)}`]);
    expect(drawn(stdout)).toBe(`249${EASY.puzzle.slice(3)}`);
    expect(stdout).toContain('r1c3 is not 9');
  });

  test('hint takes the file options, and so heeds a rule', async () => {
    const { puzzle, solution } = EASY;
    const cwd = folderWith({
      'in.csv': `puzzle,solution,prediction,rules\n${puzzle},${solution},${solution},see page 2\n`,
    });
    expect(await sudoku(['hint', 'in.csv', '--rules', 'classic'], { cwd })).toMatchObject({
      status: 0,
      stderr: '',
    });
    expect((await sudoku(['hint', puzzle, '--rules', 'anti-king'])).stdout).toMatch(
      /^invalid: the givens break a rule/m,
    );
  });

  test('hint --nudge gives away only as much as is asked for', async () => {
    const { step } = await json('hint', EASY.puzzle);
    const said = async (nudge) => (await sudoku(['hint', EASY.puzzle, '--nudge', nudge])).stdout;
    for (const nudge of [1, 2, 3]) {
      const stdout = (await said(`${nudge}`)).replaceAll(/\n */g, ' ');
      expect(step.nudges.filter((text) => stdout.includes(text))).toEqual(step.nudges.slice(0, nudge));
      expect(stdout.includes(step.placements[0].cell)).toBe(nudge === 3);
    }
  });

  test('--style named changes the steps, and not the rating', async () => {
    const { steps, ...rating } = await json('explain', HARD.puzzle, '--style', 'named');
    expect(rating).toEqual(rate(HARD.puzzle));
    expect(steps).toEqual(explain(HARD.puzzle, 'named').steps);
    expect(steps).not.toEqual(explain(HARD.puzzle).steps);
  });

  test('hint goes on from the candidates that the last one left', async () => {
    const first = await json('hint', HARD.puzzle);
    const second = await json('hint', HARD.puzzle, '--candidates', JSON.stringify(first.candidates));
    expect(first.step.eliminations).not.toEqual([]);
    expect(second.step.eliminations).not.toEqual(first.step.eliminations);
  });

  test('they read a file or standard input that holds one puzzle', async () => {
    const rows = MINIMAL.puzzle.replace(/.{9}/g, '$&\r\n');
    const cwd = folderWith({ 'one.sdk': rows });
    expect(drawn((await sudoku(['hint', 'one.sdk'], { cwd })).stdout)).toBe(MINIMAL.puzzle);
    expect(drawn((await sudoku(['explain', '-'], { input: rows })).stdout)).toBe(
      MINIMAL.puzzle + MINIMAL.solution,
    );
  });

  test('they give the verdict of a puzzle that is not unique', async () => {
    expect((await sudoku(['explain', TWO_SOLUTIONS])).stdout).toMatch(
      /^multiple.*\nOnly a puzzle with exactly one/m,
    );
  });
});

test.each([
  [['solve', 'missing.txt'], /no file "missing.txt"/],
  [['solve', '2026-01-02_0304050607080910.txt'], /no file "2026/],
  [['solve', EASY.puzzle.slice(1)], /looks like a grid, but .*80 cells/],
  [['solve', `--Z${HARD.puzzle.slice(3)}`], /looks like a grid, but .*r1c3/],
  [['solve', '53..7....'], /no file "53..7....", and that is not a grid either: .*9 cells/],
  [['solve', '.'], /"\.": it is a folder/],
  [['solve', 'two.txt/x'], /Cannot read "two.txt\/x": not a directory/],
  [['solve', ...(EASY.puzzle.match(/.{9}/g) as string[])], /one grid in quotes/],
  [['solve', 'two.txt', '--thread', '2'], /unknown option '--thread'/],
  [['solve', 'two.txt', '--threads', '0'], /whole number from 1/],
  [['solve', 'two.txt', '--threads', '2x'], /whole number from 1/],
  [['solve', 'two.txt', '--method', 'magic'], /fast, backtracking, elimination, naive/],
  [['solve', 'two.txt', '--out', ''], /must not be empty/],
  [['solve', '\x1b]0;title\x07\x9b2J'], /"\\u001b\]0;title\\u0007\\u009b2J"/],
  [['solve', 'two.txt', '--\x1b[2J'], /'--\\u001b\[2J'/],
  [['hint', 'two.txt'], /more than one puzzle in "two.txt", and hint takes one/],
  [['hint', 'short.txt'], /"short.txt": line 1: .*80 cells/],
  [['hint', EASY.puzzle, '--progress', EASY.puzzle.slice(1)], /--progress: .*80 cells/],
  [['hint', EASY.puzzle, '--candidates', '["12"]'], /^sudoku: in candidates: [^\n]*\n$/],
  [['generate', '--count', '1e3'], /whole number from 1/],
  [['generate', '--level', 'easy', '--min-rating', '5'], /No rating is easy/],
  [['slove'], /Did you mean solve/],
  [[], /^Usage: sudoku/],
])('sudoku %j fails with status 2 and the cause', async (args, cause) => {
  const cwd = folderWith({
    'two.txt': `${EASY.puzzle}\n${HARD.puzzle}\n`,
    'short.txt': EASY.puzzle.slice(1),
  });
  expect(await sudoku(args, { cwd })).toMatchObject({
    stdout: '',
    stderr: expect.stringMatching(cause),
    status: 2,
  });
});

test('--help succeeds', async () => {
  expect(await sudoku(['solve', '--help'])).toMatchObject({
    stdout: expect.stringContaining('--strict'),
    status: 0,
  });
});
