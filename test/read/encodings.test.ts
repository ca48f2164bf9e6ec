import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { parquetWriteBuffer } from 'hyparquet-writer';
import { expect, test } from 'vitest';
import { Run } from '../../lib/batch/run.js';
import { split } from '../../lib/batch/split.js';
import { readSummary } from '../../lib/batch/summary.js';
import { MemoryStore } from '../batch/memory-store.js';
import { folderWith, shell, sudoku } from '../support/command.js';
import { read } from './read.js';
import { A, B, brief, rowsOf, SOLVED_A } from './samples.js';

const latin1 = (text) => Buffer.from(text, 'latin1');
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
const TABLE = `by,puzzle\nAnn,${A}\nMüller,${B}\n`;

test.each([
  ['a carried value', TABLE, 'line 3'],
  ["a column's name", `A title\nMüller,puzzle\nAnn,${A}\n`, 'line 2'],
  ['a row far down', `by,puzzle\n${`Ann,${A}\n`.repeat(300)}Müller,${B}\n`, 'line 302'],
  ['an id', `${A}\nMüller ${B}\n`, 'line 2'],
  ['a note', `${A}\n${B} by Müller\n`, 'line 2'],
  ['an unreadable row', `puzzle,solution\n${A},${SOLVED_A}\nMüller,${SOLVED_A}\n`, 'line 3'],
  ['a value in JSON', JSON.stringify([{ puzzle: A }, { puzzle: B, by: 'Müller' }]), 'record 2'],
  ['a nested value', JSON.stringify([{ puzzle: B, by: [{ name: 'Müller' }] }]), 'record 1'],
  ["a list's name", JSON.stringify({ Müller: [A, B] }), 'record 1'],
  ['a key in JSON Lines', `{"puzzle":"${A}"}\n{"puzzle":"${B}","Müller":1}\n`, 'line 2'],
  ['an attribute', `<opensudoku>\n<game data="${A}" by="Müller"/>\n</opensudoku>`, 'line 2'],
])('Latin-1 in %s is refused with its place, until the encoding is named', async (_, text, place) => {
  const message = expect.stringMatching(new RegExp(`^${place} .*--encoding`));
  for (const file of [latin1(text), gzipSync(latin1(text))])
    await expect(read(file)).rejects.toMatchObject({ code: 'wrong_encoding', message });
  expect((await read(latin1(text), { encoding: 'latin1' })).csv).toContain('Müller');
});

test.each([
  ['a cell', latin1(`${A}\n${B.replace('.', 'ü')}\n`), {}],
  ['the wrong encoding', latin1(TABLE.replace('ü', 'ÿ')), { encoding: 'shift_jis' }],
  ['a byte that the encoding lacks', latin1(TABLE.replace('ü', '\xff')), { encoding: 'windows-1253' }],
  ['half a character of UTF-16', utf16(TABLE.replace('ü', '\ud83d')), {}],
  ['a character cut off at the end', Buffer.from(`${A} by Zoë`).subarray(0, -1), {}],
])('%s is refused too', async (_, file, options) => {
  await expect(read(file, options)).rejects.toMatchObject({ code: 'wrong_encoding' });
});

test.each([
  ['a comment', `# by Müller\n${A}\n`],
  ['a comment in a table', `# by Müller\nid,puzzle\n1,${A}\n`],
  ['a comment in XML', `<opensudoku><!-- Müller --><game data="${A}"/></opensudoku>`],
  ['a comment before JSON', `// Müller\n[{"puzzle":"${A}"}]`],
  ['a title', `Rätsel\n${rowsOf(A).join('\n')}\n`],
  ['the names of columns that are not carried', `Rätsel;Lösung\n${A};${SOLVED_A}\n`],
])('Latin-1 in %s does no harm', async (_, text) => {
  const { rows, csv } = await read(latin1(text));
  expect(rows).toMatchObject([{ puzzle: A, status: 'unique' }]);
  expect(csv).toMatch(/^[ -~\n]*$/);
});

