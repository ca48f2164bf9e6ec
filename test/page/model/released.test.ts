// The fixture was recorded in a browser, on the page of commit 4606507: each puzzle was pasted, and given a digit
// and two pencil marks. It must never be regenerated.

import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { parsePuzzle } from '../../../lib/notation/parse.js';
import { fieldsOf, readAddress } from '../../../lib/page/model/address.js';
import { lastPlayed, savedPosition } from '../../../lib/page/model/saved.js';
import { gridText } from '../../../lib/puzzle/grid.js';

const released = JSON.parse(
  readFileSync(new URL('../../fixtures/page-4606507.json', import.meta.url), 'utf8'),
);

vi.stubGlobal('localStorage', { getItem: (key) => released.localStorage[key] ?? null });

const open = (address: string) => readAddress(fieldsOf(new URL(address, 'http://127.0.0.1/')));

test.each(released.games)(
  'the released address %# opens its puzzle, and its saved game',
  ({ pasted, address, digits, marks }) => {
    const puzzle = open(address);
    const { shape, givens, rules, symbols } = parsePuzzle(pasted.puzzle, pasted);
    expect([puzzle.shape, puzzle.givens, puzzle.rules, puzzle.symbols]).toEqual([
      shape,
      givens,
      rules,
      symbols,
    ]);

    const saved = savedPosition(puzzle);
    expect(gridText(Uint8Array.from(saved.digits), puzzle.symbols)).toBe(digits);
    const shown = (bits: number) =>
      Uint8Array.from({ length: shape.size }, (_, at) => at + 1).filter((digit) => bits & (1 << digit));
    const marked = saved.marks.flatMap((bits, cell) =>
      bits ? [[cell, gridText(shown(bits), puzzle.symbols)]] : [],
    );
    expect(Object.fromEntries(marked)).toEqual(marks);
  },
);

test('the game that was played last is the one that opens', () => {
  expect(open(lastPlayed())).toEqual(open(released.games.at(-1).address));
});
