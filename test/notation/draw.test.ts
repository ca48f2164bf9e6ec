import { expect, test } from 'vitest';
import { drawGrid } from '../../lib/notation/draw.js';
import { parseGrid, parsePuzzle } from '../../lib/notation/parse.js';
import { gridFromText } from '../../lib/puzzle/grid.js';
import { HARD } from '../support/puzzles.js';
import { ALPHABETS, sizedSample, spelled } from './sized-samples.js';

const grid = gridFromText(HARD.puzzle);

test('a grid is drawn in its boxes, and the drawing reads back as the same grid', () => {
  const lines = drawGrid(grid);
  expect(lines.slice(0, 5)).toEqual([
    '+-------+-------+-------+',
    '| . . 8 | . . . | 4 . . |',
    '| 1 . . | . 5 . | . . 6 |',
    '| . 7 . | . 1 . | . 9 . |',
    '+-------+-------+-------+',
  ]);
  expect(parseGrid(lines.join('\n'))).toEqual(grid);
});

test('the painter is told which cell it dresses', () => {
  const lines = drawGrid(grid, (character, cell) => (cell === 13 ? `<${character}>` : character));
  expect(lines[2]).toBe('| 1 . . | . <5> . | . . 6 |');
});

test.each([4, 6, 12, 16, 25])('a drawing of size %i reads back', (size) => {
  const puzzle = parsePuzzle(spelled(sizedSample(size).puzzle, ALPHABETS.letters));
  const lines = drawGrid(puzzle.givens, undefined, puzzle);
  expect(lines).toHaveLength(size + size / puzzle.shape.box[0] + 1);
  expect(parsePuzzle(lines.join('\n'))).toEqual(puzzle);
});

test('tall boxes and regions have their walls', () => {
  const tall = parsePuzzle(`12${'.'.repeat(34)}`, { box: '3x2' });
  expect(drawGrid(tall.givens, undefined, tall).slice(0, 2)).toEqual([
    '+-----+-----+-----+',
    '| 1 2 | . . | . . |',
  ]);
  const jigsaw = parsePuzzle('1..2........3..4', {
    rules: [{ type: 'jigsaw', regions: 'AAAB ACBB CCDB CDDD' }],
  });
  expect(drawGrid(jigsaw.givens, undefined, jigsaw)).toEqual([
    '+-----------+---+',
    '| 1   .   . | 2 |',
    '|   +---+---+   |',
    '| . | . | .   . |',
    '+---+   +---+   |',
    '| .   . | . | . |',
    '|   +---+   +---+',
    '| 3 | .   .   4 |',
    '+---+-----------+',
  ]);
});
