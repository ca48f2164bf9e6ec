import { parquetWriteBuffer } from 'hyparquet-writer';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { read } from './read.js';
import { zeros } from './samples.js';
import { drawn, expected, jsonl, named, pairs, sample, USUAL } from './sized-samples.js';

const parquet = (records) =>
  Buffer.from(
    parquetWriteBuffer({
      columnData: Object.keys(records[0]).map((name) => ({
        name,
        data: records.map((record) => record[name]),
      })),
    }),
  );

const spread = (all) =>
  all.map(({ cells, solved }, id) => ({ id, ...named('p', cells), ...named('s', solved) }));

const LAYOUTS = {
  'a table': (all) => Papa.unparse(pairs(all)),
  'a table with a title and other names': (all) =>
    `My puzzles\n\n${Papa.unparse(
      all.map(({ puzzle, solution }) => ({ b: solution, a: zeros(puzzle) })),
      { delimiter: ';' },
    )}`,
  'a table of lists': (all) =>
    Papa.unparse(all.map((one) => ({ quiz: JSON.stringify(one.rows), answer: one.solved.join(' ') }))),
  'a column for each cell': (all) => Papa.unparse(spread(all)),
  'JSON Lines': (all) => jsonl(pairs(all)),
  'JSON rows': (all) =>
    JSON.stringify({ games: all.map((one) => ({ board: one.rows, solved: one.solvedRows })) }),
  'JSON cells': (all) => jsonl(all.map((one) => ({ data: { input: one.cells, target: one.solved } }))),
  'JSON cells in objects': (all) =>
    jsonl(
      all.map((one) => ({
        grid: one.rows.map((row) => row.map((value) => ({ value }))),
        solution: one.solution,
      })),
    ),
  'JSON keys': (all) => jsonl(spread(all)),
  'JSON pairs': (all) => JSON.stringify(all.map(({ puzzle, solution }) => [puzzle, solution])),
  chats: (all) =>
    jsonl(
      all.map((one) => ({
        messages: [
          {
            role: 'user',
            content: `Solve this puzzle, where 0 is a blank:\n${drawn(one.rows)}\nThink first.`,
          },
          {
            role: 'assistant',
            content: `So far we have\n${drawn(one.rows)}\n\nand in the end\n${drawn(one.solvedRows)}`,
          },
        ],
      })),
    ),
  XML: (all) =>
    `<all>\n${all.map((one) => `<game><puzzle>${one.puzzle}</puzzle><solution>${one.solution}</solution></game>`).join('\n')}</all>`,
  Parquet: (all) => parquet(pairs(all)),
};

describe.each([
  [2, 2],
  [2, 3],
  [2, 4],
  [3, 4],
  [4, 4],
  [5, 5],
])('boxes of %i×%i', (height, width) => {
  const all = [0, 1].map((shift) => sample(height, width, USUAL, shift));
  test.each(Object.keys(LAYOUTS))('in %s', async (name) => {
    expect((await read(LAYOUTS[name](all))).rows).toMatchObject(expected(all));
  });
});
