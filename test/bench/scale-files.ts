import { Readable } from 'node:stream';
import { disguise } from '../support/disguise.js';
import { EASY } from '../support/puzzles.js';

const BLOCK_ROWS = 1000;

interface Layout {
  head?: string;
  record(puzzle: string, solution: string): string;
  tail?: string;
}

const rowsOf = (grid: string) => grid.match(/.{9}/g) as string[];
const boardOf = (grid: string) => JSON.stringify(rowsOf(grid).map((row) => [...row].map(Number)));
const LAST = EASY.puzzle.replaceAll('.', '0');

/** A file of each family, in the layout that costs its reader most for each byte. */
export const LAYOUTS = {
  kaggle: { head: 'puzzle,solution\n', record: (puzzle, solution) => `${puzzle},${solution}\n` },
  lines: { record: (puzzle) => `${puzzle}\n` },
  'annotated lines': { record: (puzzle) => `p17 ${puzzle} ED=1.2/1.2/1.2\n` },
  'quoted table': { head: 'id,puzzle,note\n', record: (puzzle) => `"17","${puzzle}","a ""b"", c"\n` },
  grids: { record: (puzzle) => `${rowsOf(puzzle).join('\n')}\n\n` },
  'table of 9 by 9': {
    record: (puzzle) =>
      `${rowsOf(puzzle)
        .map((row) => [...row].join())
        .join('\n')}\n\n`,
  },
  'table of 81 columns': { record: (puzzle) => `${[...puzzle].join()}\n` },
  json: { head: '[', record: (puzzle) => `${boardOf(puzzle)},`, tail: `${boardOf(LAST)}]` },
  jsonl: { record: (puzzle) => `{"board":${boardOf(puzzle)}}\n` },
  xml: { head: '<opensudoku>\n', record: (puzzle) => `<game data="${puzzle}"/>\n`, tail: '</opensudoku>\n' },
} satisfies Record<string, Layout>;

export type LayoutName = keyof typeof LAYOUTS;

/** A file of easy puzzles, as Kaggle's are, with about so many rows or bytes. It is never held whole. */
export function largeFile(name: LayoutName, size: { rows: number } | { bytes: number }) {
  const { head = '', record, tail = '' }: Layout = LAYOUTS[name];
  const records = Array.from({ length: BLOCK_ROWS }, (_, seed) =>
    record(disguise(EASY.puzzle, seed).replaceAll('.', '0'), disguise(EASY.solution, seed)),
  );
  const block = Buffer.from(records.join(''));
  const blocks = Math.floor('rows' in size ? size.rows / BLOCK_ROWS : (size.bytes - 1000) / block.length);
  const pieces = [Buffer.from(head), ...Array<Buffer>(blocks).fill(block), Buffer.from(tail)];
  return {
    stream: Readable.from(pieces.filter(({ length }) => length > 0)),
    rows: blocks * BLOCK_ROWS + (name === 'json' ? 1 : 0),
  };
}