test("the user's own U+FFFD is kept and ours is refused, however the file is cut", async () => {
  const own = `by,puzzle\n\ufffdé\ufffd\ufffd😀\ufffd,${A}\n`;
  const kept = [
    Buffer.from(`\ufeff${own}`),
    Buffer.concat([latin1('# Müller\n'), Buffer.from(own)]),
    utf16(own),
    utf16(own).swap16(),
  ];
  const spoilt = Buffer.from(own);
  spoilt[spoilt.indexOf('é') + 1] = 0xe9;
  const cutsIn = fc.uniqueArray(fc.nat(60)).map((cuts) => cuts.sort((a, b) => a - b));
  const property = fc.asyncProperty(cutsIn, async (cuts) => {
    for (const file of kept)
      expect((await read(file, { cuts })).rows).toMatchObject([{ by: '\ufffdé\ufffd\ufffd😀\ufffd' }]);
    await expect(read(spoilt, { cuts })).rejects.toMatchObject({ code: 'wrong_encoding' });
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

test("JSON's escapes are the user's own, and half a pair stays an escape", async () => {
  const { rows } = await read(`{"puzzle":"${A}","by":"\\ufffd"}\n{"puzzle":"${B}","by":"a\\ud83d"}\n`);
  expect(rows.map(({ by }) => by)).toEqual(['\ufffd', 'a\\ud83d']);
});

test('a character is not cut in two where a record is shortened or quoted', async () => {
  const damaged = [`a${'😀'.repeat(150)}`, A.replace('.', '😀'), A.replace(/..$/, '😀')];
  const { rows, csv } = await read(`id,puzzle\n1,${A}\n${damaged.map((text) => `2,${text}\n`).join('')}`);
  expect(rows.map(brief)).toEqual([A, 'unreadable 3', 'unreadable 4', 'unreadable 5']);
  expect(csv).not.toContain('\ufffd');
});

test('a workbook or a Parquet file whose text is not UTF-8 is damaged', async () => {
  const cells = [A, 'Müller'].map((text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`).join('');
  const workbook = zipSync({
    'xl/worksheets/sheet1.xml': latin1(`<sheetData><row>${cells}</row></sheetData>`),
  });
  const columnData = [
    { name: 'puzzle', data: [A] },
    { name: 'by', data: ['Muller'] },
  ];
  const parquet = Buffer.from(parquetWriteBuffer({ columnData, codec: 'UNCOMPRESSED' })).toString('latin1');
  for (const file of [workbook, latin1(parquet.replaceAll('Muller', 'Müller'))])
    await expect(read(file)).rejects.toMatchObject({
      code: 'damaged_file',
      message: expect.stringMatching(/UTF-8/i),
    });
});

test('the refusal leaves earlier results whole, however late it comes', async () => {
  const cwd = folderWith({
    'in.csv': latin1(`by,puzzle\n${`Ann,${A}\n`.repeat(60_000)}Müller,${B}\n`),
    'out.csv': 'earlier',
  });
  const { status, stderr } = await sudoku(['solve', 'in.csv', '--out', 'out.csv'], { cwd });
  expect({ status, out: readFileSync(join(cwd, 'out.csv'), 'utf8') }).toEqual({ status: 2, out: 'earlier' });
  expect(stderr).toMatch(/line 60002 .*--encoding/);
});

test('a file whose text is written nowhere may be in any encoding', async () => {
  const cwd = folderWith({ 'in.csv': latin1(TABLE), 'new.txt': A });
  expect((await sudoku(['print', 'in.csv', '--out', 'out.pdf'], { cwd })).status).toBe(0);
  expect((await sudoku(['audit', 'new.txt', '--against', 'in.csv'], { cwd })).stderr).toMatch(/1 seen/);
});

test('a title in Latin-1 is not printed', async () => {
  const line = `sudoku print ${A} --out out.svg --title "$(printf 'M\\374ller')"`;
  const { status, stderr } = await shell(line, folderWith());
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringMatching(/--title .*UTF-8/) });
});

test('the bucket names the metadata', async () => {
  const store = new MemoryStore();
  expect(await split(new Run(store, store.upload('puzzles/a.csv', latin1(TABLE))))).toBe(0);
  expect(await readSummary(store, 'puzzles/a.csv')).toMatchObject({
    state: 'failed',
    error: { code: 'wrong_encoding', message: expect.stringMatching(/^line 3 .*sudoku-encoding/) },
  });
});
