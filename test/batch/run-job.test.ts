import { cp, mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import type { Upload } from '../../lib/batch/layout.js';
import { Run } from '../../lib/batch/run.js';
import { runJob } from '../../lib/batch/run-job.js';
import { solveShard } from '../../lib/batch/solve-shard.js';
import { split } from '../../lib/batch/split.js';
import { readSummary } from '../../lib/batch/summary.js';
import { rate } from '../../lib/index.js';
import { FolderStore } from '../../lib/storage/folder-store.js';
import { solveChunk } from '../../lib/tasks/job.js';
import { EVERY_KIND } from '../support/every-kind.js';
import { puzzleLines } from '../support/puzzle-files.js';
import { EASY } from '../support/puzzles.js';

let root: string;
let store: FolderStore;

beforeEach(async () => {
  root = await mkdtemp(join(tmpdir(), 'sudoku-job-'));
  store = new FolderStore(root);
  return () => rm(root, { recursive: true });
});

const text = (key: string) => readFile(join(root, key), 'utf8');

async function drop(key: string, body: string) {
  await mkdir(dirname(join(root, key)), { recursive: true });
  await writeFile(join(root, key), body);
  return (await store.head(key)) as Upload;
}

test('a file in a folder gets its results and summary, and leaves no scratch data', async () => {
  const summary = await runJob(store, await drop('puzzles/sub/a.txt', `${EASY.puzzle}\n`));
  expect(await text('results/sub/a.txt.csv')).toBe(
    `line,puzzle,status,solution,detail\n1,${EASY.puzzle},unique,${EASY.solution},\n`,
  );
  expect(JSON.parse(await text('results/sub/a.txt.summary.json'))).toEqual(summary);
  expect(summary).toMatchObject({ state: 'succeeded', puzzles: 1, counts: { unique: 1 } });
  expect(await readdir(join(root, 'work'))).toEqual([]);
});

test('after a restart, a finished file is left alone and an unfinished one goes on', async () => {
  const finished = await drop('puzzles/a', puzzleLines(3));
  const summary = await runJob(store, finished);
  const unfinished = await drop('rate/b', puzzleLines(60));
  await split(new Run(store, unfinished));
  await solveShard(new Run(store, unfinished), 0);

  const solve = vi.fn(solveChunk);
  expect(await runJob(new FolderStore(root), finished, { solve })).toEqual(summary);
  expect(await runJob(new FolderStore(root), unfinished, { solve })).toMatchObject({
    puzzles: 60,
    state: 'succeeded',
  });
  expect(solve.mock.calls.flatMap(([chunk]) => [...chunk.lines])).toEqual([
    51, 52, 53, 54, 55, 56, 57, 58, 59, 60,
  ]);
  expect(await text('results/a.csv')).toContain('unique');
});

test('an error in a step ends in a failed summary, and the earlier results go', async () => {
  await runJob(store, await drop('puzzles/a', puzzleLines(3)));
  const solve = () => Promise.reject(new Error('The worker died.'));
  expect(await runJob(store, await drop('puzzles/a', puzzleLines(4)), { solve })).toMatchObject({
    state: 'failed',
    error: { code: 'step_failed', message: 'The worker died.' },
  });
  expect(await readdir(join(root, 'results'))).toEqual(['a.summary.json']);
});

test('a name that leaves no room for the endings gets a failed summary', async () => {
  const key = `puzzles/${'n'.repeat(250)}`;
  await runJob(store, await drop(key, puzzleLines(3)));
  expect((await readSummary(store, key))?.error?.code).toBe('name_too_long');
});

// These files are what users have stored. They must never be regenerated to make a test pass.
describe('a bucket written in format 1', () => {
  beforeEach(() => cp(join(import.meta.dirname, '../fixtures/bucket-v1'), root, { recursive: true }));

  test('has summaries that still open', async () => {
    expect(await readSummary(store, 'puzzles/set.csv')).toMatchObject({
      formatVersion: 1,
      state: 'succeeded',
      output: { key: 'results/set.csv.csv' },
      counts: { unique: 2, unsolvable: 1, invalid: 1, unreadable: 1 },
      wrongChecks: 1,
    });
    expect((await readSummary(store, 'puzzles/empty.txt'))?.error?.code).toBe('empty_file');
  });

  test.each(['set.csv', 'empty.txt'])(
    'gives the same fields and results when %s is run again',
    async (name) => {
      const stored = JSON.parse(await text(`results/${name}.summary.json`));
      const storedCsv = stored.output && (await text(stored.output.key));
      const summary = await runJob(store, (await store.head(`puzzles/${name}`)) as Upload);
      const anyText = expect.any(String);
      expect(summary?.input.version).not.toBe(stored.input.version);
      expect(summary).toMatchObject({
        ...stored,
        input: { key: stored.input.key, bytes: stored.input.bytes, version: anyText },
        ...(stored.output && { output: { ...stored.output, version: anyText } }),
        ...(stored.error && { error: { ...stored.error, message: anyText } }),
        startedAt: anyText,
        updatedAt: anyText,
      });
      // The wording of `detail`, the fifth column, is free to change.
      const withoutDetail = (csv?: string) => csv?.replace(/^((?:[^,\n]*,){4})(?:"[^"]*"|[^,\n]*)/gm, '$1');
      expect(withoutDetail(summary?.output && (await text(summary.output.key)))).toBe(
        withoutDetail(storedCsv),
      );
    },
  );
});

test('rate/ rates every size and rule', async () => {
  const kinds = Object.values(EVERY_KIND);
  const records = kinds.map(({ puzzle, options }) => JSON.stringify({ puzzle, ...options }));
  await runJob(store, await drop('rate/a', records.join('\n')));
  const [header, ...rows] = (await text('ratings/a.csv')).split('\n');
  expect(header).toMatch(/^line,puzzle,status,solution,detail,rating,level,technique,.*effort/);
  for (const [row, { puzzle, solution, options }] of kinds.entries()) {
    const { rating, level, technique } = rate(puzzle, options);
    expect(rows[row]).toContain(`unique,${solution},,${rating.toFixed(1)},${level},${technique},`);
  }
});
