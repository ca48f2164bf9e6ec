import { describe, expect, test } from 'vitest';
import { parsePuzzle, readGridOf, readPuzzle } from '../../lib/notation/parse.js';
import { gridText } from '../../lib/puzzle/grid.js';
import { ALPHABETS, sizedSample, spelled } from './sized-samples.js';
import { IN_SYMBOLS, written } from './writings.js';

const SIZES = [4, 6, 8, 9, 10, 12, 16, 25];
const textOf = (puzzle) => gridText(puzzle.givens, puzzle.symbols);

describe('a grid of any size reads back as itself', () => {
  test.each(Object.entries(IN_SYMBOLS))('%s', (_, write) => {
    for (const size of [4, 25]) {
      const { puzzle } = sizedSample(size);
      for (const [name, alphabet] of Object.entries(ALPHABETS)) {
        if (name === 'from zero' && size < 10) continue;
        const text = spelled(puzzle, alphabet);
        const read = readPuzzle(written(write, text));
        expect('code' in read ? read.message : textOf(read), `${size} ${name}`).toBe(text);
        expect(gridText(read.givens)).toBe(puzzle);
      }
    }
  });

  test.each(SIZES)('from numbers, %i', (size) => {
    const { puzzle } = sizedSample(size);
    const cells = [...puzzle].map((cell) => Number.parseInt(cell, 36) || 0);
    const rows = Array.from({ length: size }, (_, row) => cells.slice(row * size, (row + 1) * size));
    const texts = [' ', ',', '\t', ';'].map((between) => rows.map((row) => row.join(between)).join('\n'));
    const json = [JSON.stringify(rows), JSON.stringify(rows, null, 2), JSON.stringify(cells, null, 2)];
    const nulls = rows.map((row) => row.map((cell) => cell || null));
    for (const input of [cells, rows, nulls, Uint8Array.from(cells), cells.join(' '), ...texts, ...json])
      expect(readPuzzle(input), String(input)).toEqual(parsePuzzle(puzzle));
  });
});

describe('options', () => {
  const { puzzle, solution } = sizedSample(16);
  const six = sizedSample(6).puzzle;

  test('give the box, the rules and the symbols', () => {
    expect(parsePuzzle(six).shape.box).toEqual([2, 3]);
    for (const box of [[3, 2], '3x2']) expect(parsePuzzle(six, { box }).shape.box).toEqual([3, 2]);
    expect(parsePuzzle(six, { rules: 'diagonal' }).rules).toEqual([{ type: 'diagonal' }]);
    const word = parsePuzzle(spelled(six, 'PLANET'), { symbols: 'PLANET' });
    expect([gridText(word.givens), word.symbols]).toEqual([six, 'PLANET']);
    const regions = [...'12345'].map((region) => region.repeat(5)).join('');
    expect(parsePuzzle('.'.repeat(25), { rules: [{ type: 'jigsaw', regions }] }).shape.size).toBe(5);
  });

  test("a solution is read in its puzzle's symbols", () => {
    const hex = ALPHABETS['from zero'];
    expect(gridText(readGridOf(spelled(solution, hex), parsePuzzle(spelled(puzzle, hex))))).toBe(solution);
    expect(readGridOf(six, parsePuzzle(puzzle))).toMatchObject({ code: 'unsupported_size' });
  });

  test.each([
    ['a 0 that may be a digit or a blank', solution.replaceAll('G', '0'), {}, 'bad_symbols', /"symbols"/],
    ['both 0 and G beside dots', puzzle.replace('.', '0'), {}, 'bad_symbols', /"symbols"/],
    ['other letters', spelled(sizedSample(9).puzzle, 'KEYBOARDS'), {}, 'bad_symbols', /"symbols"/],
    ['a digit too high', puzzle.replace('.', 'H'), {}, 'bad_cell', /"H" at r1c\d/],
    ['a prime size', '.'.repeat(49), {}, 'unsupported_size', /jigsaw/],
    ['a box of another size', puzzle, { box: [2, 3] }, 'unsupported_size', /"box"/],
    ['a box that is no pair', six, { box: 3 }, 'unsupported_size', /"box"/],
    ['a symbol twice', six, { symbols: 'AABCDE' }, 'bad_symbols', /different/],
    ['a missing row', puzzle.match(/.{16}/g).slice(1).join('\n'), {}, 'row_count', /15 rows/],
    ['36x36', '.'.repeat(1296), {}, 'unsupported_size', /36x36/],
  ])('refuse %s', (_, input, options, code, message) => {
    expect(readPuzzle(input, options)).toMatchObject({ code, message: expect.stringMatching(message) });
  });
});
