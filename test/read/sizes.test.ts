import { describe, expect, test } from 'vitest';
import { readPuzzle } from '../../lib/notation/parse.js';
import { ALPHABETS, sizedSample, spelled } from '../notation/sized-samples.js';
import { IN_SYMBOLS, written } from '../notation/writings.js';
import { read } from './read.js';
import { A, B, brief, lines, rowsOf } from './samples.js';

const briefs = async (text, options) => (await read(text, options)).rows.map(brief);
const rowsIn = (grid) => grid.match(new RegExp(`.{${Math.sqrt(grid.length)}}`, 'g'));
const HEX = ALPHABETS['from zero'];

describe('a file of one size', () => {
  const writings = Object.entries(IN_SYMBOLS).filter(([name]) => !/JSON|commas on one/.test(name));
  test.each(writings)('%s, with solutions', async (_, write) => {
    for (const [size, alphabet] of [
      [4, ALPHABETS.usual],
      [6, ALPHABETS.letters],
      [12, ALPHABETS.usual],
      [16, HEX],
    ]) {
      const [first, second] = [1, 2].map((seed) => sizedSample(size, seed));
      const grids = [first.puzzle, first.solution, second.puzzle].map((grid) => spelled(grid, alphabet));
      const text = grids.map((grid) => written(write, grid)).join('\n\n');
      expect(await briefs(text), text).toEqual([`${grids[0]} correct`, grids[2]]);
    }
  });

  const sixes = [1, 2, 3].map((seed) => sizedSample(6, seed).puzzle);

  test('carries the text beside a line, and keeps a damaged one apart', async () => {
    const { rows } = await read(lines(`a1 ${sixes[0]} easy`, sixes[1].slice(1), `a3 ${sixes[2]}`));
    expect(rows.map(brief)).toEqual([sixes[0], 'unreadable 2', sixes[2]]);
    expect(rows[0]).toMatchObject({ id: 'a1', note: 'easy' });
    expect(rows[1].detail).toMatch(/35 cells.*6x6/);
  });

  test('loses only the grid that lacks a row', async () => {
    const [first, second, third] = sixes.map(rowsIn);
    const text = lines(first, '', second.slice(1), '', third);
    expect(await briefs(text)).toEqual([sixes[0], 'unreadable 8', sixes[2]]);
  });

  test('lends its symbols to a puzzle that does not show them', async () => {
    const [first, second] = [1, 2].map((seed) => spelled(sizedSample(16, seed).puzzle, HEX));
    const { rows } = await read(lines(first, first, second.replaceAll('0', '.')));
    expect(rows[2].solution).toMatch(/^[0-9A-F]{256}$/);
  });

  test('is 9×9 if it has such a puzzle', async () => {
    expect(await briefs(lines(sizedSample(8).puzzle, A))).toEqual(['unreadable 1', A]);
    const { rows } = await read(lines(`1234000043210000 ${A}`, `0012340000432100 ${B}`));
    expect(rows.map(({ id, puzzle }) => [id.length, puzzle])).toEqual([
      [16, A],
      [16, B],
    ]);
  });

  test('takes rules, a box and symbols from its options', async () => {
    const statuses = async (text, options) => (await read(text, options)).rows.map(({ status }) => status);
    const clash = `1${'.'.repeat(79)}1`;
    expect(await statuses(lines(clash, clash), { rules: 'diagonal' })).toEqual(['invalid', 'invalid']);
    const tall = `1${'.'.repeat(12)}1${'.'.repeat(22)}`;
    expect([await statuses(tall), await statuses(tall, { box: '3x2' })]).toEqual([['multiple'], ['invalid']]);
    const word = spelled(sixes[0], 'PLANET');
    expect(await briefs(word, { symbols: 'PLANET' })).toEqual([word]);
    await expect(read(A, { rules: 'sudoku-y' })).rejects.toMatchObject({ code: 'invalid_option' });
    await expect(read(A, { box: '3' })).rejects.toMatchObject({ code: 'invalid_option' });
  });
});

describe("a jigsaw's givens with its map", () => {
  const MAP = '111122333111222333114222233444555663444555666474555666777888869777889999778889999';
  // Whether r1c4 and r2c1 clash tells whether the map was read.
  const GIVENS = `...1.....1${'.'.repeat(71)}`;
  const apart = (grid, blank = '.') => rowsOf(grid).map((row) => [...row.replaceAll('.', blank)].join(' '));
  const maps = [MAP, spelled(MAP, HEX), spelled(MAP, ALPHABETS['small letters']), spelled(MAP, 'RGBYOPWKT')];

  test.each([
    ['on one line', (map) => `${GIVENS} ${map}`],
    ['on two lines', (map) => lines(GIVENS, map)],
    ['in rows', (map) => lines(rowsOf(GIVENS), '', rowsOf(map))],
    ['under its size', (map) => lines('9 9', apart(GIVENS, '-'), apart(map))],
    ['under titles', (map) => lines('Jigsaw Sudoku', apart(GIVENS, '0'), 'Regions:', apart(map))],
  ])('%s', async (_, write) => {
    for (const text of maps.map(write)) {
      const { rows } = await read(lines(text, '', text));
      expect(
        rows.map(({ puzzle, detail }) => [puzzle, detail]),
        text,
      ).toEqual(Array(2).fill([GIVENS, expect.stringMatching(/region \d.*r1c4 r2c1/)]));
      expect(readPuzzle(text).rules, text).toMatchObject([{ type: 'jigsaw' }]);
    }
  });

  test('leaves the classic puzzles around it classic', async () => {
    const { rows } = await read(lines(A, GIVENS, MAP, B, A));
    expect(rows.map(({ status }) => status)).toEqual(['unique', 'invalid', 'unique', 'unique']);
  });

  test('is not a grid of stripes among puzzles', async () => {
    const stripes = '123456789'.repeat(9);
    expect(await briefs(lines(A, stripes, B))).toEqual([A, stripes, B]);
  });

  test('gets no verdict where the map comes first', async () => {
    await expect(read(lines(MAP, GIVENS))).rejects.toThrow(/a map of regions stands before/);
  });

  test('gets no verdict where the map is wrong or missing', async () => {
    const { rows } = await read(lines(GIVENS, MAP, GIVENS, MAP.replace('3', '2'), A));
    expect(rows.map(({ detail }) => detail).slice(1)).toEqual([
      expect.stringMatching(/10 cells in region "2"/),
      expect.stringMatching(/no map/),
    ]);
  });
});
