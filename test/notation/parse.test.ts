import { describe, expect, test } from 'vitest';
import { parseGrid } from '../../lib/notation/parse.js';
import { gridText } from '../../lib/puzzle/grid.js';
import { GridError } from '../../lib/puzzle/grid-error.js';

// Its fifth row is empty, which is what box lines are mistaken for.
const PUZZLE = '.1..6..2.7..2..9....3..8..42..1..3............5..9..7.4..7..1....6..3..8.8..5..4.';
const rowsOf = (puzzle) => puzzle.match(/.{9}/g);
const ROWS = rowsOf(PUZZLE);
const blanked = (blank, rows = ROWS) => rows.map((row) => row.replaceAll('.', blank));
const boxed = (rows, bar = '|') => rows.map((row) => row.match(/.../g).join(bar));
const ruled = (rows, rule) => [...rows.slice(0, 3), rule, ...rows.slice(3, 6), rule, ...rows.slice(6)];
const framed = (lines, top, bottom = top) => [top, ...lines, bottom];
const cells = (blank, convert = String) =>
  ROWS.map((row) => [...row].map((cell) => (cell === '.' ? blank : convert(cell))));
const NUMBERS = cells(0, Number);

function failure(input) {
  try {
    parseGrid(input);
  } catch (error) {
    expect(error).toBeInstanceOf(GridError);
    return error;
  }
  throw new Error('the input was accepted');
}

describe('a grid is read', () => {
  const texts = {
    'in a Markdown fence': `\`\`\`text\n${ROWS.join('\n')}\n\`\`\`\n`,
    'with space around it': `\ufeff  ${PUZZLE}\r\n`,
    'in quotes': `"${PUZZLE}"`,
    'in groups of nine': ROWS.join(' '),
    'with slashes between rows': ROWS.join('/'),
    'with commas between cells': [...PUZZLE].join(','),
    'as 81 fields, some empty': cells('').flat().join(','),
    'in three lines': PUZZLE.match(/.{27}/g),
    'in rows': ROWS,
    'in rows ending in CR': ROWS.join('\r'),
    'with dashes for blanks and bars': boxed(blanked('-')),
    'with dashes for blanks and for box lines': ruled(boxed(blanked('-')), '---|---|---'),
    'with dashes for blanks and crossed box lines': ruled(boxed(blanked('-')), '---+---+---'),
    'with box lines of nine dashes': ruled(ROWS, '---------'),
    'with box lines of underscores': ruled(boxed(ROWS), '___|___|___'),
    'with stars for blanks and corners': framed(boxed(blanked('*')), '*-------*'),
    'with dots and quotes for corners': framed(
      ruled(boxed(ROWS), ':---+---+---:'),
      '.---.---.---.',
      "'---'---'---'",
    ),
    'in Unicode boxes': framed(
      ruled(
        boxed(blanked('·'), '│').map((row) => `│${row}│`),
        '├───┼───┼───┤',
      ),
      '┌───┬───┬───┐',
      '└───┴───┴───┘',
    ),
    'in a box for each cell': cells(' ').flatMap((row) => [`║ ${row.join(' │ ')} ║`, '╟───┼───╢']),
    'as spreadsheet cells': cells('').map((row) => row.join('\t')),
    'as CSV with empty fields': cells('').map((row) => row.join(',')),
    'as CSV with trailing commas': NUMBERS.map((row) => `${row.join(', ')},`),
    'as JSON': JSON.stringify(cells(null, Number)),
    'as JSON with a cell on each line': JSON.stringify(cells('.'), null, 2),
    'as JSON with empty strings': JSON.stringify(cells('')),
    'as flat JSON': JSON.stringify(NUMBERS.flat()),
    'as flat JSON with a cell on each line': JSON.stringify(NUMBERS.flat(), null, 2),
    'as JSON row strings': JSON.stringify(ROWS),
    'as Python': `board = ${JSON.stringify(cells('.')).replaceAll('"', "'")}`,
    'as NumPy floats': `array([${NUMBERS.map((row) => `[${row.join('. ')}.]`).join('\n ')}])`,
    'as C': `int grid[9][9] = {\n${NUMBERS.map((row) => `  {${row.join(', ')}}`).join(',\n')}\n};`,
    'as Java': `int[][] b = new int[][] {${NUMBERS.map((row) => `{${row}}`)}};`,
  };
  test.each(Object.entries(texts))('%s', (_, text) => {
    expect(gridText(parseGrid(Array.isArray(text) ? text.join('\n') : text))).toBe(PUZZLE);
  });

  test.each([...'.0_-*xX'])('with %s for a blank', (blank) => {
    expect(gridText(parseGrid(PUZZLE.replaceAll('.', blank)))).toBe(PUZZLE);
    expect(gridText(parseGrid(blanked(blank).join('\n')))).toBe(PUZZLE);
    expect(gridText(parseGrid(blanked(blank)))).toBe(PUZZLE);
    expect(gridText(parseGrid(`${blank.repeat(81)}\n`))).toBe('.'.repeat(81));
    expect(gridText(parseGrid(`${blank.repeat(9)}\n`.repeat(9)))).toBe('.'.repeat(81));
  });

  test.each([[NUMBERS], [cells('.')], [cells('')], [cells(' ')], [cells(null, Number)]])(
    'from arrays, nested or flat (%#)',
    (rows) => {
      expect(gridText(parseGrid(rows))).toBe(PUZZLE);
      expect(gridText(parseGrid(rows.flat()))).toBe(PUZZLE);
    },
  );
});

