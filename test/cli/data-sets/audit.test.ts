import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { folderWith, sudoku } from '../../support/command.js';
import { disguise } from '../../support/disguise.js';
import { EASY, HARD, MINIMAL, REPEATED_GIVEN, TWO_SOLUTIONS, UNSOLVABLE } from '../../support/puzzles.js';
import { plainMinlex } from '../../symmetry/plain-minlex.js';

const lines = (...rows: string[]) => `${rows.join('\n')}\n`;
const table = (csv: string) =>
  Papa.parse<Record<string, string>>(csv, { header: true, skipEmptyLines: true }).data;
const fields = (csv: string, ...names: string[]) =>
  table(csv).map((row) => names.map((name) => row[name]).join());
const clues = (puzzle: string) => puzzle.replaceAll('.', '').length;

test('each row has its clues, count and duplicate, and nothing where a value has no meaning', async () => {
  const input = lines(
    '# a comment',
    EASY.puzzle,
    MINIMAL.puzzle,
    TWO_SOLUTIONS,
    UNSOLVABLE,
    REPEATED_GIVEN,
    EASY.puzzle.slice(1),
    EASY.puzzle.slice(1),
    '.'.repeat(81),
    disguise(MINIMAL.puzzle, 1),
    disguise(MINIMAL.puzzle, 2),
    disguise(UNSOLVABLE, 3),
  );
  const { stdout, stderr, status } = await sudoku(['audit', '-'], { input });
  expect(stdout).toMatch(
    /^line,puzzle,status,solution,detail,clues,solutions,minimal,canonical,duplicate_of\n/,
  );
  expect(fields(stdout, 'line', 'status', 'clues', 'solutions', 'minimal', 'duplicate_of')).toEqual([
    `2,unique,${clues(EASY.puzzle)},1,false,`,
    `3,unique,${clues(MINIMAL.puzzle)},1,true,`,
    '4,multiple,77,2,,',
    `5,unsolvable,${clues(UNSOLVABLE)},0,,`,
    '6,invalid,2,0,,',
    '7,unreadable,,,,',
    '8,unreadable,,,,',
    '9,multiple,0,1000,,',
    `10,unique,${clues(MINIMAL.puzzle)},1,true,3`,
    `11,unique,${clues(MINIMAL.puzzle)},1,true,3`,
    `12,unsolvable,${clues(UNSOLVABLE)},0,,5`,
  ]);
  const forms = fields(stdout, 'canonical');
  expect([forms[8], forms[5]]).toEqual([plainMinlex(MINIMAL.puzzle), '']);
  expect([stderr, status]).toEqual([expect.stringContaining('2 unreadable; 3 duplicates'), 1]);
});

test('what the budget cuts short is left empty', async () => {
  const { stdout } = await sudoku(['audit', '-', '--budget', '100'], { input: lines('.'.repeat(81)) });
  expect(fields(stdout, 'status', 'solutions')).toEqual(['multiple,']);
  const gaveUp = await sudoku(['audit', '-', '--budget', '0'], { input: lines(HARD.puzzle) });
  expect(fields(gaveUp.stdout, 'status', 'solutions', 'minimal')).toEqual(['gave_up,,']);
});

test('wrong_cells counts where an answer differs from the one solution', async () => {
  const input = lines(
    'puzzle,answer,clues',
    `${EASY.puzzle},${EASY.solution},a`,
    `${EASY.puzzle},42${EASY.solution.slice(2, 80)}.,b`,
    `${EASY.puzzle},no idea,c`,
    `${TWO_SOLUTIONS},${HARD.solution},d`,
    `${TWO_SOLUTIONS},${EASY.solution},e`,
  );
  const { stdout } = await sudoku(['audit', '-', '--check-field', 'answer'], { input });
  expect(stdout).toContain('duplicate_of,check,wrong_cells,answer,input_clues\n');
  expect(fields(stdout, 'check', 'wrong_cells')).toEqual([
    'correct,0',
    'wrong,3',
    'wrong,',
    'wrong,',
    'correct,0',
  ]);
});

test('--against gives the first line of another file that has the puzzle in any disguise', async () => {
  const train = lines(
    'id,question',
    `a,${HARD.puzzle}`,
    'b,123',
    `c,${MINIMAL.puzzle}`,
    `d,${MINIMAL.puzzle}`,
  );
  const cwd = folderWith({ 'train.csv': train, 'test.txt': lines(EASY.puzzle, disguise(MINIMAL.puzzle, 4)) });
  const args = ['audit', 'test.txt', '--against', 'train.csv'];
  const { stdout, stderr, status } = await sudoku([...args, '--json'], { cwd });
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { minimal: false, duplicate_of: null, seen_at: null },
    { minimal: true, duplicate_of: null, seen_at: 4 },
  ]);
  const warnings = ['In "train.csv": Could not compare 1 unreadable record.'];
  expect([JSON.parse(stderr), status]).toMatchObject([{ duplicates: 0, seen: 1, warnings }, 0]);
  expect((await sudoku([...args, '--strict'], { cwd })).status).toBe(1);
  expect((await sudoku([...args, '--out', 'train.csv'], { cwd })).status).toBe(2);
  expect(readFileSync(join(cwd, 'train.csv'), 'utf8')).toBe(train);
  expect(
    fields((await sudoku(['audit', HARD.puzzle, '--against', 'train.csv'], { cwd })).stdout, 'seen_at'),
  ).toEqual(['2']);
});

test('--puzzle-field also chooses the field of the other file, if that has it', async () => {
  const both = lines('puzzle,other', `${EASY.puzzle},${HARD.puzzle}`);
  const cwd = folderWith({
    'a.csv': both,
    'b.csv': both,
    'c.txt': lines(EASY.puzzle, MINIMAL.puzzle, HARD.puzzle),
  });
  const seenIn = async (name: string) =>
    fields(
      (await sudoku(['audit', 'a.csv', '--puzzle-field', 'other', '--against', name], { cwd })).stdout,
      'seen_at',
    );
  expect([await seenIn('b.csv'), await seenIn('c.txt')]).toEqual([['2'], ['3']]);
});

test('duplicates are found across chunks, on any number of threads', async () => {
  const puzzles = Array.from({ length: 9000 }, (_, row) =>
    disguise([EASY, MINIMAL][Number(row % 4500 === 7)].puzzle, row % 50),
  );
  const cwd = folderWith({ a: lines(...puzzles) });
  const [one, three] = await Promise.all(
    ['1', '3'].map((n) => sudoku(['audit', 'a', '--threads', n], { cwd })),
  );
  expect(fields(one.stdout, 'duplicate_of')).toEqual(
    puzzles.map((_, row) => ({ 0: '', 7: '', 4507: '8' })[row] ?? '1'),
  );
  expect(three.stdout === one.stdout).toBe(true);
});

test('one grid is told which givens can go, or which are suspect', async () => {
  expect((await sudoku(['audit', MINIMAL.puzzle])).stdout).toContain('It is minimal');
  expect((await sudoku(['audit', `7${MINIMAL.puzzle.slice(1)}`])).stdout).toContain('can go: r1c1');
  expect((await sudoku(['audit', REPEATED_GIVEN])).stdout).toContain('it has a solution: r1c1, r1c2.');
  expect(JSON.parse((await sudoku(['audit', TWO_SOLUTIONS, '--json'])).stdout)).toMatchObject({
    count: 2,
    exact: true,
  });
});
