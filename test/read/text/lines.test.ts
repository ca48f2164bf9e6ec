import { describe, expect, test } from 'vitest';
import { read } from '../read.js';
import {
  A,
  B,
  boxed,
  brief,
  C,
  D,
  EMPTY_ROWS,
  fields,
  lines,
  numbers,
  ONE_MORE,
  rowsOf,
  SOLVED_A,
  SOLVED_B,
  SOLVED_C,
  spaced,
  zeros,
} from '../samples.js';

const withStray = (grid, stray, at = 40) => grid.slice(0, at) + stray + grid.slice(at + 1);

describe('one puzzle a line', () => {
  test.each([
    ['with no final line break', `${A}\n${B}`, [A, B]],
    ['with CR line breaks', `${A}\r${B}\r`, [A, B]],
    ['between rules of any length', lines('-'.repeat(81), A, '='.repeat(80), '*'.repeat(81), B), [A, B]],
    [
      'under a count, a date and a link',
      lines('1000000', '2024-01-31', `http://example.org/${'1234567890'.repeat(2)}a`, A),
      [A],
    ],
    ['under a title longer than what is sniffed', lines('Puzzles, again. '.repeat(20_000), A, B), [A, B]],
    ['after numbers', lines(`1. ${A}`, `2) ${B}`, `#3 ${C}`, `4:${D}`), [A, B, C, D]],
    [
      'after long ids',
      lines(`12345678901234567890123 ${A}`, `da39a3ee5e6b4b0d3255bfef95601890afd80709 ${B}`),
      [A, B],
    ],
    ['but not in a comment', lines(`# ${A}`, `// ${B}`, C), [C]],
    ['with spaces between cells or rows', lines([...A].join(' '), `7: ${rowsOf(B).join(' ')} easy`), [A, B]],
    ['as program text', lines('puzzles = [', `  '${A}',`, `  "${B}", '${C}'`, ']'), [A, B, C]],
    ['beside a damaged one', `['${A}', '${B.slice(0, 50)}`, [A, 'unreadable 1']],
    ['several on a line', `['${A}', '${B}', '${C}']`, [A, B, C]],
    [
      'as arrays',
      lines(
        `a = ${JSON.stringify(numbers(A))}`,
        `b = ${JSON.stringify([numbers(B), numbers(C), numbers(D)])}`,
      ),
      [A, B, C, D],
    ],
    ['complete and repeated', lines(SOLVED_A, SOLVED_A, SOLVED_B), [SOLVED_A, SOLVED_A, SOLVED_B]],
    ['before one with more givens', lines(A, ONE_MORE), [A, ONE_MORE]],
    [
      'with a solution after it',
      lines(`${A} ${SOLVED_A}`, `${B} ${SOLVED_C}`, C),
      [`${A} correct`, `${B} wrong`, C],
    ],
    ['with a solution before it', lines(`${SOLVED_A} ${A}`), [`${A} correct`]],
    ['with a short solution', lines(`${A} ${SOLVED_A.slice(1)}`), [`${A} wrong`]],
    ['with a solution below it', lines(A, SOLVED_A, '', B, SOLVED_B, C), [`${A} correct`, `${B} correct`, C]],
    ['with a labelled solution', lines(`Puzzle: ${A}`, `Solution: ${SOLVED_B}`), [`${A} wrong`]],
    [
      'with the solution of a damaged one',
      lines(A, SOLVED_A, B.slice(1), SOLVED_B, C),
      [`${A} correct`, 'unreadable 3', C],
    ],
  ])('%s', async (_, content, expected) => {
    expect((await read(content)).rows.map(brief)).toEqual(expected);
  });

  test.each([
    ['80 cells', B.slice(1), /80 cells/],
    ['82 cells', `${B}.`, /82 cells/],
    ['80 cells and a rating', `${B.slice(1)} 5`, /80 cells/],
    ['80 cells and a solution', `${B.slice(1)} ${SOLVED_B}`, /80 cells/],
    ['half a line', B.slice(0, 36), /36 cells/],
    ['a stub', '..1.2...3...4', /13 cells/],
    ['a letter', withStray(B, 'o'), /"o" at r5c5/],
    ['an accent', withStray(B, 'é'), /"é" at r5c5/],
    ['a space', withStray(B, ' '), /" " at r5c5/],
    ['a comma', withStray(B, ',', 20), /"," at r3c3/],
    ['spaces for blanks', `1${B.slice(1, 80).replaceAll('.', ' ')}1`, /" " at/],
    ['80 spaced cells', [...B.slice(1)].join(' '), /80 cells/],
    ['two run together', A + B, /162 cells/],
    ['a rounded number', '5.3E+80', /spreadsheet/],
    ['lost zeros', `1${zeros(B).slice(4)}`, /leading zeros/],
    ['a 4x4 grid', '1..4.41..1.34..1', /4x4/],
    ['a 16x16 grid', '1.A.G...'.repeat(32), /16x16/],
  ])('%s is unreadable, wherever it stands', async (_, damaged, cause) => {
    for (const at of [0, 1, 2]) {
      if (at === 0 && damaged.length === 13) continue;
      const { rows } = await read(lines([A, C].toSpliced(at, 0, damaged)));
      expect(rows.map(brief)).toEqual([A, C].toSpliced(at, 0, `unreadable ${at + 1}`));
      expect(rows[at].detail).toMatch(cause);
    }
  });

  test('the text around a puzzle is carried, and other text is counted', async () => {
    const { rows, warnings } = await read(lines('Title', `a1 ${A}  7.2 (hard)`, '', '# end', `${B} #x`));
    expect(rows).toMatchObject([
      { line: '2', id: 'a1', note: '7.2 (hard)' },
      { line: '5', id: '', note: '#x' },
    ]);
    expect(warnings).toEqual(['Passed over 2 lines of text that held no puzzle, first at line 1 ("Title").']);
  });

  test('solutions and notes get columns when they first appear well down', async () => {
    const { rows } = await read(`${`${A}\n`.repeat(5000)}${B} ${SOLVED_C} late\n`, { chunkSize: 100 });
    expect([rows[0], rows[5000]]).toMatchObject([
      { check: '', note: '' },
      { check: 'wrong', note: 'late' },
    ]);
  });

  test('those that appear after the header is written are still checked or counted', async () => {
    const { rows, wrongChecks, warnings } = await read(`${`${A}\n`.repeat(20_000)}${B} ${SOLVED_C} late\n`);
    expect(wrongChecks).toBe(1);
    expect(rows[20_000].detail).toBe('the supplied solution is wrong');
    expect(warnings.join()).toMatch(/1 supplied solution .* line 20001.*1 field .* line 20001/);
  });
});

