import { describe, expect, test } from 'vitest';
import { IN_SYMBOLS, written } from '../notation/writings.js';
import { read } from './read.js';
import { A, B, brief, lines, numbers, rowsOf, SOLVED_A, SOLVED_B, zeros } from './samples.js';

const json = JSON.stringify;
const briefs = async (content, options) => (await read(content, options)).rows.map(brief);
const SMALL = '1..4.41.2..3.3..';
const smallRows = SMALL.match(/..../g);

describe('what is no puzzle is not solved as one:', () => {
  const mask = zeros(A.replace(/\d/g, '1'));

  test('a mask of the givens', async () => {
    expect(await briefs(json([{ given: mask, x: A }]))).toEqual([A]);
    for (const name of ['solution', 'grid'])
      expect(await briefs(json([{ [name]: SOLVED_A, mask }]))).toEqual(['unreadable 1']);
  });

  test.each([
    ['isEditable', (given) => !given],
    ['prefilled', Number],
  ])('the digits of cells that %s tells from the givens', async (name, flag) => {
    const cells = [...SOLVED_A].map((cell, at) => ({ value: Number(cell), [name]: flag(A[at] !== '.') }));
    expect(await briefs(json([{ cells }]))).toEqual([A]);
  });

  test('the solution of a grid with a letter for its blanks', async () => {
    const { rows } = await read(lines(rowsOf(A.replaceAll('.', 'o')), '', rowsOf(SOLVED_A)));
    expect(new Set(rows.map(({ status }) => status))).toEqual(new Set(['unreadable']));
  });

  test('a prediction in YAML', async () => {
    const content = lines(`- puzzle: ${A}`, `  prediction: ${SOLVED_B}`);
    expect(await briefs(content)).toEqual([`${A} wrong`]);
  });

  test('the names of files', async () => {
    const content = lines('monday_grids.txt', 'tuesday_grid.csv', 'weekend_hard.sdk');
    await expect(read(content)).rejects.toMatchObject({ code: 'no_puzzles' });
  });
});

test('a map may stand before its givens on their line', async () => {
  const [row] = (await read('AAABCABBCCDBCDDD 12.....3.1....2.\n')).rows;
  expect(row).toMatchObject({ status: 'unique', rules: expect.stringMatching(/jigsaw/) });
});

test.each([
  [
    'a null of YAML',
    lines(
      'grid:',
      smallRows.map((row) => `  - [${[...row].join(', ').replaceAll('.', '~')}]`),
    ),
  ],
  [
    'an empty pair of brackets',
    lines(smallRows.map((row) => row.replace(/./g, '[$&]').replaceAll('.', ' '))),
  ],
])('%s is a blank', async (_, content) => {
  expect(await briefs(content)).toEqual([SMALL]);
});

describe('answers', () => {
  test.each([
    ['arrays', (grid) => json(numbers(grid))],
    ['cells with commas', (grid) => numbers(grid).join()],
  ])('may follow their puzzles on lines of %s', async (_, write) => {
    expect(await briefs(lines([A, SOLVED_A, B, SOLVED_A].map(write)))).toEqual([`${A} correct`, B, SOLVED_A]);
  });

  test('are found in columns that alternate with those of the puzzle', async () => {
    const mixed = (first, second) => [...first].flatMap((cell, at) => [cell, second[at]]).join();
    const names = (stem) => [...A].map((_, at) => stem + at);
    const content = lines(
      mixed(names('p'), names('s')),
      mixed(zeros(A), SOLVED_A),
      mixed(zeros(B), SOLVED_A),
    );
    expect(await briefs(content)).toEqual([`${A} correct`, `${B} wrong`]);
  });

  test('may be chosen in a table with spaces', async () => {
    const content = lines('puzzle solution prediction', `${A} ${SOLVED_A} ${SOLVED_B}`);
    expect(await briefs(content, { checkField: 'prediction' })).toEqual([`${A} wrong`]);
  });

  test("are warned of in the puzzle's own field", async () => {
    const text = lines('Puzzle', rowsOf(A), 'Answer', rowsOf(SOLVED_B));
    expect((await read(json([{ text }]))).warnings).toEqual([
      expect.stringMatching(/^Did not check.*"text"/),
    ]);
  });
});

