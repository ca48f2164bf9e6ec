import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { folderWith, shell } from '../support/command.js';
import { EASY } from '../support/puzzles.js';

const CSV = /^line,/;
const JSON_LINES = /^(\{.*\}\n)+$/;

async function run(line: string, copies = 2) {
  const cwd = folderWith({ 'in.txt': `${EASY.puzzle}\n`.repeat(copies) });
  const ended = await shell(`sudoku ${line.replace('GRID', EASY.puzzle)}`, cwd);
  const stored = (name: string) => readFileSync(join(cwd, name));
  const text = (name: string) => String(/gz$/i.test(name) ? gunzipSync(stored(name)) : stored(name));
  return { ...ended, cwd, text };
}

test.each([
  ['solve in.txt', 'r.CSV.Gz', CSV],
  ['solve in.txt', 'r.gz', CSV],
  ['solve in.txt', 'r.2031-01-05', CSV],
  ['solve in.txt --json', 'r.txt', JSON_LINES],
  ['solve in.txt --json', 'r.json', JSON_LINES],
  ['solve GRID', 'r.csv', CSV],
  ['solve GRID', 'r.json', JSON_LINES],
  ['rate in.txt', 'r.JSONL', JSON_LINES],
  ['audit in.txt', 'r.parquet.gz', /^PAR1/],
  ['shuffle GRID', 'r.ndjson.gz', JSON_LINES],
  ['explain in.txt', 'r.jsonl', JSON_LINES],
  ['generate --seed 1', 'r.jsonl', JSON_LINES],
  ['generate --seed 1', 'r.txt.gz', /^[\d.]{81}\n$/],
  ['generate --seed 1 --size 6 --rules killer', 'r.gz', JSON_LINES],
])('%s --out %s writes what the name promises, and it is read back', async (line, name, content) => {
  const { status, stderr, cwd, text } = await run(`${line} --out ${name}`);
  expect([status, text(name)]).toEqual([0, expect.stringMatching(content)]);
  expect(stderr).not.toContain('Warning');
  expect(await shell(`sudoku solve ${name} --strict`, cwd)).toMatchObject({ status: 0 });
});

test('a long output is compressed whole', async () => {
  const { text } = await run('solve in.txt --out r.csv.gz; sudoku solve in.txt > r.csv', 60_000);
  expect(text('r.csv.gz') === text('r.csv')).toBe(true);
});

test.each([
  'solve in.txt --out r.xlsx',
  'solve in.txt --out r.json',
  'solve in.txt --out r.tar.gz',
  'solve in.txt --json --out r.csv',
  'solve GRID --json --out r.parquet',
  'rate GRID --out r.PNG',
  'audit in.txt --out r.tsv',
  'shuffle in.txt --out r.csv.zst',
  'explain in.txt --out r.csv',
  'explain GRID --out r.pdf',
  'generate --out r.parquet',
  'generate --rules killer --out r.csv.gz',
  'print in.txt --out r.txt',
  'submit in.txt --bucket none --out r.jsonl',
])('%s is refused', async (line) => {
  const { status, stderr, cwd } = await run(line);
  expect(stderr).toMatch(/^sudoku: Cannot write .* promises\. End the name in /);
  expect([status, readdirSync(cwd)]).toEqual([2, ['in.txt']]);
});
