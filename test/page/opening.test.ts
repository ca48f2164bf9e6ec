import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import lz from 'lz-string';
import { describe, expect, test } from 'vitest';
import { generate, rate, svg } from '../../lib/index.js';
import { addressOf, fieldsOf, readAddress } from '../../lib/page/model/address.js';
import { EXAMPLES } from '../../lib/page/model/examples.js';
import { shapeOf } from '../../lib/puzzle/shape.js';
import { seededRandom } from '../../lib/symmetry/random.js';
import { randomPuzzle } from '../solver/general/random-puzzles.js';
import { skipBrowser } from '../support/browser.js';
import { EASY, HARD, MINIMAL } from '../support/puzzles.js';
import { useVisitor } from './visitor.js';

test('each example is what its name says', () => {
  const results = Object.values(EXAMPLES).map((puzzle) => rate(puzzle));
  expect(results.map(({ level, status }) => level ?? status).join(' ')).toBe(
    'easy medium hard diabolical multiple unsolvable invalid',
  );
});

test('an address gives its puzzle back, and ends in a letter or a digit', () => {
  const random = seededRandom('addresses');
  const drawn = Array.from(
    { length: 40 },
    (_, index) => randomPuzzle(shapeOf([4, 6, 9][index % 3]), random).puzzle,
  );
  const sparse = (size, more = {}) => ({
    shape: shapeOf(size),
    rules: [],
    givens: new Uint8Array(size * size).with(1, size),
    ...more,
  });
  const others = [sparse(25), sparse(16, { symbols: '0123456789ABCDEF' }), sparse(9, { doubts: ['a & b.'] })];
  for (const puzzle of [...drawn, ...others]) {
    const address = addressOf(puzzle);
    expect(address).toMatch(/[\dA-P]$/);
    expect(readAddress(fieldsOf(new URL(address, 'http://127.0.0.1/')))).toEqual(puzzle);
  }
});

describe.skipIf(skipBrowser)('the page', () => {
  const { visitor: you, open, visit } = useVisitor();
  const textField = () => you.page.getByLabel('Puzzle as text');

  /** A function stands in for curl, and prints the arguments that the shell gave it. */
  const curlArguments = async () =>
    String(
      execFileSync('sh', { input: `curl() { printf '%s\\0' "$@"; }\n${await you.text('#curl')}` }),
    ).split('\0');

  test('opens an address with dots, and refuses one that lacks a cell', async () => {
    await visit(`?puzzle=${HARD.puzzle.slice(0, -1)}`);
    expect(await you.text('#error')).toContain('80');
    await you.page.goto(`${you.url}/?puzzle=${HARD.puzzle}`);
    await expect.poll(() => you.digits()).toBe(HARD.puzzle);
    expect(you.page.url()).toBe(`${you.url}/?puzzle=${HARD.puzzle.replaceAll('.', '0')}`);
  });

  test('takes rows or its own address pasted into a cell, and Back brings the game before', async () => {
    await open(EASY.puzzle);
    const address = you.page.url();
    await you.write('r1c3', '1');
    await you.paste('r5c5', HARD.puzzle.replace(/.{9}/g, '$&\n'));
    expect(await you.digits()).toBe(HARD.puzzle);
    await you.page.goBack();
    await expect.poll(() => you.digits()).toBe(`241${EASY.puzzle.slice(3)}`);
    await you.choose('Example', 'No solution');
    await you.paste('r1c1', address);
    expect(await you.digits()).toBe(`241${EASY.puzzle.slice(3)}`);
  });

  test('solves the text that was pasted, not the old board, and shows its error beside it', async () => {
    await open(EASY.puzzle);
    await textField().fill(MINIMAL.puzzle.slice(1));
    await you.press('Solve');
    expect(await you.text('[aria-label="Another puzzle"] #error')).toContain('80');
    expect(await you.digits()).toBe(EASY.puzzle);
    await textField().fill(MINIMAL.puzzle);
    await you.press('Solve');
    expect(await you.digits()).toBe(MINIMAL.solution);
  });

  test('generates by level, with a request that gives the same puzzle again', async () => {
    await open(EASY.puzzle);
    await you.choose('Level', 'hard');
    await you.press('Generate');
    const [url, , , , body] = await curlArguments();
    const [made] = generate(JSON.parse(body)).puzzles;
    expect([url, made.level, await you.digits()]).toEqual([`${you.url}/v1/generate`, 'hard', made.puzzle]);
  });

  test('waits for a killer that is on its way, and then solves, explains, shares and saves it', async () => {
    await open(EASY.puzzle);
    await you.choose('Size', '6');
    await you.choose('Rule', 'killer');
    const asked = you.page.waitForRequest('**/v1/generate');
    await you.page.evaluate(() => {
      for (const id of ['generate', 'solve']) document.getElementById(id).click();
    });
    const { seed } = JSON.parse(await (await (await asked).response()).text());
    const [{ puzzle, solution, rules }] = generate({ size: 6, rules: ['killer'], seed }).puzzles;
    await expect.poll(() => you.digits(), { timeout: 60_000 }).toBe(solution);

    await you.page.reload();
    await you.press('Explain');
    await you.page.getByRole('slider').press('End');
    expect(await you.digits()).toBe(solution);
    expect(await you.page.locator('.picture text').count()).toBe(12 + rules.length);
    const [download] = await Promise.all([you.page.waitForEvent('download'), you.press('Save as SVG')]);
    expect(readFileSync(await download.path(), 'utf8')).toBe(svg(puzzle, { rules }));
  });

  test('plays an f-puzzles link under its rules, and a 16×16 in its letters', async () => {
    const grid = '1...............'
      .match(/.{4}/g)
      .map((row) => [...row].map((cell) => (cell === '.' ? {} : { value: 1, given: true })));
    const link = `https://www.f-puzzles.com/?load=${lz.compressToBase64(JSON.stringify({ size: 4, grid, antiknight: true }))}`;
    await open(EASY.puzzle);
    await you.paste('r9c9', link);
    expect([await you.digits(), await you.text('#rules')]).toEqual([
      '1'.padEnd(16, '.'),
      expect.stringContaining('knight'),
    ]);
    await you.press('Set');
    await you.write('r2c3', '1');
    expect(await you.cellsWith('.conflict')).toEqual(['r1c1', 'r2c3']);

    await you.paste('r1c1', '0123456789ABCDEF'.padEnd(256, '.'));
    await you.write('r2c1', 'a', 'ArrowRight', '0');
    expect((await you.digits()).slice(15, 19)).toBe('FA0.');
  });

  test('keeps markup and shell syntax as text, in the page and in the curl line', async () => {
    const typed = `<img src=x id=injected></script>'; echo $(echo no) \`echo no\` "\\\n!`;
    await open(typed);
    expect(await you.text('#error')).toMatch(/^[^{]+\.$/);
    expect(await textField().inputValue()).toBe(typed);
    await you.page.goto(`${you.url}/#${new URLSearchParams({ warning: typed, puzzle: EASY.puzzle })}`);
    await you.press('Solve');
    expect(await you.text('.notice')).toContain(typed);
    expect(await you.page.locator('img, #injected').count()).toBe(0);
    const body = JSON.stringify({ puzzle: EASY.puzzle });
    expect(await curlArguments()).toEqual([
      `${you.url}/v1/solve`,
      '-H',
      'content-type: application/json',
      '-d',
      body,
      '',
    ]);
  });
});
