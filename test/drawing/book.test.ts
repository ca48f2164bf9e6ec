import { describe, expect, it } from 'vitest';
import { Book } from '../../lib/drawing/book/book.js';
import { entryOf } from '../../lib/drawing/book/entry.js';
import { rate } from '../../lib/index.js';
import { parsePuzzle } from '../../lib/notation/parse.js';
import { EVERY_KIND } from '../support/every-kind.js';
import { EASY, HARD, MINIMAL } from '../support/puzzles.js';
import { variant } from '../support/variant-sets.js';
import { EVERY_RULE } from './every-rule.js';

const measure = (text: string) => 0.6 * text.length;
const book = (entries, options = {}) =>
  new Book(entries, { paper: 'a4', title: '', solutions: true, measure, ...options });
const words = (layers) => layers.flatMap(({ marks }) => marks.flatMap(({ text }) => text ?? [])).join(' ');

const CLASSIC = entryOf(variant(EASY.puzzle));
const CROWDED = { puzzle: variant('.'.repeat(81), EVERY_RULE), status: 'unsolvable' };
const LARGE = { puzzle: variant('.'.repeat(625)), status: 'multiple' };

/** The points of a page that are furthest out. */
function reach(layers) {
  return layers.flatMap(({ marks, origin, scale }) =>
    marks
      .flatMap((mark) => {
        if (mark.kind !== 'text') return mark.lines?.flat() ?? [mark.centre];
        const width = measure(mark.text) * mark.size;
        const left = mark.at[0] - width * { start: 0, middle: 0.5, end: 1 }[mark.anchor];
        return [
          [left, mark.at[1] - 0.8 * mark.size],
          [left + width, mark.at[1]],
        ];
      })
      .map(([x, y]) => [origin[0] + x * scale, origin[1] + y * scale]),
  );
}

describe.each([
  ['a4', 595.28, 841.89],
  ['letter', 612, 792],
  ['6x9', 432, 648],
])('on %s', (paper, width, height) => {
  it.each([1, 2, 4, 6])('%i to a page stay within mirrored margins', (perPage) => {
    const entries = [CLASSIC, CROWDED, LARGE, ...Array(4).fill(CLASSIC)];
    const made = book(entries, { paper, perPage, title: 'A long title '.repeat(15) });
    const pages = [...made.pages()];
    expect(pages).toHaveLength(made.length);
    for (const [index, page] of pages.entries()) {
      const [left, right] = index % 2 === 0 ? [63, 36] : [36, 63];
      const gaps = reach(page).flatMap(([x, y]) => [x - left, width - right - x, y - 36, height - 36 - y]);
      expect(Math.min(...gaps)).toBeGreaterThan(-0.01);
    }
  });
});

it('puts rules that would crowd out their grid on a page that it names', () => {
  const pages = [...book([CLASSIC, CROWDED], { perPage: 6 }).pages()].map(words);
  expect(pages[0]).toMatch(/no solution.*rules are on page 2/);
  expect(pages[1]).toMatch(/rules of puzzle 2.*knight/);
  expect(pages[2]).toMatch(/Solution 1.*Solution 2.*no solution/);
});

it('gives large grids more room unless told otherwise', () => {
  const pagesOf = (entry) => book(Array(4).fill(entry), { solutions: false }).length;
  expect([CLASSIC, LARGE].map(pagesOf)).toEqual([1, 4]);
});

it('gives that room only on the pages that hold one', () => {
  const pages = [...book([...Array(12).fill(CLASSIC), LARGE]).pages()].map(words);
  const grids = pages.map((page) => page.match(/(Puzzle|Solution) \d/g).length);
  expect(grids).toEqual([4, 4, 4, 1, 12, 1]);
});

it('gives every size and rule the level that rate gives', () => {
  for (const { puzzle, options = {} } of [EASY, MINIMAL, HARD, ...Object.values(EVERY_KIND)])
    expect(entryOf(parsePuzzle(puzzle, options)).level).toBe(rate(puzzle, options).level);
});

const FIRST_ROW = [...'123456789'].map((column) => `r1c${column}`);

it.each([
  { type: 'even', cells: ['r1c3'] },
  { type: 'region', cells: FIRST_ROW },
  { type: 'cage', cells: FIRST_ROW.slice(0, 4) },
  { type: 'cage', cells: FIRST_ROW, sum: 45 },
])('keeps the level under a rule that changes nothing: %j', (rule) => {
  expect(entryOf(variant(HARD.puzzle, [rule])).level).toBe(rate(HARD.puzzle).level);
});
