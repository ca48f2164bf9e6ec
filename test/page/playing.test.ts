import { describe, expect, test } from 'vitest';
import { explain, generate, hint, rate } from '../../lib/index.js';
import { EXAMPLES } from '../../lib/page/model/examples.js';
import { isFirefox, skipBrowser } from '../support/browser.js';
import { EASY, HARD } from '../support/puzzles.js';
import { useVisitor } from './visitor.js';

const put = (grid: string, cell: number, digit: string) => [...grid].with(cell, digit).join('');
const BLANK = '.'.repeat(81);

describe.skipIf(skipBrowser)('on the page', () => {
  const { visitor: you, open, visit } = useVisitor();

  describe('a player', () => {
    test('cannot change a given, and is shown a wrong digit only on request', async () => {
      await open(EASY.puzzle);
      await you.write('r1c1', '9', 'Delete');
      expect(await you.text('.notice')).toContain('is a given');
      await you.write('r1c3', '4');
      expect(await you.digits()).toBe(put(EASY.puzzle, 2, '4'));
      expect(await you.cellsWith(':is(.wrong, .conflict)')).toEqual([]);
      for (const button of ['Check', 'Hint', 'Explain']) {
        await you.press(button);
        expect([await you.cellsWith('.wrong'), await you.text('#detail')]).toEqual([
          ['r1c3'],
          'r1c3 is not 4.',
        ]);
        await you.press('Back to my grid');
      }
      await you.press('Check', 'Mend', 'Check');
      expect([await you.digits(), await you.text('#headline')]).toEqual([EASY.puzzle, 'No mistakes']);
    });

    test('makes pencil marks, undoes and redoes, and finds it all again after a reload', async () => {
      await open(HARD.puzzle);
      await you.write('r1c1', 'Space', '2', '9', '6', '6', 'Space', 'ArrowRight', 'Shift+Digit5');
      await you.write('r1c5', '2');
      expect((await you.marks()).slice(0, 2)).toEqual(['9', '5']);
      await you.keys('Control+z');
      expect([await you.digits(), (await you.marks())[0]]).toEqual([HARD.puzzle, '29']);
      await you.press('Redo');
      await you.page.reload();
      expect([await you.digits(), (await you.marks())[1]]).toEqual([put(HARD.puzzle, 4, '2'), '5']);
      expect(await you.text('#rating')).toContain(`rated ${rate(HARD.puzzle).rating.toFixed(1)}`);
      await you.page.goto(you.url);
      expect(await you.digits()).toBe(put(HARD.puzzle, 4, '2'));
    });

    test('gets a hint nudge by nudge, keeps its digit, and is told when the grid is finished', async () => {
      const puzzle = put(put(EASY.solution, 0, '.'), 80, '.');
      const { step, progress } = hint(puzzle, { style: 'named' });
      const [last, digit] = progress[0] === '.' ? ['r1c1', EASY.solution[0]] : ['r9c9', EASY.solution[80]];
      await open(puzzle);
      for (const nudge of step.nudges) {
        expect(await you.digits()).toBe(puzzle);
        await you.press('Hint');
        expect(await you.text('#detail')).toContain(nudge);
      }
      await you.cell(last).click();
      await you.press('8');
      expect(await you.text('#headline')).toBe('Full, but not right');
      await you.press(digit);
      expect([await you.digits(), await you.text('#headline')]).toEqual([EASY.solution, 'Finished!']);
    });

    test('has the rest explained from where they stand, and plays on from a step', async () => {
      const puzzle = EXAMPLES['Hard example'];
      const { solution, rating } = explain(puzzle);
      const standing = put(puzzle, 0, solution[0]);
      const { steps } = explain(standing, 'named');
      const index = steps.findIndex((step) => step.technique === 'xy_wing');
      let position = {};
      for (let taken = 0; taken <= index; taken++) position = hint(standing, { ...position, style: 'named' });

      await open(puzzle);
      await you.write('r1c1', solution[0]);
      await you.press('Explain');
      await you.page.getByRole('slider').fill(String(index + 1));
      await you.press('Back');
      expect(await you.text('#headline')).toBe(`Step ${index + 1} of ${steps.length}: XY-wing`);
      expect(await you.cellsWith('.rests')).toEqual(steps[index].cells.toSorted());
      expect(await you.marks('span:not(.removes)')).toEqual(position.candidates);
      expect(await you.text('#rating')).toBe(`Hard, rated ${rating.toFixed(1)}`);

      const blank = position.progress.indexOf('.');
      await you.write(`r${Math.floor(blank / 9) + 1}c${(blank % 9) + 1}`, solution[blank]);
      expect(await you.digits()).toBe(put(position.progress, blank, solution[blank]));
    });

    test('gets the hint and the rating of a killer, with its cage outlined', async () => {
      const [made] = generate({ rules: ['killer'], seed: 1 }).puzzles;
      const { puzzle, rules } = made;
      await open(EASY.puzzle);
      await you.paste('r1c1', JSON.stringify(made));
      let position = {};
      do {
        position = hint(puzzle, {
          progress: position.progress,
          candidates: position.candidates,
          rules,
          style: 'named',
        });
        await you.press('Hint', 'Hint', 'Hint');
        expect(await you.text('#detail')).toBe(position.step.text);
      } while (position.step.eliminations.length === 0);
      const { step, candidates } = position;
      expect(step.rules).not.toEqual([]);
      expect(await you.page.locator('.edges path').count()).toBe(step.rules.length);
      expect(await you.marks('span:not(.removes)')).toEqual(candidates);
      expect(await you.text('#rating')).toContain(`rated ${rate(puzzle, { rules }).rating.toFixed(1)}`);
    });

    test('sees each arrow of a 12×12 in letters end at its candidate', async () => {
      const symbols = 'ABCDEFGHIJKL';
      const hasChain = ({ links }) => links.length > 1 && links.length < 20;
      const { puzzle: digits } = generate({ size: 12, count: 10, seed: 1 }).puzzles.find(({ puzzle }) =>
        explain(puzzle, 'named').steps.some(hasChain),
      );
      const puzzle = digits.replace(/\w/g, (digit) => symbols[Number.parseInt(digit, 36) - 1]);
      const { steps } = explain(puzzle, { symbols, style: 'named' });
      await open(EASY.puzzle);
      await you.paste('r1c1', JSON.stringify({ puzzle, symbols }));
      await you.press('Explain');
      await you.page.getByRole('slider').fill(String(steps.findIndex(hasChain)));
      const { links, text } = steps.find(hasChain);
      expect(await you.text('#detail')).toBe(text);

      const plain = [...links.entries()].filter(
        ([, { from, to }]) => from.length === 1 && to.cells.length === 1,
      );
      expect(plain).not.toEqual([]);
      for (const [index, { to }] of plain) {
        await you.page.locator('#links button').nth(index).click();
        const mark = await you
          .cell(to.cells[0])
          .locator('..')
          .getByText(symbols[to.digit - 1])
          .boundingBox();
        const head = await you.page.locator('.chain path').last().boundingBox();
        const gap = (start, length) => head[start] + head[length] / 2 - mark[start] - mark[length] / 2;
        expect(Math.hypot(gap('x', 'width'), gap('y', 'height'))).toBeLessThan(mark.height);
      }
    });

    test.each([
      [390, 720],
      [720, 390],
      [320, 600],
    ])('sees a chain and the whole board together at %i×%i', async (width, height) => {
      const puzzle = '.1.......8.79.5.2.5..6..3.4.6...39......5......97...4.9.8..4..2.2.3.85.7.......8.';
      const { steps } = explain(puzzle, 'named');
      await open(puzzle, { viewport: { width, height } });
      await you.press('Explain');
      await you.page.getByRole('slider').fill(String(steps.findIndex(({ links }) => links.length > 0)));
      for (const selector of ['.picture', '#detail']) {
        const box = await you.page.locator(selector).boundingBox();
        expect([
          box.x >= 0,
          box.y >= 0,
          box.x + box.width <= width,
          box.y + box.height <= height,
        ]).not.toContain(false);
      }
      const styles = (selector, name) =>
        you.page.$$eval(selector, (all, key) => all.map((each) => getComputedStyle(each)[key]), name);
      if (width > 320)
        expect(Number.parseFloat((await styles('.marks span', 'fontSize'))[0])).toBeGreaterThan(11.5);
      const dashes = await styles('.chain path', 'strokeDasharray');
      expect(dashes).toEqual(expect.arrayContaining(['none', expect.stringMatching(/px/)]));
      expect(await you.text('#legend')).toMatch(/rests on it.*Removed.*Is.*Is not.*So it is.*So it is not/);
      expect(await you.page.$eval('.side', (side) => side.scrollWidth - side.clientWidth)).toBe(0);
    });
  });

  describe('a setter', () => {
    test('types a puzzle in one go, by keyboard alone, and then plays it', async () => {
      await open(EASY.puzzle);
      await you.button('Clear').press('Enter');
      await you.page.keyboard.type(`q${HARD.puzzle.replace('.', '0').replace('.', ' ')}`);
      expect(await you.cellsWith('.given')).toHaveLength(HARD.puzzle.replaceAll('.', '').length);
      // The whole board is one stop.
      await you.keys('Tab', 'Enter');
      expect(await you.button('Play').getAttribute('aria-pressed')).toBe('true');
      expect(await you.digits()).toBe(HARD.puzzle);
      await you.page.goBack();
      await expect.poll(() => you.digits()).toBe(BLANK);
    });

    test('erases what was just typed, or else the chosen cell, and no other', async () => {
      const puzzle = '..3.5'.padEnd(81, '.');
      await open(puzzle);
      await you.press('Set');
      await you.write('r1c1', '1', '2', 'Backspace', 'Backspace');
      await you.write('r1c2', '2', 'Delete', 'Delete');
      await you.write('r1c4', 'Backspace');
      expect(await you.digits()).toBe(puzzle);
      await you.keys('4');
      await you.write('r1c5', 'Backspace');
      expect(await you.digits()).toBe('..34'.padEnd(81, '.'));
    });

    test('moves on from the end of a row to the next, and leaves Alt+Left to the browser', async () => {
      await visit(`?puzzle=${BLANK}`);
      await you.write('r1c9', 'ArrowRight');
      expect(await you.cellsWith(':focus-within')).toEqual(['r2c1']);
      const isLeftAlone = await you
        .cell('r2c1')
        .evaluate((input) =>
          input.dispatchEvent(
            new KeyboardEvent('keydown', { key: 'ArrowLeft', altKey: true, cancelable: true }),
          ),
        );
      expect([isLeftAlone, await you.cellsWith(':focus-within')]).toEqual([true, ['r2c1']]);
    });

    // Only Chromium lets a test drive an input method.
    test.skipIf(isFirefox)('gets one digit from an input method, also a wide one', async () => {
      await open(BLANK);
      await you.cell('r1c1').click();
      const protocol = await you.page.context().newCDPSession(you.page);
      for (const text of ['5', '７']) {
        await protocol.send('Input.imeSetComposition', { text, selectionStart: 1, selectionEnd: 1 });
        await protocol.send('Input.insertText', { text });
      }
      await you.page.keyboard.insertText('2');
      expect(await you.digits()).toBe('572'.padEnd(81, '.'));
    });
  });
});
