import { expect, test } from 'vitest';
import { parsePosition } from '../../lib/library/position.js';
import { shapeOf } from '../../lib/puzzle/shape.js';

const HEX = '0123456789ABCDEF';

function inSecondCell(size, marks) {
  return Array.from({ length: size * size }, (_, cell) => (cell === 1 ? marks : null));
}

test.each([
  [4, undefined, '14', [1, 4]],
  [4, 'WORD', 'dW', [1, 4]],
  [4, 'WORD', [2, 'R'], [2, 3]],
  [4, 'aAbB', 'Ab', [2, 3]],
  [9, undefined, '12 3', [1, 2, 3]],
  [16, undefined, '15a', [1, 5, 10]],
  [16, undefined, '12', [1, 2]],
  [16, undefined, '3, 12', [3, 12]],
  [16, undefined, [16, '11', 'C'], [11, 12, 16]],
  [16, HEX, '0F', [1, 16]],
  [16, HEX, [1, '1'], [1, 2]],
  [25, undefined, 'P1', [1, 25]],
])('at size %i in the symbols %s, the marks %j are the digits %j', (size, symbols, written, digits) => {
  const { marks } = parsePosition(
    { candidates: inSecondCell(size, written) },
    { shape: shapeOf(size), symbols },
  );
  expect([...marks]).toEqual(
    inSecondCell(
      size,
      digits.reduce((sum, digit) => sum + 2 ** digit, 0),
    ).map(Number),
  );
});

test.each([
  [6, undefined, '7', 'digits from 1 to 6, written as "134" or [1, 3, 4]'],
  [9, undefined, ['12'], 'digits from 1 to 9, written as "157" or [1, 5, 7]'],
  [9, undefined, [1.5], 'digits from 1 to 9'],
  [9, undefined, [''], 'digits from 1 to 9'],
  [16, undefined, 'H', 'digits from 1 to 16, written as "15A" or [1, 5, 10]'],
  [16, HEX, [0], `among ${HEX}, written as "049" or [1, 5, 10]`],
  [4, 'WORD', '1', 'among WORD'],
])('at size %i in the symbols %s, the marks %j are refused', (size, symbols, written, words) => {
  const read = () =>
    parsePosition({ candidates: inSecondCell(size, written) }, { shape: shapeOf(size), symbols });
  expect(read).toThrow(`the marks of r1c2 must be ${words}`);
});

test('marks may come in rows, which have the size of the puzzle', () => {
  const puzzle = { shape: shapeOf(4) };
  const rows = [
    ['', '', '', ''],
    ['', '', [2, 3], ''],
    ['', '', '', ''],
    ['', '', '', ''],
  ];
  expect(parsePosition({ candidates: rows }, puzzle).marks[6]).toBe(0b1100);
  expect(() => parsePosition({ candidates: [...rows.slice(1), ['']] }, puzzle)).toThrow(
    'row 4 is not a list of 4',
  );
  expect(() => parsePosition({ candidates: Array(81).fill('') }, puzzle)).toThrow('16 cells, or 4 rows of 4');
});

test('progress has the size and the symbols of the puzzle', () => {
  const puzzle = { shape: shapeOf(4), symbols: 'WORD' };
  expect([...parsePosition({ progress: 'D.O.............' }, puzzle).entries.slice(0, 4)]).toEqual([
    4, 0, 2, 0,
  ]);
  expect(parsePosition({}, puzzle).entries).toHaveLength(16);
  expect(() => parsePosition({ progress: '.'.repeat(81) }, puzzle)).toThrow('in progress');
});
