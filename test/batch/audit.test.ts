import { afterEach, expect, test, vi } from 'vitest';
import { publish } from '../../lib/batch/publish.js';
import { Run } from '../../lib/batch/run.js';
import { runJob } from '../../lib/batch/run-job.js';
import { solveShard } from '../../lib/batch/solve-shard.js';
import { split } from '../../lib/batch/split.js';
import { TASKS } from '../../lib/tasks/table.js';
import { disguise } from '../support/disguise.js';
import { EASY, HARD, MINIMAL } from '../support/puzzles.js';
import { MemoryStore } from './memory-store.js';

afterEach(() => void vi.restoreAllMocks());

test('duplicates are found across shards, whatever order those are solved and read in', async () => {
  const originals = new Map([
    [0, EASY],
    [700, MINIMAL],
    [1600, HARD],
    [2400, MINIMAL],
    [2900, HARD],
  ]);
  const lines = Array.from({ length: 3000 }, (_, row) => disguise((originals.get(row) ?? EASY).puzzle, row));
  vi.spyOn(TASKS.audit, 'maxShardSize', 'get').mockReturnValue(1000);
  const store = new MemoryStore();
  const run = new Run(store, store.upload('audit/a', lines.join('\n')));
  expect(await split(run)).toBe(3);
  for (const shard of [2, 0, 1]) while (!(await solveShard(run, shard, { outOfTime: () => shard > 0 })).done);

  const read = store.read.bind(store);
  let delay = 50;
  vi.spyOn(store, 'read').mockImplementation(async (...range) => {
    delay -= 10;
    await new Promise((resolve) => setTimeout(resolve, delay));
    return read(...range);
  });
  expect(await publish(run)).toMatchObject({ state: 'succeeded', puzzles: 3000, duplicates: 2997 });
  const firsts = { 0: '', 700: '', 1600: '', 2400: '701', 2900: '1601' };
  expect(store.text('audits/a.csv')?.match(/(?<=,)\d*$/gm)).toEqual(
    lines.map((_, row) => firsts[row] ?? '1'),
  );
});

test('a file past the limit of rows is refused', async () => {
  expect(TASKS.audit.maxPuzzles).toBe(20_000_000);
  vi.spyOn(TASKS.audit, 'maxPuzzles', 'get').mockReturnValue(3);
  const store = new MemoryStore();
  const summaryOf = (rows: number) => runJob(store, store.upload('audit/a', `${EASY.puzzle}\n`.repeat(rows)));
  expect((await summaryOf(3))?.duplicates).toBe(2);
  expect((await summaryOf(4))?.error).toEqual({
    code: 'too_many_puzzles',
    message: expect.stringContaining('3 puzzles under audit/'),
  });
});

test('variants are compared too, and what cannot be is counted', async () => {
  const store = new MemoryStore();
  const records = [['diagonal', 'anti-king'], ['anti-king'], ['antiKing', 'diagonal'], ['fog']].map((rules) =>
    JSON.stringify({ puzzle: '1..4.41.2..3.3..', rules }),
  );
  expect(await runJob(store, store.upload('audit/a', records.join('\n')))).toMatchObject({
    duplicates: 1,
    uncompared: 1,
    warnings: ['Could not compare 1 unreadable record.'],
  });
});

test('rules that all rows share, and each row of the results repeats, count toward the size of a shard', async () => {
  const rules = Array(100).fill({ type: 'even', cells: ['r1c2', 'r1c4', 'r2c2'] });
  const store = new MemoryStore();
  const body = JSON.stringify({ rules, puzzles: Array(5000).fill('1..4.41.2..3.3..') });
  expect(await split(new Run(store, store.upload('audit/a', body)))).toBeGreaterThan(1);
});
