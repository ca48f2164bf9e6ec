import { describe, expect, test } from 'vitest';
import { read } from './read.js';
import { A, B, brief, C, LOOSE, lines, numbers, rowsOf, SOLVED_A, SOLVED_B, zeros } from './samples.js';

const json = JSON.stringify;
const text = (value) => (typeof value === 'string' ? value : json(value));
const quoted = (value) => `"${text(value).replaceAll('"', '""')}"`;
const element = ([name, value]) => `<${name}>${text(value).replaceAll('<', '&lt;')}</${name}>`;

/** The same records in each format that names its fields. */
const FORMATS = {
  table: (records) =>
    lines(
      Object.keys(records[0]).join(),
      records.map((record) => Object.values(record).map(quoted).join()),
    ),
  json: (records) => json(records, null, 1),
  jsonl: (records) => lines(records.map((record) => json(record))),
  xml: (records) =>
    lines(
      '<set>',
      records.map((record) => `<item>${Object.entries(record).map(element).join('')}</item>`),
      '</set>',
    ),
};

const outcomes = ({ rows }) => rows.map((row) => (row.status === 'unreadable' ? row.status : brief(row)));

describe.each(Object.entries(FORMATS))('the fields of %s', (format, write) => {
  const second = (record, values) => ({
    ...Object.fromEntries(Object.keys(record).map((name) => [name, ''])),
    ...values,
  });

  test.each([
    ['rules', 'killer'],
    ['rules', 'Digits along the grey line must alternate between odd and even.'],
    ['constraints', [{ type: 'unheard-of' }]],
    ['thermometer', [{ lines: [['R1C1', 'R1C2']] }]],
  ])('give no verdict with %s: %j, unless told to', async (name, value) => {
    const record = { puzzle: A, [name]: value };
    const file = write([record, second(record, { puzzle: B, [name]: format === 'xml' ? 'none' : '' })]);
    const result = await read(file);
    expect(result.format).toBe(format);
    expect(outcomes(result)).toEqual(['unreadable', B]);
    expect(result.rows[0].detail).toMatch(/^(?:rules|constraints)$/.test(name) ? /\brule\b/ : `"${name}"`);
    expect(outcomes(await read(file, { rules: 'classic' }))).toEqual([A, B]);
  });

  test.each([
    ['difficulty', 'killer'],
    ['rules', 'Normal Sudoku rules apply.'],
    ['variant', 'classic'],
    ['by', 'Nicolas Cage'],
    ['symmetry', 'diagonal'],
  ])('carry %s: %j as a column', async (name, value) => {
    const { rows } = await read(write([A, B].map((puzzle) => ({ puzzle, [name]: value }))));
    expect(rows).toMatchObject([A, B].map((puzzle) => ({ puzzle, status: 'unique', [name]: value })));
  });

  const predicted = write([
    { puzzle: A, prediction: SOLVED_B, solution: SOLVED_A },
    { puzzle: B, prediction: 'I cannot solve this.', solution: SOLVED_B },
    { puzzle: A, prediction: SOLVED_A, solution: SOLVED_A },
  ]);

  test('name the one that is checked, and the one that is not', async () => {
    const result = await read(predicted);
    expect(result).toMatchObject({ checkedField: 'solution', wrongChecks: 0 });
    expect(result.warnings).toEqual([expect.stringMatching(/"solution".*"prediction".*--check-field/)]);
  });

  test('check the one that the user names, and keep it', async () => {
    const result = await read(predicted, { checkField: 'prediction' });
    expect(outcomes(result)).toEqual([`${A} wrong`, `${B} wrong`, `${A} correct`]);
    expect(result.checkedField).toBe('prediction');
    expect(result.rows[1].prediction).toBe('I cannot solve this.');
  });

  test('solve the one that the user names', async () => {
    const file = write([1, 2].map((id) => ({ id, puzzle: A, harder: B })));
    expect(outcomes(await read(file, { puzzleField: 'harder' }))).toEqual([B, B]);
  });

  test.each(['puzzleField', 'checkField'])('refuse a %s that is not there', async (option) => {
    await expect(read(predicted, { [option]: 'guess' })).rejects.toMatchObject({
      code: 'invalid_option',
      message: expect.stringMatching(/"guess".*"prediction"/),
    });
  });

  test.each([['no idea'], [42], [{ error: 'timeout' }], [`${SOLVED_B}.0`], [SOLVED_B.slice(1)]])(
    'count the answer %j as wrong, with a cause',
    async (answer) => {
      const result = await read(
        write([
          { puzzle: A, answer: SOLVED_A },
          { puzzle: B, answer },
        ]),
      );
      expect(outcomes(result)).toEqual([`${A} correct`, `${B} wrong`]);
      expect(result.rows[1].detail).not.toBe('');
    },
  );

  test.each([
    ['a sentence', (grid) => `Solve this 9x9 Sudoku: ${zeros(grid)} Thanks!`],
    ['rows under a sentence', (grid) => `Here it is.\n\n${rowsOf(grid).join('\n')}\n\nThank you.`],
    ['an array in a sentence', (grid) => `The grid is ${json(numbers(grid))}, with 0 for a blank.`],
    ['tags', (grid) => `<grid>${grid}</grid>`],
  ])('find a puzzle and its answer in %s', async (_, say) => {
    for (const answer of [(grid) => grid, say]) {
      const result = await read(
        write([
          { id: 1, prompt: say(A), completion: answer(SOLVED_A) },
          { id: 2, prompt: say(B), completion: answer(SOLVED_A) },
        ]),
      );
      expect(outcomes(result)).toEqual([`${A} correct`, `${B} wrong`]);
    }
  });

  test('check the last grid of an answer that repeats the puzzle', async () => {
    const answer = `From ${A} I first got ${SOLVED_B} but the answer is ${SOLVED_A}`;
    const result = await read(write([1, 2].map((id) => ({ id, puzzle: A, answer }))));
    expect(outcomes(result)).toEqual([`${A} correct`, `${A} correct`]);
  });

  test.each([
    ['two puzzles', `For example ${B} is one. Solve ${C}`],
    ['a puzzle in a notation of its own', [...B].map((digit, cell) => `k${cell}=${digit}`).join(' and ')],
    ['no puzzle', 'see page 4'],
  ])('never take the solution for a prompt with %s', async (_, prompt) => {
    const result = await read(
      write([
        { prompt, completion: SOLVED_B },
        { prompt: `Solve ${A}`, completion: SOLVED_A },
      ]),
    );
    expect(outcomes(result)).toEqual(['unreadable', `${A} correct`]);
  });
});

