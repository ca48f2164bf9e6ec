import { describe, expect, test } from 'vitest';
import { read } from './read.js';
import { A, B, brief, C, lines, numbers, rowsOf, SOLVED_A, SOLVED_B, SOLVED_C, zeros } from './samples.js';

const OWN = ['line', 'puzzle', 'status', 'solution', 'detail'];
const cells = (grid) => [...zeros(grid)].join(',');
const names = (prefix) => Array.from({ length: 81 }, (_, cell) => `${prefix}${cell}`).join(',');

describe('a table', () => {
  test.each([
    ['with the solution first', lines('solution,puzzle', `${SOLVED_A},${A}`), [`${A} correct`], ['check']],
    [
      'with the solution first and no header',
      lines(`${SOLVED_A};${A}`, `${SOLVED_C};${B}`),
      [`${A} correct`, `${B} wrong`],
      ['check'],
    ],
    ['with its names swapped', lines('puzzle,solution', `${SOLVED_A},${A}`), [`${A} correct`], ['check']],
    ['of complete grids', lines('id,solution', `1,${SOLVED_A}`), [SOLVED_A], ['id']],
    [
      'under titles',
      lines('sep=;', 'Puzzles, spring;;', ';;', 'id;Puzzle;level', `1;${A};easy`),
      [A],
      ['id', 'level'],
    ],
    ['under a title and no header', lines('My puzzles', `1\t${A}\teasy`), [A], ['column_1', 'column_3']],
    [
      'under many titles',
      lines(Array(600).fill('Read this, please'), 'id,puzzle,x', `1,${A},2`),
      [A],
      ['id', 'x'],
    ],
    [
      'with an unnamed index',
      lines(',quizzes,solutions', `0,${zeros(A)},${SOLVED_A}`),
      [`${A} correct`],
      ['check', 'column_1'],
    ],
    ['with numbers for names', lines('0,1', `${A},${SOLVED_A}`), [`${A} correct`], ['check']],
    ['with a year for a name', lines('puzzle,2024', `${A},5`), [A], ['2024']],
    ['with spaces after commas', lines('id, puzzle, by', `1, ${A}, "Doe, J"`), [A], ['id', 'by']],
    ['with grids kept as text', lines('id,puzzle', `1,'${zeros(A)}`, `2,"=""${zeros(B)}"""`), [A, B], ['id']],
    [
      'with grids of nine lines',
      lines('id,grid', `1,"${rowsOf(A).join('\n')}"`, `2,"${rowsOf(B).join('\r\n')}"`),
      [A, B],
      ['id'],
    ],
    ['with arrays', lines('id,grid', `1,"${JSON.stringify(numbers(A))}"`), [A], ['id']],
    ['with one quoted column', lines('"puzzle"', `"${A}"`, `"${B}"`), [A, B], []],
    [
      'with empty rows, its header again and a footer',
      lines('id,puzzle,x', `1,${A},`, ',,', '', 'id,puzzle,x', `2,${B},`, 'Total: 2'),
      [A, B],
      ['id', 'x'],
    ],
    ['with a damaged first record', lines('id,puzzle', '1,oops', `2,${B}`), ['unreadable 2', B], ['id']],
    [
      'with a damaged first record of words',
      lines('level,puzzle', 'easy,oops', `hard,${B}`),
      ['unreadable 2', B],
      ['level'],
    ],
    [
      'with a damaged first record and no header',
      lines(`oops,${SOLVED_A}`, `${B},${SOLVED_B}`),
      ['unreadable 1', `${B} correct`],
      ['check'],
    ],
    [
      'with an empty puzzle',
      lines('puzzle,solution', `,${SOLVED_A}`, `${B},`),
      ['unreadable 2', B],
      ['check'],
    ],
    [
      'with a field missing',
      lines('id,puzzle,solution', `1,${A},${SOLVED_A}`, `${B},${SOLVED_B}`, `3,${C}`, `4,${A},${SOLVED_A}`),
      [`${A} correct`, 'unreadable 3', C, `${A} correct`],
      ['check', 'id'],
    ],
    [
      'with a quote that never closes',
      lines('by,puzzle', `x,${A}`, `"Doe,${B}`, `y,${C}`, `"z",${A}`),
      [A, B, C, A],
      ['by'],
    ],
    ['with two stray quotes', lines('puzzle,by', `${A},"Doe`, `${B},y`, `${C},5"`), [A, B, C], ['by']],
    [
      'with junk for a solution',
      lines('puzzle,solution', `${A},junk`, `${B},${SOLVED_B}`),
      [`${A} wrong`, `${B} correct`],
      ['check'],
    ],
    [
      'with rounded numbers',
      lines('puzzle,solution', '4.30021E+78,8.64371E+80'),
      ['unreadable 2'],
      ['check'],
    ],
    [
      'with rounded numbers and decimal commas',
      lines('id;puzzle', '1;4,30021E+78'),
      ['unreadable 2'],
      ['id'],
    ],
    [
      'with decimal commas',
      lines('puzzle;solution;rating;level', `${A};${SOLVED_A};1,5;easy`),
      [`${A} correct`],
      ['check', 'rating', 'level'],
    ],
    ['with a total', lines('puzzle,clues', `${A},25`, 'Total,25'), [A], ['clues']],
    ['with a total of ids', lines('id,puzzle,by', `1,${A},x`, '1,,Total'), [A], ['id', 'by']],
    ['with a rule of dashes', lines(names('c'), Array(81).fill('-').join(), cells(A)), [A], []],
    [
      'of 81 columns sorted by name',
      lines(
        [names('c'), cells(A)].map((row) =>
          names('c')
            .split(',')
            .sort()
            .map((name) => row.split(',')[name.slice(1)])
            .join(),
        ),
      ),
      [A],
      [],
    ],
    ['with many empty columns', lines(`id,puzzle${','.repeat(90)}`, `1,${A}${','.repeat(90)}`), [A], ['id']],
    ['of 81 columns', lines(cells(A), cells(B)), [A, B], []],
    ['of 81 columns with empty blanks', lines([...A].join(';').replaceAll('.', '')), [A], []],
    [
      'of 81 named columns between others',
      lines(`id,${names('c')},level`, `1,${cells(A)},3`, `2,${cells(B)},1`),
      [A, B],
      ['id', 'level'],
    ],
    ['of 81 numbered columns and an index', lines(`,${names('')}`, `0,${cells(A)}`), [A], ['column_1']],
    [
      'of 81 columns and an index, without header',
      lines(`1,${cells(A)}`, `2,${cells(B)}`),
      [A, B],
      ['column_1'],
    ],
    [
      'of 162 columns',
      lines(`${names('p')},${names('s')}`, `${cells(A)},${cells(SOLVED_A)}`),
      [`${A} correct`],
      ['check'],
    ],
    [
      'of 81 columns, one row short',
      lines(cells(A.slice(1)), cells(B), cells(C)),
      ['unreadable 1', B, C],
      [],
    ],
    [
      'of 81 columns, one row long',
      lines(cells(A), cells(`${B}1`), cells(C)),
      [A, 'unreadable 2', C],
      ['column_82'],
    ],
    ['in Markdown', lines('| id | puzzle |', '|---|---|', `| 1 | ${A} |`), [A], ['id']],
    [
      'with names like ours',
      lines('status,input_status,line,puzzle,rating,x,x', `a,b,c,${A},d,e,f`),
      [A],
      ['input_input_status', 'input_status', 'input_line', 'rating', 'x', 'input_x'],
    ],
  ])('%s', async (_, content, expected, columns) => {
    const { rows, header } = await read(content);
    expect(rows.map(brief)).toEqual(expected);
    expect(header).toEqual([...OWN, ...columns]);
  });

  test('keeps line numbers and text across quoted line breaks', async () => {
    const { rows } = await read(lines('note,puzzle', `"two\nlines, ""quoted""",${A}`, `né ✓,${B}`));
    expect(rows).toMatchObject([
      { line: '2', note: 'two\nlines, "quoted"' },
      { line: '4', note: 'né ✓' },
    ]);
  });

  test('finds solutions and fields that first appear far down', async () => {
    const filler = Array(2000).fill(`1,${A}`);
    for (const header of ['id,puzzle', 'id,puzzle,solution']) {
      const { rows } = await read(lines(header, filler, `2,${B},${SOLVED_C},extra`));
      expect(rows.at(-1)).toMatchObject({ check: 'wrong', column_4: 'extra' });
    }
  });

  test('reads a row the same after the columns are settled as before', async () => {
    const odd = [
      `1,${zeros(A)},${SOLVED_A},very easy`,
      `2,${A},${SOLVED_B},-1.5`,
      `,${A},,`,
      `=3,${A.replaceAll('.', '_')},${SOLVED_A}, x`,
      `4,${A},${SOLVED_A.slice(1)}x,é;`,
      `5,${A.slice(1)},${SOLVED_A},"a\n6,b"`,
      `7,${SOLVED_A},${SOLVED_A},${'y'.repeat(90)}\r`,
    ];
    const filler = Array(20_000).fill(`0,${B},${SOLVED_B},x`);
    const { rows } = await read(lines('id,puzzle,solution,note', odd, filler, odd, filler.slice(0, 9)));
    const withoutLine = (start) => rows.slice(start, start + odd.length).map(({ line, ...row }) => row);
    expect(withoutLine(20_007)).toEqual(withoutLine(0));
    expect(rows.at(-1).line).toBe('20026');
  });

  test('keeps formulas as text, and leaves numbers alone', async () => {
    const values = ['=1+1', '+x', '-x', '@A1', ' =1', '-3.5', '+1e3', 'a=b'];
    const { rows, header } = await read(
      lines(
        'puzzle,=name',
        values.map((value) => `${A},${value}`),
        '=cmd(),x',
      ),
    );
    expect(header.at(-1)).toBe("'=name");
    expect(rows.map((row) => row["'=name"])).toEqual([
      "'=1+1",
      "'+x",
      "'-x",
      "'@A1",
      "' =1",
      '-3.5',
      '+1e3',
      'a=b',
      'x',
    ]);
    expect(rows.at(-1).puzzle).toBe("'=cmd()");
  });

  test('does not take solutions for puzzles that it cannot read', async () => {
    const { rows } = await read(lines('puzzle,solution', `see page 4,${SOLVED_A}`));
    expect(rows.map(brief)).toEqual(['unreadable 2']);
  });

  test('warns of further puzzles in a row', async () => {
    const { warnings } = await read(lines('easy,hard', `${A},${B}`));
    expect(warnings).toEqual([expect.stringMatching(/further unfinished grid.*line 2 \("hard"\)/)]);
  });

  test('takes NaN for a blank among 81 columns', async () => {
    const { rows } = await read(lines([A, B].map((grid) => [...grid].join().replaceAll('.', 'NaN'))));
    expect(rows.map(brief)).toEqual([A, B]);
  });

  test('takes latin1 for the Windows encoding, as the web does', async () => {
    const windows = Buffer.from(`by,puzzle\nn\xe9 \x80,${A}\n`, 'latin1');
    expect(await read(windows, { encoding: 'latin1' })).toMatchObject({
      rows: [{ by: 'né €' }],
      warnings: [],
    });
  });
});
