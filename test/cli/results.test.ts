import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { folderWith, sudoku } from '../support/command.js';
import { EASY } from '../support/puzzles.js';

const KILLER = '2x2::k:256:513:770:1027:772:1029:262:1287:776:776:1034:1287:1804:1804:526:271:';

async function solvedAgain(args, name, files = {}) {
  const cwd = folderWith(files);
  await sudoku([...args, '--out', name], { cwd });
  const { stdout } = await sudoku(['solve', name], { cwd });
  return Papa.parse(stdout, { header: true, skipEmptyLines: true }).data;
}

test.each(['r.csv', 'r.jsonl', 'r.parquet'])('one killer keeps its cages in %s', async (name) => {
  expect(await solvedAgain(['solve', KILLER], name)).toMatchObject([{ status: 'unique', check: 'correct' }]);
});

test.each([[['rate']], [['audit']], [['shuffle', '--seed', '1']], [['explain', '--json']]])(
  'the rules that %j was told to pass over do not come back',
  async (command) => {
    const files = { a: `puzzle,rules,title\n${EASY.puzzle},diagonal,Killer Sudoku\n` };
    expect(await solvedAgain([...command, 'a', '--rules', 'classic'], 'r.jsonl', files)).toMatchObject([
      { status: 'unique', check: 'correct', input_rules: 'diagonal' },
    ]);
  },
);

test.each([[['solve']], [['shuffle', '--seed', '1']]])(
  'nor for %j, where they first stand after the header is settled',
  async (command) => {
    const a = `puzzle,rules\n${`${EASY.puzzle},\n`.repeat(20_001)}${EASY.puzzle},diagonal\n`;
    const rows = await solvedAgain([...command, 'a', '--rules', 'classic'], 'r.csv', { a });
    expect(rows.at(-1)).toMatchObject({ status: 'unique', check: 'correct' });
  },
);
