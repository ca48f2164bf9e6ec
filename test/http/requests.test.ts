import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { EASY } from '../support/puzzles.js';
import { boardOf, post, send } from './send.js';

const { puzzle, solution } = EASY;
const zeros = puzzle.replaceAll('.', '0');
const rows = puzzle.match(/.{9}/g);
const numbers = boardOf(zeros, Number);
const json = JSON.stringify({ puzzle });

const FORM = 'application/x-www-form-urlencoded';

function solveBody(body, type = FORM, query = '') {
  return send(`/v1/solve${query}`, { method: 'POST', body, headers: { 'content-type': type } });
}

describe.each([FORM, 'application/json', 'text/plain'])('a body labelled %s', (type) => {
  test.each([
    ['JSON', json],
    ['indented JSON', `\r\n${JSON.stringify({ board: numbers }, null, 2)}\r\n`],
    ['JSON after a byte-order mark', `\uFEFF${json}`],
    ['JSON in UTF-16, as PowerShell saves it', Buffer.from(`\uFEFF${json}`, 'utf16le')],
    ['JSON with nulls for what is not sent', JSON.stringify({ puzzle, board: null, method: null })],
    ['an array under "puzzle"', JSON.stringify({ puzzle: numbers })],
    ['a form', `puzzle=${puzzle}&method=fast\n`],
    ['a form with empty inputs', `board=&puzzle=${encodeURIComponent(rows.join('\r\n'))}&method=`],
    ['a form of 81 digits', `puzzle=${zeros}`],
    ['a form with a board', `board=${JSON.stringify(numbers)}`],
    ['the grid alone', `${puzzle}\n`],
    ['81 digits alone', zeros],
    ['nine lines after a byte-order mark', `\uFEFF${rows.join('\r\n')}`],
    ['x for a blank', puzzle.replaceAll('.', 'x')],
    ['a JSON string', JSON.stringify(rows.join('\n'))],
    ['a bare array', JSON.stringify(numbers)],
    ['a list from Python', JSON.stringify(boardOf(puzzle)).replaceAll('"', "'")],
    ['an array from C', JSON.stringify(numbers).replaceAll('[', '{').replaceAll(']', '}')],
  ])('is read when it is %s', async (_, body) => {
    expect(await solveBody(body, type)).toMatchObject({ status: 'unique', puzzle, solution });
  });
});

test('a multipart form may hold the puzzle as a file', async () => {
  const body = new FormData();
  body.set('puzzle', new Blob([rows.join('\n')]), 'puzzle.txt');
  body.set('method', 'elimination');
  expect(await send('/v1/solve', { method: 'POST', body })).toMatchObject({
    solution,
    method: 'elimination',
  });
});

test('the query holds fields too, beside the signature of a presigned URL', async () => {
  expect(await send(`/v1/solve?puzzle=${zeros}&X-Amz-Signature=abc&_=1`)).toMatchObject({ solution });
  expect(await solveBody(puzzle, FORM, '?method=backtracking')).toMatchObject({ method: 'backtracking' });
});

