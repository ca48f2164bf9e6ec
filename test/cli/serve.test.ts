import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, sudoku } from '../support/command.js';
import { EASY, HARD, MINIMAL, TWO_SOLUTIONS } from '../support/puzzles.js';
import { serve } from './server.js';
import { SLOW_FOR_TEXTBOOKS } from './slow-work.js';

const PUZZLES = `${EASY.puzzle} # first\n${TWO_SOLUTIONS}\n${EASY.puzzle.slice(1)}\n${MINIMAL.puzzle}\n`;

test('the request that it prints works, and a second server on its port is told so', async () => {
  const bucket = folderWith();
  const { seen } = await serve(bucket);
  const [, url, body] = seen.stdout.match(/curl (http:\/\/127\.0\.0\.1:\S+) -d '(.*)'/) ?? [];
  expect(await (await fetch(url, { method: 'POST', body })).json()).toMatchObject({ status: 'unique' });
  expect(seen.stdout).toContain(join(bucket, 'puzzles/'));

  expect(await sudoku(['serve', '--port', new URL(url).port, '--bucket', bucket])).toMatchObject({
    stderr: expect.stringMatching(/^sudoku: Port \d+ is in use/),
    status: 2,
  });
});

test('cheap requests are answered while several slow ones are under way', async () => {
  const { url } = await serve(folderWith());
  const ask = (body: object) => fetch(`${url}/v1/solve`, { method: 'POST', body: JSON.stringify(body) });
  let slowAnswered = 0;
  for (let slow = 0; slow < 3; slow++) {
    ask({ puzzle: SLOW_FOR_TEXTBOOKS, method: 'backtracking' }).then(
      () => slowAnswered++,
      () => {},
    );
  }
  for (let cheap = 0; cheap < 10; cheap++) {
    expect(await (await ask({ puzzle: EASY.puzzle })).json()).toMatchObject({ solution: EASY.solution });
  }
  expect(slowAnswered).toBe(0);
});

test.skipIf(process.platform !== 'linux')('many clients keep it under 300 MB', async () => {
  const { url, pid } = await serve(folderWith());
  const body = JSON.stringify({ puzzle: HARD.puzzle });
  const client = async () => {
    for (const route of ['solve', 'explain', 'audit', 'rate'])
      expect(await (await fetch(`${url}/v1/${route}`, { method: 'POST', body })).json()).toMatchObject({
        status: 'unique',
      });
  };
  await Promise.all(Array.from({ length: 24 }, client));
  const [, peak] = readFileSync(`/proc/${pid}/status`, 'utf8').match(/VmHWM:\s*(\d+) kB/);
  expect(Number(peak)).toBeLessThan(300_000);
});

test('a bucket folder that cannot be made is a clear failure', async () => {
  expect(
    await sudoku(['serve', '--port', '0', '--bucket', 'file'], { cwd: folderWith({ file: '' }) }),
  ).toMatchObject({
    stderr: expect.stringContaining('Cannot use "file" as the bucket folder'),
    status: 2,
  });
});

test("dropped files give the bytes of each task's command, also those dropped or changed while it was down", async () => {
  const bucket = folderWith();
  const read = (key: string) => readFileSync(join(bucket, key), 'utf8');
  const direct = async (command: string, key: string) => (await sudoku([command, join(bucket, key)])).stdout;

  const first = await serve(bucket);
  mkdirSync(join(bucket, 'puzzles/café'));
  for (const key of ['puzzles/café/a b.txt', 'puzzles/changed', 'rate/r.txt', 'audit/r'])
    writeFileSync(join(bucket, key), PUZZLES);
  writeFileSync(join(bucket, 'puzzles/letter'), 'Dear reader\n');
  for (const done of [
    /a b.txt.csv/,
    /changed.csv/,
    /r.txt.csv/,
    /0 duplicates/,
    /letter": failed: no puzzle/,
  ])
    await first.logs(done);
  await first.stop();
  expect(read('results/café/a b.txt.csv')).toBe(await direct('solve', 'puzzles/café/a b.txt'));
  expect(read('ratings/r.txt.csv')).toBe(await direct('rate', 'rate/r.txt'));
  expect(read('audits/r.csv')).toBe(await direct('audit', 'audit/r'));
  expect(JSON.parse(read('results/letter.summary.json')).state).toBe('failed');

  appendFileSync(join(bucket, 'puzzles/changed'), HARD.puzzle);
  writeFileSync(join(bucket, 'puzzles/new'), PUZZLES);
  const second = await serve(bucket);
  for (const done of [/changed": 5 puzzles/, /new": 4 puzzles/]) await second.logs(done);
  expect(read('results/changed.csv')).toBe(await direct('solve', 'puzzles/changed'));
  expect(second.seen.stderr).not.toMatch(/a b.txt|r.txt|letter/);
});
