import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { openPuzzleFile } from '../../lib/read/open.js';
import { rangedSource, read } from './read.js';
import { A, B, brief, lines, numbers } from './samples.js';

const TEXT = lines(A, B);
const zip = (files, options = {}) =>
  Buffer.from(
    zipSync(
      Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])),
      options,
    ),
  );
const latin1 = (text) => Buffer.from(text, 'latin1');
const MIB = 2 ** 20;

describe('a file is unpacked', () => {
  test.each([
    ['UTF-8 with a mark', `\ufeff${TEXT}`],
    ['UTF-16LE', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
    ['UTF-16BE', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
    ['gzip', gzipSync(TEXT)],
    ['gzip in two members', Buffer.concat([gzipSync(lines(A)), gzipSync(lines(B))])],
    ['a zip', zip({ 'a.txt': TEXT })],
    ['a zip with a resource fork beside the file', zip({ '._a.txt': 'x', 'a.txt': TEXT })],
    ['a zip whose name leaves its folder', zip({ '../a.txt': TEXT })],
    [
      'a zip made on a Mac',
      zip({ 'set/': '', 'set/a.txt': TEXT, '__MACOSX/set/._a.txt': 'x', 'set/.DS_Store': 'x' }),
    ],
  ])('from %s, by ranges or as a stream', async (_, content) => {
    for (const cuts of [undefined, [1, 2, 3, 50]])
      expect((await read(content, { cuts })).rows.map(brief)).toEqual([A, B]);
  });

  test('unless it is cut short', async () => {
    for (const whole of [gzipSync(TEXT), zip({ 'a.txt': TEXT })]) {
      for (let end = 4; end < whole.length; end += 3) {
        await expect(read(whole.subarray(0, end))).rejects.toMatchObject({ code: 'damaged_file' });
      }
    }
  });

  test('unless a byte of the zip has changed', async () => {
    const stored = zip({ 'a.txt': TEXT }, { level: 0 });
    stored[stored.indexOf('....')] = 48;
    await expect(read(stored)).rejects.toThrow(/checksum/);
  });

  test.each([TEXT, gzipSync(TEXT), zip({ a: TEXT })])(
    "and the source's own failure comes out as it is (%#)",
    async (content) => {
      const bytes = Buffer.from(content);
      const failure = new Error('try again');
      for (let failing = 0; ; failing++) {
        let reads = 0;
        const source = {
          size: bytes.length,
          read: (start, end) =>
            reads++ === failing ? Promise.reject(failure) : rangedSource(bytes).read(start, end),
        };
        const outcome = await openPuzzleFile(source).catch((error) => error);
        if (reads <= failing) break;
        expect(outcome).toBe(failure);
      }
    },
  );
});

describe('a file is refused by name', () => {
  test.each([
    ['nothing', '', 'empty_file', /empty/],
    ['empty lines', '\ufeff\r\n \n', 'empty_file', /empty/],
    ['prose', 'Dear all,\nsee you at 10.\n', 'no_puzzles', /no puzzle.*2 lines/],
    ['another table', lines('day,amount', Array(30).fill('2024-01-31,12.5')), 'no_puzzles', /no puzzle/],
    [
      'a list of numbers',
      lines(Array.from({ length: 40 }, (_, index) => `${20240101 + index}`)),
      'no_puzzles',
      /no puzzle/,
    ],
    ['other JSON', '{"name": "x", "files": ["a", "b", "c", "d"]}', 'no_puzzles', /no puzzle/],
    [
      'xlsx',
      zip({ '[Content_Types].xml': 'x', 'xl/workbook.xml': 'x' }),
      'unsupported_file',
      /workbook; save it as CSV/,
    ],
    ['xls', latin1('\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1'), 'unsupported_file', /save it as CSV/],
    ['encrypted Parquet', latin1('PARE\x15\x04'), 'unsupported_file', /Parquet/],
    ['PNG', latin1('\x89PNG\r\n\x1a\n'), 'unsupported_file', /image/],
    [
      'noise',
      Buffer.from(Array.from({ length: 999 }, (_, index) => (index * 37) % 256)),
      'unsupported_file',
      /binary/,
    ],
    ['a web page', `<!DOCTYPE html><p>${A}`, 'unsupported_file', /web page/],
    ['two files in a zip', zip({ a: TEXT, b: TEXT }), 'unsupported_file', /several files/],
    ['an archive in an archive', gzipSync(gzipSync(TEXT)), 'unsupported_file', /inside an archive/],
    ['729 marks', lines('1.3.5.7.9'.repeat(81)), 'candidate_grid', /candidate/],
    [
      'cages in JSON',
      JSON.stringify({ puzzle: numbers(A), cages: [{ sum: 3 }] }),
      'unsupported_variant',
      /"cages".*--rules classic/,
    ],
    [
      'a column of variants',
      lines('puzzle,variant', `${A},Jigsaw`, `${B},Jigsaw`),
      'unsupported_variant',
      /jigsaw/i,
    ],
    ['a long line', lines(A, 'x'.repeat(MIB + 1)), 'record_too_large', /line 2 .* 1 MiB/],
    [
      'a long quoted field',
      lines('puzzle,x', `${A},y`, `${A},"`, Array(MIB / 8).fill('some text')),
      'record_too_large',
      /1 MiB/,
    ],
    ['a long JSON string', JSON.stringify([A, 'x'.repeat(MIB + 9)]), 'record_too_large', /1 MiB/],
    [
      'a large JSON record',
      JSON.stringify([{ puzzle: A, log: Array(MIB / 4).fill('move') }]),
      'record_too_large',
      /1 MiB/,
    ],
    [
      'a long attribute',
      `<opensudoku><game data="${'1'.repeat(MIB + 9)}"/></opensudoku>`,
      'record_too_large',
      /1 MiB/,
    ],
    ['deep JSON', '['.repeat(100_000), 'nested_too_deeply', /64/],
    [
      'deep JSON Lines',
      `{"a":${'['.repeat(9000)}${']'.repeat(9000)}}\n`.repeat(2),
      'nested_too_deeply',
      /64/,
    ],
    ['deep XML', '<a>'.repeat(100_000), 'nested_too_deeply', /64/],
  ])('for %s', async (_, content, code, message) => {
    await expect(read(content)).rejects.toMatchObject({
      name: 'FormatError',
      code,
      message: expect.stringMatching(message),
    });
  });

  test('past the limit on unpacked bytes, and not at it', async () => {
    const text = TEXT.repeat(512);
    for (const content of [text, gzipSync(text), zip({ a: text })]) {
      expect((await read(content, { maxBytes: text.length })).rows).toHaveLength(1024);
      await expect(read(content, { maxBytes: 2 ** 16 })).rejects.toThrow(/limit of 64 KiB/);
    }
  });

  test('past the limit of its format', async () => {
    const maxBytesByFormat = { json: 100 };
    expect((await read(TEXT, { maxBytesByFormat })).rows).toHaveLength(2);
    await expect(read(JSON.stringify([A, B]), { maxBytesByFormat })).rejects.toThrow(
      /100 bytes for the format "json"/,
    );
  });

  test('without reading an endless line to its end, and the stream is closed', async () => {
    let [sent, closed] = [0, false];
    async function* endless() {
      try {
        for (; ; sent += 2 ** 16) yield Buffer.alloc(2 ** 16, 'a');
      } finally {
        closed = true;
      }
    }
    await expect(openPuzzleFile(endless())).rejects.toMatchObject({ code: 'record_too_large' });
    expect(sent).toBeLessThan(2 * MIB);
    expect(closed).toBe(true);
  });
});