test.each([
  ['nothing', '', 'missing_puzzle', /no puzzle/],
  ['an empty object', '{}', 'missing_puzzle', /no puzzle/],
  ['an empty puzzle', '{"puzzle":""}', 'empty_grid', /81 cells/],
  ['both names', JSON.stringify({ puzzle, board: numbers }), 'puzzle_and_board', /not both/],
  ['a JSON number', `{"puzzle":${zeros}}`, 'wrong_type', /put it in quotes/],
  ['an object', '{"puzzle":{}}', 'wrong_type', /a grid is text/],
  ['text as a board', JSON.stringify({ board: puzzle }), 'invalid_option', /text goes in "puzzle"/],
  ['a misspelt field', JSON.stringify({ puzle: puzzle }), 'unknown_field', /"puzle".*puzzle, board, rules/],
  ['an inherited name', `{"__proto__":{"puzzle":"${puzzle}"}}`, 'unknown_field', /__proto__/],
  [
    'a misspelt method',
    `puzzle=${puzzle}&method=backtrack`,
    'invalid_option',
    /backtracking.*not "backtrack"/,
  ],
  ['two puzzles in a form', `puzzle=${puzzle}&puzzle=${puzzle}`, 'repeated_field', /"puzzle"/],
  ['cut-off JSON', json.slice(0, -2), 'invalid_json', /not valid JSON/],
  ['JSON from the Windows prompt', `'{puzzle:${puzzle}}'`, 'invalid_json', /not valid JSON/],
  ['JSON after a comment', `// mine\n${json}`, 'invalid_json', /not valid JSON/],
  ['80 cells', puzzle.slice(1), 'cell_count', /80 cells/],
  ['a 7 by 7 grid without regions', '.'.repeat(49), 'unsupported_size', /7x7.*jigsaw/],
])('%s is refused, with the cause', async (_, body, code, detail) => {
  expect(await solveBody(body)).toMatchObject({ status: 400, code, detail: expect.stringMatching(detail) });
});

test('a broken multipart form is refused', async () => {
  expect(await solveBody(json, 'multipart/form-data')).toMatchObject({ status: 400, code: 'invalid_form' });
});

test('a refusal says where the fault is', async () => {
  const board = numbers.with(2, numbers[2].with(3, true));
  expect(await post('solve', { board })).toMatchObject({ code: 'bad_cell', where: 'r3c4' });
  expect(await post('solve', { board: numbers.with(4, [1]) })).toMatchObject({ where: 'row 5' });
  const progress = numbers.with(2, numbers[2].with(3, 10));
  expect(await post('hint', { puzzle, progress })).toMatchObject({ code: 'bad_cell', where: 'r3c4' });
  expect(await post('solve', { puzzle, method: 7 })).toMatchObject({ where: 'method' });
});

test.each([
  ['progress', numbers.with(2, numbers[2].with(3, true))],
  ...[157, true, { 1: true }, [null]].map((marks) => ['candidates', Array(81).fill(null).with(21, marks)]),
])('a cell of the wrong type in %s is named (%#)', async (field, value) => {
  expect(await post('hint', { puzzle, [field]: value })).toMatchObject({ code: 'bad_cell', where: 'r3c4' });
});

test.each([
  ['count=1.2.3', 'not "1.2.3"'],
  ['{"minRating":1e999}', 'not Infinity'],
])('the refusal of %s quotes what was sent', async (body, words) => {
  expect((await send('/v1/generate', { method: 'POST', body })).detail).toContain(words);
});

test('deep nesting and long names get a short refusal', async () => {
  const deep = '['.repeat(30_000) + ']'.repeat(30_000);
  const withField = (field) => `{"puzzle":"${puzzle}",${field}}`;
  for (const body of [deep, withField(`"method":${deep}`), withField(`"${'k'.repeat(60_000)}":1`)]) {
    const reply = await solveBody(body);
    expect(reply.status).toBe(400);
    expect(JSON.stringify(reply).length).toBeLessThan(400);
  }
});

test('no value in any field, and no bytes, make the service fail', async () => {
  const places = [
    ...['puzzle', 'board', 'method', 'progress', 'candidates'].map((field) => ['hint', field, { puzzle }]),
    ...['level', 'symmetry', 'seed'].map((field) => ['generate', field, {}]),
    ['solve', 'board', {}],
  ];
  const cells = fc.array(fc.jsonValue({ maxDepth: 1 }), { minLength: 81, maxLength: 81 });
  const property = fc.asyncProperty(
    fc.constantFrom(...places),
    fc.oneof(fc.jsonValue(), cells),
    fc.uint8Array(),
    async ([route, field, rest], value, bytes) => {
      expect((await post(route, { ...rest, [field]: value })).status).not.toBe(500);
      expect((await solveBody(bytes)).status).toBe(400);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
