import { expect, test } from 'vitest';
import { folderWith, sudoku } from '../../support/command.js';
import { EASY, HARD } from '../../support/puzzles.js';
import { jsonLines } from '../../tasks/results-file.js';

const SMALL = '1..4.41.2..3.3..';
const SIX = '123456456123231564564231312645645...';
const PLANET = SIX.replace(/\d/g, (digit) => 'PLANET'[Number(digit) - 1]);
const CAGES = [
  { type: 'cage', cells: ['r1c1', 'r1c2'], sum: 3 },
  { type: 'cage', cells: ['r1c3', 'r1c4'], sum: 7 },
];

async function audit(a, b, ...flags) {
  const args = ['audit', 'a', '--against', 'b', '--strict', '--json', ...flags];
  const { stdout, stderr, status } = await sudoku(args, { cwd: folderWith({ a, b }) });
  const rows = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  return { ...JSON.parse(stderr), rows, status };
}

test('a variant is found in any spelling, in its own file and in the other', async () => {
  const killer = { puzzle: SMALL, rules: CAGES };
  const respelled = {
    puzzle: 'A..D.DA.B..C.C..',
    box: 2,
    rules: CAGES.toReversed().map((cage) => ({ ...cage, cells: cage.cells.toReversed() })),
  };
  const others = [{ puzzle: SMALL }, { ...killer, puzzle: SMALL.replace('1', '.') }];
  const { rows, status, uncompared } = await audit(
    jsonLines(killer, ...others, respelled),
    jsonLines(EASY, respelled),
  );
  expect(rows.map((row) => [row.duplicate_of, row.seen_at])).toEqual([
    [null, 2],
    [null, null],
    [null, null],
    [1, 2],
  ]);
  expect([status, uncompared]).toEqual([1, undefined]);
});

test.each([
  ['--box', SIX, SIX, ['--box', '3x2'], 1],
  ['--box, which does not suit the other', SIX, EASY.puzzle, ['--box', '3x2'], 0],
  ['--symbols', PLANET, PLANET, ['--symbols', 'PLANET'], 1],
  ['--symbols, which the other lacks', PLANET, SIX, ['--symbols', 'PLANET'], 1],
  ['--rules', SMALL, SMALL, ['--rules', 'diagonal'], 1],
  ['--encoding', Buffer.from(SIX, 'utf16le'), Buffer.from(SIX, 'utf16le'), ['--encoding', 'utf-16le'], 1],
  ['--encoding, which the other lacks', Buffer.from(SIX, 'utf16le'), SIX, ['--encoding', 'utf-16le'], 1],
])('the other file is compared under %s', async (_, a, b, flags, seen) => {
  const report = await audit(a, b, ...flags);
  expect([report.seen, report.uncompared]).toEqual([seen, undefined]);
});

const [FOURS, NINES] = [`${SMALL}\n`.repeat(3000), `${HARD.puzzle}\n`.repeat(3000)];

test.each([
  ['a 9x9 after 4x4s', FOURS + EASY.puzzle],
  ['a drawn 9x9 after 4x4s', `${FOURS}\n${EASY.puzzle.match(/.{9}/g).join('\n')}`],
  ['letters after 9x9s', `${NINES}\nA..D.DA.B..C.C..`],
  ['a damaged record', NINES + EASY.puzzle.slice(1)],
  ['an unknown rule', jsonLines(HARD, { ...EASY, rules: ['fog'] })],
  ['a second puzzle in a row', `puzzle,other\n${HARD.puzzle},${EASY.puzzle}\n`],
])('--strict does not pass with %s in the other file', async (_, other) => {
  const { status, seen, uncompared = 0, warnings } = await audit(EASY.puzzle, other);
  expect([status, seen + uncompared]).toEqual([1, 1]);
  if (seen === 0) expect(warnings.at(-1)).toMatch(/^In "b": Could not compare 1 /);
});

test('nor with a puzzle that got no row in the audited file', async () => {
  const { seen, uncompared = 0 } = await audit(FOURS + EASY.puzzle, EASY.puzzle);
  expect(seen + uncompared).toBe(1);
});

test('titles, counts and comments are no puzzles', async () => {
  const text = [
    'Puzzles of 2024-01-05',
    '',
    '49151',
    `# ${SMALL}`,
    '-'.repeat(16),
    'www.sudokuhub.de',
    HARD.puzzle,
  ];
  expect(await audit(EASY.puzzle, text.join('\n'))).toMatchObject({ status: 0, seen: 0 });
});