describe('a table', () => {
  test.each([0, 5, 40, 80])('of 81 columns loses one row at most to a quote in column %i', async (column) => {
    const rows = Array.from({ length: 30 }, () => [...zeros(A)]);
    for (const stray of [[11], [11, 20]]) {
      const spoiled = rows.map((row, at) =>
        (stray.includes(at) ? row.with(column, `"${row[column]}`) : row).join(),
      );
      const result = outcomes(await read(lines(spoiled)));
      expect(result).toEqual(rows.map((_, at) => (stray.includes(at) ? 'unreadable' : A)));
    }
  });

  test('is read under 140 KB of comments', async () => {
    const result = await read(lines(Array(1400).fill(`# ${'x, '.repeat(33)}`), 'id,puzzle', `1,${A}`));
    expect(result).toMatchObject({ format: 'table', rows: [{ line: '1402', puzzle: A, id: '1' }] });
  });

  test('is watched for rules long after its columns are settled', async () => {
    const filler = Array(20_100).fill(`${A},classic`);
    const { rows } = await read(lines('puzzle,variant', filler, `${LOOSE},killer`, filler.slice(0, 9)));
    expect(rows.filter(({ status }) => status !== 'unique')).toMatchObject([
      { line: '20102', status: 'unreadable' },
    ]);
  });

  test('is read as the format that the user names', async () => {
    const file = lines('id,puzzle', `1,${A}`);
    expect(await read(file, { format: 'lines' })).toMatchObject({ format: 'lines', rows: [{ puzzle: A }] });
    await expect(read(file, { format: 'json' })).rejects.toMatchObject({ code: 'damaged_file' });
    await expect(read(file, { format: 'csv' })).rejects.toMatchObject({ code: 'invalid_option' });
  });
});
