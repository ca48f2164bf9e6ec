import { expect, test } from 'vitest';
import { chunkBuffers, sliceChunk } from '../../lib/chunk/chunk.js';
import { decodeChunk, encodeChunk } from '../../lib/chunk/codec.js';
import { rate } from '../../lib/library/rate.js';
import { openPuzzleFile } from '../../lib/read/open.js';
import { resultsHeader, solveChunk } from '../../lib/tasks/job.js';
import { runChunk } from '../../lib/tasks/run-chunk.js';
import { compute } from '../../lib/tasks/solve.js';
import { rangedSource, read } from '../read/read.js';
import { A, B, lines, SOLVED_A, SOLVED_B } from '../read/samples.js';
import { isSolutionOf } from '../support/checker.js';
import { REPEATED_GIVEN, TWO_SOLUTIONS, UNSOLVABLE } from '../support/puzzles.js';

const TABLE = lines(
  'level,puzzle,solution',
  'é,oops,',
  `a,${A},${SOLVED_A}`,
  'b,,',
  'c,x,',
  `"d,e",${B},${SOLVED_A}`,
);

async function onlyChunk(text) {
  const { chunks, columns } = await openPuzzleFile(rangedSource(Buffer.from(text)));
  for await (const chunk of chunks) return { chunk, columns };
}

const written = (chunk, columns) =>
  Buffer.from(runChunk(compute, chunk, { columns, writer: 'csv' }).rows).toString();

test('detail says why a row is not unique', async () => {
  const { rows } = await read(lines(A, TWO_SOLUTIONS, UNSOLVABLE, REPEATED_GIVEN));
  expect(rows).toMatchObject([
    { status: 'unique', solution: SOLVED_A, detail: '' },
    { status: 'multiple' },
    { status: 'unsolvable', solution: '', detail: expect.stringMatching(/no way/) },
    {
      status: 'invalid',
      solution: '',
      detail: expect.stringMatching(/^1 is repeated in row 1 \(r1c1 r1c2\)/),
    },
  ]);
  const alternative = rows[1].detail.replace('another solution is ', '');
  expect(isSolutionOf(TWO_SOLUTIONS, alternative)).toBe(true);
  expect(alternative).not.toBe(rows[1].solution);
});

test('any valid completion is correct, and nothing else', async () => {
  const open = '.'.repeat(81);
  const latin = Array.from({ length: 81 }, (_, cell) => ((cell + Math.floor(cell / 9)) % 9) + 1).join('');
  const cases = [
    [open, SOLVED_A],
    [open, SOLVED_B],
    [open, latin],
    [A, SOLVED_B],
    [UNSOLVABLE, SOLVED_A],
  ];
  const { rows, wrongChecks } = await read(lines('puzzle,solution', cases.map(String)));
  expect(rows.map((row) => row.check)).toEqual(['correct', 'correct', 'wrong', 'wrong', 'wrong']);
  expect(wrongChecks).toBe(3);
});

test('ratings stand before check, effort moves no column, and an unreadable row has every column', async () => {
  const { chunk, columns } = await onlyChunk(TABLE);
  const job = { task: 'rate', columns, writer: 'csv' };
  const header = 'line,puzzle,status,solution,detail,rating,level,technique,check,input_level,effort\n';
  expect(Buffer.from(await resultsHeader(job)).toString()).toBe(header);
  const rows = Buffer.from((await solveChunk(chunk, job)).rows)
    .toString()
    .split('\n');
  const rated = (puzzle) => {
    const { rating, level, technique } = rate(puzzle);
    return `${rating.toFixed(1)},${level},${technique}`;
  };
  expect(rows[1]).toBe(`3,${A},unique,${SOLVED_A},,${rated(A)},correct,a,${rate(A).effort}`);
  expect(rows[2]).toBe('4,,unreadable,,the puzzle is missing from this row,,,,,b,');
  expect(rows[4]).toBe(`6,${B},unique,${SOLVED_B},,${rated(B)},wrong,"d,e",${rate(B).effort}`);
});

test('line numbers are exact at any size', async () => {
  const { chunk, columns } = await onlyChunk(lines(A));
  for (const line of [9, 10, 99_999, 999_999_999, 2 ** 32 + 1]) {
    expect(written({ ...chunk, lines: Float64Array.of(line) }, columns).split(',')[0]).toBe(String(line));
  }
});

test.each([TABLE, lines(A, B, A.slice(1), A, B)])(
  'rows survive slicing, encoding and transfer (%#)',
  async (text) => {
    const { chunk, columns } = await onlyChunk(text);
    const whole = written(chunk, columns);
    const unaligned = (part) => decodeChunk(Buffer.concat([Buffer.of(0), encodeChunk(part)]).subarray(1));
    for (let cut = 0; cut <= 5; cut++) {
      const parts = [sliceChunk(chunk, 0, cut), sliceChunk(chunk, cut)];
      expect(parts.map((part) => written(unaligned(part), columns)).join('')).toBe(whole);
    }
    expect(() => decodeChunk(encodeChunk(chunk).subarray(0, -1))).toThrow();
    expect(written(structuredClone(chunk, { transfer: chunkBuffers(chunk) }), columns)).toBe(whole);
  },
);
