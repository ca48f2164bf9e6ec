import { parquetWriteBuffer } from 'hyparquet-writer';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { read } from './read.js';
import { A, B } from './samples.js';

const line = (length) => Array.from({ length }, (_, at) => `r1c${1 + (at % 2)}`);
const PAST_LIMITS = [
  [Array(2001).fill({ type: 'even', cells: ['r1c1'] }), /2001 rules; the most is 2000/],
  [Array(2001).fill('diagonal'), /2001 rules; the most is 2000/],
  [[{ type: 'whisper', cells: line(626) }], /626 cells, and takes 2 to 625/],
  [Array(21).fill({ type: 'whisper', cells: line(500) }), /more than 10000 cells in all/],
];

const asText = (rules) => [
  { puzzle: B, rules: '' },
  { puzzle: A, rules: JSON.stringify(rules) },
];
const element = (rule) =>
  `<rule type="${rule.type ?? rule}"${rule.cells ? ` cells="${rule.cells.join(' ')}"` : ''}/>`;

const FORMATS = {
  jsonl: (rules) => `${JSON.stringify({ puzzle: B })}\n${JSON.stringify({ puzzle: A, rules })}\n`,
  'one record': (rules) => JSON.stringify({ puzzle: A, rules }),
  json: (rules) => JSON.stringify([{ puzzle: B }, { puzzle: A, constraints: rules }], null, 1),
  'around a list': (rules) => JSON.stringify({ rules, puzzles: [B, A] }),
  'a level down': (rules) => JSON.stringify([{ puzzle: A, meta: { rules } }]),
  table: (rules) => Papa.unparse(asText(rules)),
  xml: (rules) =>
    `<games><game><puzzle>${A}</puzzle><rules>${rules.map(element).join('')}</rules></game></games>`,
  parquet: (rules) =>
    parquetWriteBuffer({
      columnData: ['puzzle', 'rules'].map((name) => ({ name, data: asText(rules).map((row) => row[name]) })),
    }),
};

describe.each(Object.entries(FORMATS))('%s', (_, write) => {
  test.each(PAST_LIMITS)('rules past a limit are refused with that limit (%#)', async (rules, limit) => {
    const { rows } = await read(write(rules));
    expect(rows.at(-1)).toMatchObject({ status: 'unreadable', detail: expect.stringMatching(limit) });
  });
});
