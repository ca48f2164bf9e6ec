import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parquetMetadata, parquetReadObjects } from 'hyparquet';
import { compressors } from 'hyparquet-compressors';
import { expect, test } from 'vitest';
import { folderWith, sudoku } from '../support/command.js';
import { EASY } from '../support/puzzles.js';

async function results(args, input = '') {
  const cwd = folderWith({ 'in.csv': input });
  await sudoku([...args, '--out', 'out.parquet'], { cwd });
  return new Uint8Array(readFileSync(join(cwd, 'out.parquet'))).buffer;
}

test('each column keeps its type, and text is left as it was', async () => {
  const file = await results(
    ['rate', 'in.csv'],
    `puzzle,who\n${EASY.puzzle},@zoë\n${EASY.puzzle.slice(1)},\n`,
  );
  expect(await parquetReadObjects({ compressors, file })).toMatchObject([
    { line: 2n, ...EASY, status: 'unique', detail: null, rating: 1.2, level: 'easy', who: '@zoë' },
    { line: 3n, puzzle: EASY.puzzle.slice(1), status: 'unreadable', solution: null, rating: null, who: '' },
  ]);
});

test('one grid gives one row', async () => {
  expect(
    await parquetReadObjects({ compressors, file: await results(['solve', EASY.puzzle]) }),
  ).toMatchObject([EASY]);
});

test('a long file has the same row groups for any number of threads', async () => {
  const input = `${EASY.puzzle}\n`.repeat(40_000);
  const [one, file] = await Promise.all(
    ['1', '3'].map((n) => results(['solve', 'in.csv', '--threads', n], input)),
  );
  expect(Buffer.from(one).equals(Buffer.from(file))).toBe(true);
  expect(parquetMetadata(file).row_groups.map(({ num_rows }) => num_rows)).toEqual([32_768n, 7232n]);
  const rows = await parquetReadObjects({ compressors, file });
  expect(rows.findIndex((row, at) => row.line !== BigInt(at + 1) || row.solution !== EASY.solution)).toBe(-1);
});

test.each([[['generate']], [['solve', EASY.puzzle, '--json']]])(
  '%j writes no text under that name',
  async (args) => {
    const cwd = folderWith();
    expect(await sudoku([...args, '--out', 'out.parquet'], { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/not what .parquet promises/),
    });
    expect(readdirSync(cwd)).toEqual([]);
  },
);