test('two stray quotes in a sheet of grids spoil no other grid', async () => {
  const rows = (grid) => numbers(grid).map(String);
  const quoted = rows(A)
    .with(0, `"${rows(A)[0]}`)
    .with(8, rows(A)[8].replace(/,\d,\d$/, '"$&'));
  const found = await briefs(lines(quoted, '', rows(B), '', rows(B), '', rows(B)));
  expect(found.slice(-3)).toEqual([B, B, B]);
});

test('a map in letters may stand beside its givens', async () => {
  const [row] = (await read(lines('12..  AAAB', '...3  CABB', '.1..  CCDB', '..2.  CDDD'))).rows;
  expect(row).toMatchObject({ status: 'unique', rules: expect.stringMatching(/jigsaw/) });
});

test('numbers above the columns of a large grid raise no doubt', async () => {
  const grid =
    '7..5..CB14A3.1A.4376.5.92..89..1...BB..C64..57...32.C95....195..2..A.8....8.5..9..7CA....C34.2B...51..283..A5...7..26..41.4.369C.A5.68B3A1..9..7'.replace(
      /[12]/g,
      '.',
    );
  const table = written(IN_SYMBOLS['as a Markdown table under numbers'], grid);
  expect((await read(table)).rows).toMatchObject([{ puzzle: grid, status: 'multiple' }]);
});

describe('a small grid', () => {
  test.each(['labelled on every side', 'as a sheet with spacers'])(
    '%s may have a first column that counts',
    async (name) => {
      const grid = '1342243132144123';
      expect(await briefs(written(IN_SYMBOLS[name], grid))).toEqual([grid]);
    },
  );

  test('keeps its size above a labelled solution', async () => {
    expect(await briefs(lines('Puzzle 1:', SMALL, '', 'Solution:', '1234341221434321'))).toEqual([
      `${SMALL} correct`,
    ]);
    const rows = ['..1..662..1.3..........2.3..415..2..', '451326623415362154145632236541514263'];
    expect(await briefs(lines('Puzzle 1:', rows[0], '', 'Solution:', rows[1]))).toEqual([
      `${rows[0]} correct`,
    ]);
  });

  test('in numbers of two digits is no grid of twice the size', async () => {
    const grid = smallRows.map((row) => [...zeros(row)].map((cell) => `0${cell}`).join(' '));
    expect(await briefs(lines(grid, '', grid))).toEqual([SMALL, SMALL]);
  });

  test('that is cut short leaves the next one whole', async () => {
    const content = lines(smallRows.slice(0, 2), '', smallRows, '', smallRows);
    expect(await briefs(content)).toEqual(['unreadable 1', SMALL, SMALL]);
  });

  test('may have a title in its field', async () => {
    expect(await briefs(lines('id,puzzle', `1,"Monday\n${smallRows.join('\n')}"`))).toEqual([SMALL]);
  });
});

describe('a damaged grid of another size than 9×9 gets its row', () => {
  const [whole, solved] = ['..1..662..1.3..........2.3..415..2..', '451326623415362154145632236541514263'];
  const cut = whole.slice(1);
  const drawn = (grid) => zeros(grid).replace(/./g, '$& ').replace(/.{12}/g, '$&\n');

  test.each([
    ['under a key', json({ monday: whole, tuesday: cut, friday: whole })],
    ['beside its solution', json([whole, cut, whole].map((grid) => [grid, solved]))],
    [
      'in XML',
      `<all>${[whole, whole.replace('3', 'z'), whole].map((grid) => `<g>${drawn(grid)}</g>`).join('')}</all>`,
    ],
  ])('%s', async (_, content) => {
    expect((await read(content)).rows.map(({ status }) => status)).toEqual([
      'unique',
      'unreadable',
      'unique',
    ]);
  });
});
