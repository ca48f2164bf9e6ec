import { execFileSync } from 'node:child_process';
import type { Browser, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { EXAMPLES } from '../../../functions/api/playground/examples.js';
import { startApi } from '../../support/api-server.js';
import { BROWSER_ADVICE, launchBrowser, skipBrowser } from '../../support/browser.js';
import { EASY, HARD, MINIMAL, REPEATED_GIVEN, TWO_SOLUTIONS } from '../../support/puzzles.js';
import { post } from './send.js';

if (skipBrowser) console.warn(BROWSER_ADVICE);

test('each example is what its name says', async () => {
  const replies = await Promise.all(Object.values(EXAMPLES).map((puzzle) => post('rate', { puzzle })));
  expect(replies.map(({ level, status }) => level ?? status).join(' ')).toBe(
    'easy medium hard diabolical multiple unsolvable invalid',
  );
});

describe.skipIf(skipBrowser)('the playground', () => {
  let api: Awaited<ReturnType<typeof startApi>>;
  let browser: Browser;
  let page: Page;
  let faults: string[];

  beforeAll(async () => {
    api = await startApi();
    browser = await launchBrowser();
  });
  afterAll(async () => {
    api.stop();
    await browser?.close();
  });
  afterEach(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });

  const idle = () => page.waitForSelector('body:not(.busy)');
  const text = (selector) => page.locator(selector).textContent();
  const cell = (row, column) => page.getByRole('textbox', { name: `Row ${row}, column ${column}` });
  const digits = () =>
    page.$$eval('#board input', (inputs) => inputs.map(({ value }) => value || '.').join(''));
  const cellsWith = (selector) =>
    page.$$eval(`#board td${selector}`, (cells) =>
      cells.map((td) => `r${td.parentElement.rowIndex + 1}c${td.cellIndex + 1}`),
    );

  async function open(puzzle: string, options = {}) {
    faults = [];
    page = await browser.newPage(options);
    page.setDefaultTimeout(100_000);
    page.on('pageerror', (error) => faults.push(error.message));
    page.on(
      'console',
      (message) => /Content Security|Trusted/.test(message.text()) && faults.push(message.text()),
    );
    page.on('request', (request) => request.url().startsWith(api.url) || faults.push(request.url()));
    await page.goto(`${api.url}/?puzzle=${encodeURIComponent(puzzle)}`);
    await idle();
  }

  async function press(name: string) {
    await page.getByRole('button', { name, exact: true }).click();
    await idle();
  }

  test('solves the puzzle in its address, sets the givens apart and rates it', async () => {
    await open(EASY.puzzle);
    await press('Solve');
    expect(await digits()).toBe(EASY.solution);
    expect(await cellsWith('.given')).toHaveLength(38);
    await page.getByText('Easy, rated').waitFor();
  });

  test('marks conflicts, and where two solutions differ', async () => {
    await open(REPEATED_GIVEN);
    await press('Solve');
    expect(await cellsWith('.conflict')).toEqual(['r1c1', 'r1c2']);
    expect(await text('#detail')).toContain('1 is repeated in row 1');

    await page.getByLabel('Puzzle as text').fill(TWO_SOLUTIONS);
    await press('Load');
    await press('Solve');
    expect(await cellsWith('.differs')).toEqual(['r1c4', 'r1c5', 'r7c4', 'r7c5']);
    expect(await cell(1, 4).inputValue()).toMatch(/^(3\/7|7\/3)$/);
  });

  test('shows the work of the chosen method, and of all four', async () => {
    const { searchSteps } = await post('solve', { puzzle: MINIMAL.puzzle, method: 'backtracking' });
    await open(MINIMAL.puzzle);
    await page.getByLabel('Method').selectOption('backtracking');
    await press('Solve');
    expect(await text('#work-rows')).toBe(`backtracking${searchSteps.toLocaleString('en')}`);
    await press('Compare all');
    expect(await text('#work-rows')).toMatch(/^fast.*backtracking.*elimination.*naivegave up/);
  });

  test('explains forward and back, with the candidates that the API leaves', async () => {
    const puzzle = EXAMPLES['Hard example'];
    const { steps, solution } = await post('explain', { puzzle });
    const index = steps.findIndex((step) => step.technique === 'xy_wing');
    let position = {};
    for (let taken = 0; taken <= index; taken++) {
      const { progress, candidates } = await post('hint', { puzzle, ...position });
      position = { progress, candidates };
    }

    await open(puzzle);
    await press('Explain');
    await page.getByRole('slider').fill(String(index + 1));
    await press('Back');
    expect(await text('#headline')).toBe(`Step ${index + 1} of ${steps.length}: XY-wing`);
    expect(await cellsWith('.rests')).toEqual(steps[index].cells.toSorted());
    expect(await cellsWith(':has(.removes)')).toEqual(
      steps[index].eliminations.map(({ cell }) => cell).sort(),
    );
    const kept = await page.$$eval('.marks', (all) =>
      all.map((marks) =>
        Array.from(marks.querySelectorAll(':not(.removes)'), (mark) => mark.textContent).join(''),
      ),
    );
    expect(kept).toEqual(position.candidates);

    await page.getByRole('slider').press('End');
    expect([await text('#headline'), await digits()]).toEqual(['Solved', solution]);
  });

  test('gives hints one at a time, up to the solution', async () => {
    await open(`..${EASY.solution.slice(2)}`);
    await press('Hint');
    expect(await cellsWith('.places')).toHaveLength(1);
    await press('Next');
    expect(await text('#headline')).toMatch(/^Hint 2/);
    await press('Back');
    expect(await text('#headline')).toMatch(/^Hint 1/);
    await press('Hint');
    await press('Hint');
    expect([await text('#headline'), await digits()]).toEqual(['Solved', EASY.solution]);
  });

  test('generates by level and takes examples, and keeps each in the address', async () => {
    await open(EASY.puzzle);
    await page.getByLabel('Level').selectOption('hard');
    await press('Generate');
    const generated = await digits();
    expect(await post('rate', { puzzle: generated })).toMatchObject({ level: 'hard' });
    await page.reload();
    expect(await digits()).toBe(generated);
    await page.getByLabel('Example').selectOption('Two solutions');
    expect(page.url()).toContain(EXAMPLES['Two solutions']);
  });

  test('works by keyboard alone', async () => {
    await open('.'.repeat(81));
    for (const key of ['Tab', 'Tab']) await page.keyboard.press(key);
    await page.keyboard.type('5q9');
    for (const key of ['Backspace', 'ArrowDown', '7', 'ArrowLeft', '8']) await page.keyboard.press(key);
    expect(await digits()).toBe('5.........8'.padEnd(81, '.'));

    // The whole board is one stop, and Solve is the next.
    for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
    await idle();
    expect(await text('#headline')).toBe('More than one solution');
  });

  test('Backspace takes back what was typed, or else clears the chosen cell, and no other', async () => {
    const puzzle = '..3.5'.padEnd(81, '.');
    await open(puzzle);
    await cell(1, 1).click();
    for (const key of ['1', '2', 'Backspace', 'Backspace']) await page.keyboard.press(key);
    expect(await digits()).toBe(puzzle);

    await cell(1, 4).click();
    await page.keyboard.press('Backspace');
    expect(await digits()).toBe(puzzle);

    await page.keyboard.press('4');
    await cell(1, 5).click();
    await page.keyboard.press('Backspace');
    expect(await digits()).toBe('..34'.padEnd(81, '.'));
  });

  test('reads nine rows pasted into a cell', async () => {
    await open(EASY.puzzle, { permissions: ['clipboard-read', 'clipboard-write'] });
    await page.evaluate((rows) => navigator.clipboard.writeText(rows), HARD.puzzle.replace(/.{9}/g, '$&\n'));
    await cell(5, 5).press('ControlOrMeta+v');
    await page.waitForURL(`**/?puzzle=${HARD.puzzle}`);
    expect(await digits()).toBe(HARD.puzzle);
  });

  test('keeps markup and shell syntax as text, in the page and in the curl line', async () => {
    const typed = `<img src=x id=injected></script>'; echo $(echo no) \`echo no\` "\\\n!`;
    await open(typed);
    expect(await page.getByRole('alert').textContent()).toMatch(/^[^{]+\.$/);
    expect(await page.getByLabel('Puzzle as text').inputValue()).toBe(typed);
    expect(await page.locator('img, #injected').count()).toBe(0);

    // A function stands in for curl, and prints the arguments that the shell gave it.
    const script = `curl() { printf '%s\\0' "$@"; }\n${await text('#curl')}`;
    expect(String(execFileSync('sh', { input: script })).split('\0')).toEqual([
      `${api.url}/v1/solve`,
      '-H',
      'content-type: application/json',
      '-d',
      JSON.stringify({ puzzle: typed }),
      '',
    ]);
  });

  test('says in words when the service is busy or out of reach', async () => {
    await open(EASY.puzzle);
    await page.route('**/v1/solve', (route) => route.fulfill({ status: 429, json: { message: 'Too Many' } }));
    await page.route('**/v1/hint', (route) => route.abort());
    await press('Solve');
    expect(await text('#error')).toContain('busy');
    await press('Hint');
    expect(await text('#error')).toContain('cannot be reached');
  });

  test('drops a request for a puzzle that is no longer on the board', async () => {
    await open(EASY.puzzle);
    await page.route('**/v1/solve', () => {});
    await Promise.all([page.waitForRequest('**/v1/solve'), page.click('#solve')]);
    await Promise.all([page.waitForEvent('requestfailed'), press('Clear')]);
    expect([await digits(), await text('#error')]).toEqual(['.'.repeat(81), '']);
  });

  test('fits a small phone', async () => {
    await open(HARD.puzzle, { viewport: { width: 320, height: 600 }, hasTouch: true });
    for (const button of ['Compare all', 'Hint']) {
      await press(button);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    }
  });

  test('may call no other origin, while a page elsewhere may call the API', async () => {
    const other = await startApi();
    const solveAt = (url) =>
      page.evaluate(
        ([target, body]) =>
          fetch(target, {
            method: 'POST',
            body,
            headers: { 'content-type': 'application/json', authorization: 'x' },
          })
            .then((response) => response.status)
            .catch(() => 'blocked'),
        [`${url}/v1/solve`, EASY.puzzle],
      );
    await open(EASY.puzzle);
    page.removeAllListeners();
    expect(await solveAt(other.url)).toBe('blocked');
    await page.goto(`${api.url}/openapi.json`);
    expect(await solveAt(other.url)).toBe(200);
    other.stop();
  });
});