describe('text as programs and people write it', () => {
  const drawn = (grid) => boxed(grid.replaceAll('.', ' '), '-----------').map((row) => [...row].join(' '));
  const framed = (grid) => drawn(grid).map((row) => `| ${row} |`);
  const abreast = (left, right) => spaced(left).map((row, index) => `${row}    ${spaced(right)[index]}`);
  const arrays = (grid) => numbers(grid).map((row) => `[${row.join(', ')}]`);

  test.each([
    ['a title beside the first row', `Puzzle 1: ${lines(rowsOf(A))}Puzzle 2: ${lines(spaced(B))}`, [A, B]],
    [
      'an exercise with its input and output',
      `Input: grid = [${arrays(A).join(',\n')}]\nOutput: [${arrays(SOLVED_B).join(',\n')}]`,
      [`${A} wrong`],
    ],
    ['a seed just above a grid', lines('Seed: 120456789', rowsOf(A), 'Seed: 120456789', boxed(B)), [A, B]],
    ['a title in a row of fields', lines('Puzzle:,,,,,,,,', fields(A).slice(1)), ['unreadable 2']],
    [
      'spaces for blanks',
      lines(framed(A), '', framed(SOLVED_A), '', drawn(EMPTY_ROWS)),
      [`${A} correct`, EMPTY_ROWS],
    ],
    ['such a row that has lost a space', lines(framed(A)).replace('   ', '  '), ['unreadable 2']],
    ['-1 for a blank', lines(arrays(A)).replaceAll('0', '-1'), [A]],
    [
      'several empty rows between the grids of a sheet',
      lines([A, B, C].map((grid) => [...fields(grid), ',,,,,,,,', ',,,,,,,,'])),
      [A, B, C],
    ],
    [
      'a row missing from such a sheet',
      lines(fields(A).slice(1), ',,,,,,,,', fields(B), ',,,,,,,,', fields(C)),
      ['unreadable 1', B, C],
    ],
    [
      'a row missing from grids side by side',
      lines(abreast(A, SOLVED_A).slice(1), '', abreast(B, SOLVED_B)),
      ['unreadable 1', `${B} correct`],
    ],
    [
      'rows as strings in C',
      lines(
        'char *grid =',
        rowsOf(A).map((row) => `  "${row}\\n" \\`),
      ),
      [A],
    ],
    [
      'rows lettered without an I',
      lines(spaced(A).map((row, index) => `${'ABCDEFGHJ'[index]} | ${row}`)),
      [A],
    ],
    ['triple quotes', `grid = """${rowsOf(zeros(A)).join('\n')}"""`, [A]],
    ['a NumPy array with its type', `array([${arrays(A).join(',\n')}], dtype=int8)`, [A]],
    ['NumPy decimals', lines(spaced(zeros(A))).replace(/\d/g, '$&.000000000000000000e+00'), [A]],
    ['NA for a blank', lines(rowsOf(A).map((row) => [...row].join())).replaceAll('.', 'NA'), [A]],
    [
      'a YAML list',
      lines(
        'grid:',
        arrays(A).map((row) => `  - ${row}`),
      ),
      [A],
    ],
    ['a Markdown quotation', lines(rowsOf(A).map((row) => `> ${row}`)), [A]],
    [
      'an arrow to the solution',
      lines(`${A}->${SOLVED_A}`, `${B.slice(1)}->${SOLVED_B}`),
      [`${A} correct`, 'unreadable 2'],
    ],
    [
      'solutions before their puzzles',
      lines(
        `solution: ${SOLVED_A}`,
        `puzzle: ${A}`,
        `solution: ${SOLVED_C}`,
        B,
        `solution: ${SOLVED_C}`,
        C.slice(1),
      ),
      [`${A} correct`, `${B} wrong`, 'unreadable 6'],
    ],
    ['a first solution that answers nothing', lines('Solution:', SOLVED_A, B), [SOLVED_A, B]],
    [
      'numbered solutions',
      lines(`Puzzle 1: ${A}`, `Solution 1: ${SOLVED_C}`, `Puzzle 2: ${B}`, `Solution 3: ${SOLVED_C}`),
      [`${A} wrong`, B, SOLVED_C],
    ],
  ])('%s', async (_, text, expected) => {
    expect((await read(text)).rows.map(brief)).toEqual(expected);
  });
});
