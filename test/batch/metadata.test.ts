import { expect, test } from 'vitest';
import { runJob } from '../../lib/batch/run-job.js';
import { EASY, HARD, TWO_SOLUTIONS } from '../support/puzzles.js';
import { MemoryStore } from './memory-store.js';

const TABLE = `puzzle,other,solution,prediction\n${HARD.puzzle},${EASY.puzzle},${HARD.solution},${EASY.solution}\n`;

function summaryOf(metadata: Record<string, string>, key = 'puzzles/a') {
  const store = new MemoryStore();
  return runJob(store, store.upload(key, TABLE, metadata));
}

test.each([
  [{ author: 'me' }, { checkedField: 'solution', uncheckedFields: ['prediction'], wrongChecks: 0 }],
  [{ 'sudoku-check-field': 'prediction' }, { checkedField: 'prediction', wrongChecks: 1 }],
  [{ 'sudoku-check-field': 'prediction', 'sudoku-puzzle-field': 'other' }, { wrongChecks: 0 }],
  [{ 'sudoku-format': 'Table' }, { format: 'table' }],
  [{ 'sudoku-rules': 'diagonal;windoku' }, { counts: { invalid: 1 } }],
  [{ 'sudoku-rules': '[{"type": "odd", "cells": ["r1c1"]}]' }, { counts: { unique: 1 }, wrongChecks: 0 }],
  [
    { 'sudoku-rules': '[{"type": "even", "cells": ["r1c1"]}]' },
    { counts: { unsolvable: 1 }, wrongChecks: 1 },
  ],
  [{ 'sudoku-budget': '0' }, { counts: { gave_up: 1 } }],
  [{ 'sudoku-budget': '1000' }, { counts: { unique: 1 } }],
  [{ 'sudoku-budget': '1000', 'sudoku-method': 'naive' }, { counts: { gave_up: 1 } }],
])('the metadata %j gives %j', async (metadata, summary) => {
  expect(await summaryOf(metadata)).toMatchObject({ state: 'succeeded', ...summary });
});

test.each([
  [{ 'sudoku-format': 'csv' }, /sudoku-format must be one of lines, .*, not "csv"/],
  [{ 'sudoku-rules': 'rules.json' }, /"rules.json" is not supported/],
  [{ 'sudoku-rules': 'cage' }, /needs "cells"/],
  [{ 'sudoku-box': '7' }, /"box" is a height and a width/],
  [{ 'sudoku-symbols': 'AABC' }, /"symbols" is/],
  [{ 'sudoku-budget': '-1' }, /sudoku-budget must be a whole number/],
  [{ 'sudoku-budget': '1000000001' }, /sudoku-budget must be a whole number/],
  [{ 'sudoku-method': 'constructor' }, /sudoku-method must be one of/],
  [{ 'sudoku-check-field': '' }, /sudoku-check-field must be the name of/],
  [{ 'sudoku-check-field': 'guess' }, /"guess"/],
  [{ 'sudoku-check_field': 'prediction' }, /is not an option of solve, which takes .*sudoku-check-field/],
])('the metadata %j fails the job', async (metadata, message) => {
  expect(await summaryOf(metadata)).toMatchObject({
    state: 'failed',
    error: { code: 'invalid_option', message: expect.stringMatching(message) },
  });
});

test('rating takes a budget and rules, but no method', async () => {
  expect(await summaryOf({ 'sudoku-rules': 'windoku' }, 'rate/a')).toMatchObject({
    state: 'succeeded',
    counts: { unique: 0, unreadable: 0 },
  });
  const store = new MemoryStore();
  await runJob(store, store.upload('rate/a', TABLE, { 'sudoku-budget': '0' }));
  expect(store.text('ratings/a.csv')).toMatch(/,unique,.*,8\.2,diabolical,beyond_ladder,/);
  expect((await summaryOf({ 'sudoku-method': 'naive' }, 'rate/a'))?.error?.code).toBe('invalid_option');
});

test.each([
  [EASY.puzzle, {}, { state: 'succeeded', counts: { unique: 20_101 } }],
  [TWO_SOLUTIONS, {}, { state: 'failed', error: { code: 'unsupported_variant' } }],
  [TWO_SOLUTIONS, { 'sudoku-rules': 'listed' }, { state: 'succeeded', counts: { multiple: 1 } }],
])('a footer that names a rule holds for rows far above it: %#', async (first, metadata, summary) => {
  const store = new MemoryStore();
  const text = `${first}\n${`${EASY.puzzle}\n`.repeat(20_100)}\nAll of these are anti-knight puzzles.\n`;
  expect(await runJob(store, store.upload('puzzles/a', text, metadata))).toMatchObject(summary);
});
