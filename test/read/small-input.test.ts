// Small files that unpack to a great deal. Each gives its rows in little memory, or is refused.

import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { parquetWriteBuffer } from 'hyparquet-writer';
import { expect, test } from 'vitest';
import { openContent } from '../../lib/read/bytes/unpack.js';
import { openParquet } from '../../lib/read/parquet/open.js';
import { folderWith, MAIN, start } from '../support/command.js';
import { rangedSource, read } from './read.js';
import { A, B, rowsOf } from './samples.js';

const MIB = 2 ** 20;
const LONG = 'word '.repeat(20_000);
const LIMITS = { maxBytes: 2 ** 40, maxPageBytes: 512 * MIB };

/** The line and status of each row, from a command with a heap of 96 MB. */
async function solveInLittleMemory(file) {
  const line = '"$0" --max-old-space-size=96 "$1" solve in --threads 1 | cut -d, -f1,3';
  const { stdout } = await start('sh', ['-c', line, process.execPath, MAIN], {
    cwd: folderWith({ in: file }),
  }).ended;
  return stdout.trim().split('\n').slice(1);
}

const parquet = (columns, more = {}) =>
  Buffer.from(
    parquetWriteBuffer({
      columnData: Object.entries(columns).map(([name, data]) => ({ name, data, ...more[name] })),
      rowGroupSize: 1e6,
      pageSize: 2 ** 30,
      statistics: false,
      ...more.file,
    }),
  );
const SHARED = { encoding: 'RLE_DICTIONARY' };

const letters = (column) =>
  (column >= 26 ? letters(Math.floor(column / 26) - 1) : '') + String.fromCharCode(65 + (column % 26));

/** Each row is its number, and its texts by column. */
function workbook(rows) {
  const strings = [...new Set(rows.flatMap(([, cells]) => Object.values(cells)))];
  const cell = ([column, text]) =>
    `<c r="${letters(Number(column))}1" t="s"><v>${strings.indexOf(text)}</v></c>`;
  const sheet = rows.map(
    ([line, cells]) => `<row r="${line}">${Object.entries(cells).map(cell).join('')}</row>`,
  );
  return zipSync({
    'xl/sharedStrings.xml': Buffer.from(
      `<sst>${strings.map((text) => `<si><t>${text}</t></si>`).join('')}</sst>`,
    ),
    'xl/worksheets/sheet1.xml': Buffer.from(`<sheetData>${sheet.join('')}</sheetData>`),
  });
}
const repeated = (count, cells) => Array.from({ length: count }, (_, row) => [row + 1, cells]);

test.each([
  ['LF', '\n', ''],
  ['CR', '\r', ''],
  ['a table', '\r\n', 'a,'],
])('millions of empty lines are only counted: %s', async (_, end, id) => {
  const file = gzipSync(`${id}${A}${end.repeat(12_000_000)}${id}${B}${end}`);
  expect(await solveInLittleMemory(file)).toEqual(['1,unique', '12000001,unique']);
});

