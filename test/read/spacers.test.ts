import { describe, expect, test } from 'vitest';
import { generate } from '../../lib/index.js';
import { read } from './read.js';

const DAMAGES = {
  'a row missing': () => [],
  'a cell missing': (cells) => [cells.slice(1)],
  'a word in a cell': (cells) => [cells.with(2, 'zz')],
};

describe.each([
  [9, 3, 3],
  [12, 3, 4],
])('three grids of size %i in a sheet, with an empty row after each band', (size, height, width) => {
  const puzzles = generate({ size, level: 'easy', count: 8, seed: 'spacers' })
    .puzzles.map(({ puzzle }) => puzzle)
    .filter((puzzle) => !puzzle.includes('.'.repeat(size)))
    .slice(0, 3);

  function sheet(blank: string, between: string, damage = (cells) => [cells]) {
    const line = (cells) => cells.map((cell, at) => (at && at % width === 0 ? between : '') + cell).join();
    const lines = puzzles.flatMap((puzzle, grid) =>
      puzzle.match(new RegExp(`.{${size}}`, 'g')).flatMap((row, at) => {
        const cells = [...row].map((cell) => (cell === '.' ? blank : Number.parseInt(cell, 36)));
        const own = grid === 1 && at === 4 ? damage(cells) : [cells];
        return [...own, ...((at + 1) % height ? [] : [Array(size).fill('')])].map(line);
      }),
    );
    return `${lines.join('\n')}\n`;
  }

  const gridsIn = async (text: string) =>
    (await read(text)).rows.filter(({ status }) => status !== 'unreadable').map(({ puzzle }) => puzzle);

  describe.each([
    ['', ''],
    ['', ','],
    ['0', ''],
    ['0', ','],
  ])('with %j for a blank and %j more between boxes', (blank, between) => {
    test('are all read', async () => {
      expect(puzzles).toHaveLength(3);
      expect(await gridsIn(sheet(blank, between))).toEqual(puzzles);
    });

    test.each(Object.entries(DAMAGES))('give no other grid where one has %s', async (_, damage) => {
      const grids = await gridsIn(sheet(blank, between, damage));
      expect(grids.filter((grid) => !puzzles.includes(grid))).toEqual([]);
      expect(grids).toContain(puzzles[0]);
    });
  });
});