describe('a grid is refused', () => {
  const withRow = (index, row, rows = ROWS) => rows.with(index, row).join('\n');
  test.each([
    ['nothing', ' \n', 'empty_grid', /empty/],
    ['a number', 5, 'wrong_type', /text/],
    ['null', null, 'wrong_type', /text/],
    ['80 cells', PUZZLE.slice(1), 'cell_count', /80 cells/],
    ['82 cells', `${PUZZLE}1`, 'cell_count', /82 cells/],
    ['80 cells in an array', NUMBERS.flat().slice(1), 'cell_count', /80 cells/],
    ['a letter', `${PUZZLE.slice(0, 10)}o${PUZZLE.slice(11)}`, 'bad_cell', /"o" at r2c2/],
    ['a number of two digits', withRow(0, '1 0 0 12 0 0 0 0'), 'bad_cell', /"12" at r1c4/],
    ['a fraction', NUMBERS.with(0, NUMBERS[0].with(2, 1.5)), 'bad_cell', /r1c3/],
    ['eight rows', ROWS.slice(1).join('\n'), 'row_count', /8 rows/],
    ['a short row and a long one', withRow(0, '1234....', ROWS.with(1, '..........')), 'row_length', /row 1/],
    ['the same in arrays', '[[1,2],[3]]', 'row_count', /2 rows/],
    ['a short row with a trailing comma', withRow(2, '1,0,0,0,0,0,0,0,'), 'row_length', /row 3 has 8/],
    ['a rounded number', '5.3E+80', 'cell_count', /spreadsheet/],
    ['lost zeros', PUZZLE.replaceAll('.', '0').slice(1), 'cell_count', /leading zeros/],
    ['4x4 on a line', '1..4.41..1.34..1', 'unsupported_size', /4x4/],
    ['6x6 in rows', '1 . . 4 . 6\n'.repeat(6), 'unsupported_size', /6x6/],
    ['16x16 on a line', '1.A.G...'.repeat(32), 'unsupported_size', /16x16/],
    ['16x16 in arrays', Array(16).fill(Array(16).fill(12)), 'unsupported_size', /16x16/],
    ['candidates', '4 236 5 1 89 38 23689 239 7\n'.repeat(9), 'candidate_grid', /candidate/],
  ])('for %s', (_, input, code, message) => {
    expect(failure(input)).toMatchObject({ code, message: expect.stringMatching(message) });
  });

  test.each(['.', '0', '-'])('for seven rows and two box lines, with %s for a blank', (blank) => {
    const rows = boxed(blanked(blank, ROWS.with(4, '1........')));
    for (const rule of ['---|---|---', '---+---+---']) {
      for (const first of [0, 4, 8]) {
        for (const second of [1, 5, 9]) {
          const lines = ruled(rows, rule).filter((_, index) => index !== first && index !== second);
          expect(failure(lines.join('\n')).code).toMatch(/row_count|ambiguous_rows/);
        }
      }
    }
  });

  test('with the place of the fault', () => {
    expect(failure(withRow(3, '12a......')).where).toBe('r4c3');
    expect(failure(withRow(3, '12......')).where).toBe('row 4');
  });
});