test('a run of blank lines of any length parts records, keeps their lines, and stays in a quoted field', async () => {
  const runs = fc.array(fc.constantFrom('', '', ' ', '\t '), { minLength: 55, maxLength: 140 });
  const property = fc.asyncProperty(
    runs,
    fc.constantFrom('\n', '\r', '\r\n'),
    fc.nat(400),
    async (run, end, cut) => {
      const options = { cuts: [cut] };
      const table = [...run, 'puzzle,by', ...run, `${A},"a`, ...run, 'b"', ...run, `${B},c`];
      expect((await read(table.join(end), options)).rows).toMatchObject([
        { line: String(2 * run.length + 2), puzzle: A, by: ['a', ...run, 'b'].join('\n') },
        { line: String(table.length), puzzle: B, by: 'c' },
      ]);
      expect((await read([...rowsOf(A), ...run, ...rowsOf(B)].join(end), options)).rows).toMatchObject([
        { line: '1', puzzle: A },
        { line: String(run.length + 10), puzzle: B },
      ]);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test.each([
  ['Parquet', () => parquet({ puzzle: Array(1200).fill(A), by: Array(1200).fill(LONG) }, { by: SHARED })],
  ['a workbook', () => workbook(repeated(1200, { 0: A, 1: LONG }))],
])('the rows of %s may share one long text, up to the limit on size', async (_, make) => {
  const file = make();
  expect(await solveInLittleMemory(file)).toEqual(repeated(1200).map(([line]) => `${line},unique`));
  await expect(read(file, { maxBytes: 4 * MIB })).rejects.toMatchObject({ code: 'file_too_large' });
});

test("a batch of Parquet's rows is small even where a few rows hold nearly all the values", async () => {
  const lists = Array.from({ length: 20_000 }, (_, row) => Array(row < 20 ? 20_000 : 0).fill(1));
  const schema = [
    { name: 'root', num_children: 1 },
    { name: 'list', repetition_type: 'OPTIONAL', converted_type: 'LIST', num_children: 1 },
    { name: 'list', repetition_type: 'REPEATED', num_children: 1 },
    { name: 'element', repetition_type: 'OPTIONAL', type: 'INT32' },
  ];
  const { batches } = await openParquet(rangedSource(parquet({ list: lists }, { file: { schema } })), LIMITS);
  const lengths = [];
  for await (const { line, columns } of batches) {
    expect(line).toBe(lengths.length + 1);
    expect(columns[0].flat().length).toBeLessThanOrEqual(40_000);
    lengths.push(...columns[0].map((list) => list.length));
  }
  expect(lengths).toEqual(lists.map((list) => list.length));
});

test.each([
  [
    'a Parquet row of many long texts',
    () => parquet({ puzzle: [A], ...Object.fromEntries(repeated(30).map(([at]) => [`t${at}`, [LONG]])) }),
    'record_too_large',
  ],
  [
    'a Parquet page whose texts each repeat the one before',
    () =>
      parquet(
        { puzzle: Array(100).fill(A), by: Array(100).fill(LONG) },
        { by: { encoding: 'DELTA_BYTE_ARRAY' } },
      ),
    'file_too_large',
  ],
  ["a workbook's row of many long texts", () => workbook([[1, Array(30).fill(LONG)]]), 'record_too_large'],
  ["a list's long name", () => JSON.stringify({ [LONG]: [A, B, A] }), 'record_too_large'],
  ['a sheet of too many columns', () => workbook([[1, Array(2001).fill('a')]]), 'file_too_large'],
  [
    'a workbook with too much text',
    () => workbook(repeated(30).map(([line]) => [line, [LONG + line]])),
    'file_too_large',
  ],
])('%s is refused', async (_, make, code) => {
  await expect(read(make(), { maxPageBytes: 4 * MIB })).rejects.toMatchObject({
    code,
    message: expect.stringMatching(/limit of \d/),
  });
});

test("a cell in a sheet's last column or row is kept, and the empty ones before it are not made", async () => {
  const file = workbook([
    [1, { 0: 'puzzle', 16383: 'by' }],
    [2, { 0: A }],
    [MIB, { 0: B, 16383: 'Ann' }],
  ]);
  const { sheet } = await openContent(rangedSource(Buffer.from(file)), LIMITS);
  const { value: rows } = await sheet.batches.next();
  expect(rows.map(({ line, cells }) => [line, cells.length])).toEqual([
    [1, 83],
    [2, 1],
    [MIB, 83],
  ]);
  expect((await read(file)).rows).toMatchObject([
    { line: '2', puzzle: A, by: '' },
    { line: String(MIB), puzzle: B, by: 'Ann' },
  ]);
});

test('a row of very many fields gets no column for each', async () => {
  const file = `puzzle,note\n${A},a\n${B},${'1,'.repeat(450_000)}\n`;
  expect(await solveInLittleMemory(file)).toEqual(['2,unique', '3,unique']);
});

test('a field of very many bars is no grid', async () => {
  const { rows } = await read(JSON.stringify([{ puzzle: A }, { puzzle: `${'|'.repeat(300_000)}x!` }]));
  expect(rows.map(({ status }) => status)).toEqual(['unique', 'unreadable']);
});

test('aliases of YAML are refused if their keys make it huge', async () => {
  const file = `a: &a {${'k'.repeat(900)}: 1}\npuzzles:\n- puzzle: ${A}\n  x: [${'*a,'.repeat(10_000)}]\n`;
  await expect(read(file)).rejects.toMatchObject({ code: 'record_too_large' });
});

test("a table's long run of empty rows is only counted", async () => {
  const { rows } = await read(`puzzle,id\n${A},1\n${',\r\n'.repeat(100_000)},x\n${B},2\n`);
  expect(rows.map(({ line, status }) => `${line} ${status}`)).toEqual([
    '2 unique',
    '100003 unreadable',
    '100004 unique',
  ]);
});
