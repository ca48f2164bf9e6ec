import fc from 'fast-check';
import { SaxesParser } from 'saxes';
import { describe, expect, it } from 'vitest';
import { drawBoard, drawPuzzle } from '../../lib/drawing/board.js';
import { outline } from '../../lib/drawing/geometry.js';
import { svgDocument } from '../../lib/drawing/svg-text.js';
import { gridFromText } from '../../lib/puzzle/grid.js';
import { shapeOf } from '../../lib/puzzle/shape.js';
import { RULE_TYPES } from '../../lib/rules/table.js';
import { variant } from '../support/variant-sets.js';
import { EVERY_RULE } from './every-rule.js';

const EMPTY = '.'.repeat(81);
const board = (...rules) => drawBoard(variant(EMPTY, rules));
const words = ({ notes }) => notes.map(({ text }) => text).join(' ');
const texts = ({ marks }) => marks.filter(({ kind }) => kind === 'text');
const area = (points) =>
  points.reduce((sum, [x, y], at) => sum + x * points.at(at - 1)[1] - y * points.at(at - 1)[0], 0) / -2;

describe('an outline', () => {
  it('encloses just its cells, whatever holes and pinches they have', () => {
    const cells = fc.uniqueArray(fc.nat(35), { minLength: 1, maxLength: 36, size: 'max' });
    fc.assert(
      fc.property(cells, (set) => {
        expect(outline(shapeOf(6), set, 0).reduce((sum, loop) => sum + area(loop), 0)).toBe(set.length);
      }),
      { seed: 1 },
    );
  });

  it('keeps its distance round an inner corner', () => {
    const corners = outline(shapeOf(4), [0, 1, 4], 0.25).flat();
    expect(corners.map(String)).toEqual([
      '1.75,0.25',
      '1.75,0.75',
      '0.75,0.75',
      '0.75,1.75',
      '0.25,1.75',
      '0.25,0.25',
    ]);
  });
});

describe('a drawing', () => {
  it('has a sample of every rule here', () => {
    expect(EVERY_RULE.map((rule) => rule.type ?? rule).sort()).toEqual([...RULE_TYPES].sort());
  });

  it.each(EVERY_RULE)('states %j, and marks it unless it is only a name', (rule) => {
    const drawing = board(rule);
    expect(drawing.notes).toHaveLength(1);
    expect(words(drawing)).not.toMatch(/r\dc\d/);
    const isMarked = JSON.stringify(drawing.marks) !== JSON.stringify(board().marks);
    expect(isMarked).toBe(typeof rule === 'object' || rule === 'windoku');
  });

  it.each([
    [[{ type: 'white-dot', cells: ['r1c1', 'r5c5'] }], 'r1c1 and r5c5 differ by 1'],
    [[{ type: 'cage', cells: ['r1c1', 'r2c2'], sum: 9 }], 'r1c1, r2c2 differ, and add up to 9'],
    [[{ type: 'thermometer', cells: ['r1c1', 'r1c3'] }], 'r1c1 < r1c3'],
    [[{ type: 'arrow', cells: ['r1c1', 'r1c3', 'r1c4'] }], 'r1c3 + r1c4 = r1c1'],
    [[{ type: 'little-killer', cells: ['r1c1', 'r2c2'], sum: 9 }], 'r1c1, r2c2 add up to 9'],
    [[{ type: 'quadruple', cells: ['r1c1', 'r1c2'], values: [4] }], 'r1c1, r1c2 include 4'],
    [['x', 'black-dot'].map((type) => ({ type, cells: ['r1c1', 'r1c2'] })), 'r1c1 and r1c2 add up to 10'],
    [['r1c2', 'r2c1'].map((cell) => ({ type: 'cage', cells: ['r1c1', cell] })), 'r1c1, r2c1 differ'],
    [['r1c1', 'r1c3'].map((cell) => ({ type: 'thermometer', cells: [cell, 'r1c2'] })), 'r1c3 < r1c2'],
    [
      ['r1c1', 'r1c3'].map((cell) => ({ type: 'arrow', cells: [cell, 'r1c2', 'r2c2'] })),
      'r1c2 + r2c2 = r1c3',
    ],
    [['r1c2', 'r2c1'].map((cell) => ({ type: 'renban', cells: ['r1c1', cell] })), 'r1c1, r2c1 hold a run'],
    [
      [3, 4].map((difference) => ({ type: 'whisper', cells: ['r1c1', 'r1c2'], difference })),
      'next by at least 4',
    ],
  ])('puts into words what a mark would not show: %j', (rules, said) => {
    expect(words(board(...rules))).toContain(said);
  });

  it('points a sign at the smaller digit', () => {
    const { lines } = board({ type: 'greater-than', cells: ['r1c2', 'r1c1'] }).marks.at(-1);
    const [start, tip] = lines[0];
    expect(tip[0]).toBeLessThan(start[0]);
  });

  it('makes room for clues outside the grid, and gives each a place of its own', () => {
    const drawing = board(
      { type: 'sandwich', column: 1, sum: 20 },
      { type: 'little-killer', cells: [1, 2, 3, 4, 5, 6, 7, 8].map((at) => `r${at}c${at + 1}`), sum: 30 },
    );
    expect(texts(drawing).map(({ text, at }) => [text, ...at.map(Math.floor)])).toEqual([
      ['20', 0, -1],
      ['30', 9, 8],
    ]);
    const { left, top, width, height } = drawing.bounds;
    expect([left, top, left + width, top + height].map((edge) => Math.round(edge) + 0)).toEqual([
      0, -1, 10, 9,
    ]);
  });

  it('draws the boxes of a 6×6 wide, or tall if asked', () => {
    const corners = (box) => drawBoard(variant('.'.repeat(36), [], box)).marks[1].lines[0].map(String);
    expect(corners(undefined)).toEqual(['3,0', '3,2', '0,2', '0,0']);
    expect(corners([3, 2])).toEqual(['2,0', '2,3', '0,3', '0,0']);
  });

  it("writes digits in the puzzle's symbols, and tells givens from a solution's digits", () => {
    const puzzle = { ...variant('1...............'), symbols: 'WORD' };
    const drawing = drawPuzzle(puzzle, gridFromText('1234341221434321'));
    expect(
      texts(drawing)
        .map(({ text }) => text)
        .join(''),
    ).toBe('WORDRDWOOWDRDROW');
    expect(texts(drawing).filter(({ bold }) => bold)).toMatchObject([{ text: 'W' }]);
    expect(words(drawing)).toBe('The digits are W O R D.');
  });
});

describe('an SVG file', () => {
  it('is well formed, and keeps a title and symbols as text', () => {
    const title = '</title><script>"a" & \'b\'</script>';
    const puzzle = { ...variant('1234............'), symbols: '<&>"' };
    const parser = new SaxesParser();
    const [tags, found] = [new Set(), []];
    parser.on('opentag', ({ name }) => tags.add(name));
    parser.on('text', (text) => found.push(text));
    parser.write(svgDocument(drawPuzzle(puzzle), `${title}\0`)).close();
    expect([...tags].sort()).toEqual(['path', 'rect', 'svg', 'text', 'title']);
    expect(found).toEqual(expect.arrayContaining([`${title}\ufffd`, '<', '&', '>', '"']));
  });
});
