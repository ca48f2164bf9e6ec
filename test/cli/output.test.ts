import {
  chmodSync,
  existsSync,
  linkSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { expect, test, vi } from 'vitest';
import { folderWith, PATIENTLY, shell, startSudoku, sudoku } from '../support/command.js';
import { EASY } from '../support/puzzles.js';

const ONE = `${EASY.puzzle}\n`;
const RESULTS = `line,puzzle,status,solution,detail\n1,${EASY.puzzle},unique,${EASY.solution},\n`;
const MANY = ONE.repeat(60_000);

const contents = (folder: string) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]));

test('--out replaces the file that a link leads to, and keeps its permissions', async () => {
  const cwd = folderWith({ 'in.txt': ONE, 'old.csv': 'old' });
  chmodSync(join(cwd, 'old.csv'), 0o600);
  symlinkSync('old.csv', join(cwd, 'link'));
  expect(await sudoku(['solve', 'in.txt', '--out', 'link'], { cwd })).toMatchObject({
    stdout: '',
    status: 0,
  });
  expect(contents(cwd)).toEqual({ 'in.txt': ONE, 'old.csv': RESULTS, link: RESULTS });
  expect(lstatSync(join(cwd, 'link')).isSymbolicLink()).toBe(true);
  expect(statSync(join(cwd, 'old.csv')).mode & 0o777).toBe(0o600);
});

test.each(['keep.txt', 'keep.txt.gz', 'new.txt'])(
  'a run that finds nothing leaves %s as it was',
  async (name) => {
    const files = { 'keep.txt': 'old', 'keep.txt.gz': 'old' };
    const cwd = folderWith(files);
    const { status } = await shell(`sudoku generate --max-clues 20 --budget 1 --seed 1 --out ${name}`, cwd);
    expect([status, contents(cwd)]).toEqual([1, files]);
  },
);

test.each([
  'sudoku solve in.txt --rules rules.txt --out rules.txt',
  'sudoku solve GRID --rules ./rules.txt --out "$PWD/rules.txt"',
  'sudoku generate --rules ./link --out rules.txt',
  'sudoku shuffle in.txt --rules rules.txt --out link',
  'sudoku explain in.txt --rules rules.txt --out hard',
  'sudoku rate GRID --rules /dev/stdin --out rules.txt < rules.txt',
  'sudoku print GRID --rules rules.txt --out hard',
  'sudoku print GRID --title-font font --out ./font',
  'sudoku audit GRID --against - --out in.txt < in.txt',
  'sudoku hint GRID --progress in.txt >> in.txt',
  'sudoku hint in.txt >> in.txt',
  'sudoku submit in.txt --bucket none --rules rules.txt --out hard',
])('%s is refused, since an input is the output', async (line) => {
  const font = readFileSync('node_modules/dejavu-fonts-ttf/ttf/DejaVuSansMono.ttf');
  const cwd = folderWith({ 'in.txt': ONE, 'rules.txt': '["classic"]', font });
  symlinkSync('rules.txt', join(cwd, 'link'));
  linkSync(join(cwd, 'rules.txt'), join(cwd, 'hard'));
  const before = contents(cwd);
  expect(await shell(line.replace('GRID', EASY.puzzle), cwd)).toMatchObject({
    stderr: expect.stringMatching(/that is the (input|output) file/),
    status: 2,
  });
  expect(contents(cwd)).toEqual(before);
});

test('a command can open a file only through the module that notes its inputs', () => {
  const opensByPath =
    /\bopen(Sync)?\)?\(\w+, 'r|readFile(Sync)?\((?!fd\b|openInput)|createReadStream\((?!'')/;
  const files = readdirSync('lib/cli', { recursive: true }).filter((name) => name.endsWith('.ts'));
  const openers = files.filter((name) => opensByPath.test(readFileSync(join('lib/cli', name), 'utf8')));
  expect(openers).toEqual(['io/open-files.ts']);
});

test.each([
  ['sudoku solve in.txt --out ./in.txt', /that is the input file/],
  ['sudoku solve - --out in.txt < in.txt', /that is the input file/],
  ['sudoku solve in.txt >> in.txt', /that is the input file/],
  ['sudoku solve in.txt --out .', /that is a folder/],
  ['sudoku solve in.txt --out nowhere/x.csv', /Cannot write "nowhere\/x.csv": no such file or directory/],
])('%s is refused, and changes nothing', async (line, cause) => {
  const cwd = folderWith({ 'in.txt': ONE });
  expect(await shell(line, cwd)).toMatchObject({ stderr: expect.stringMatching(cause), status: 2 });
  expect(contents(cwd)).toEqual({ 'in.txt': ONE });
});

test.each([
  ['sudoku solve in.txt --out -', RESULTS],
  ['sudoku solve in.txt --out /dev/stdout', RESULTS],
  ['sudoku solve in.txt --out /dev/stdout >> log; cat log', `before\n${RESULTS}`],
  ['sudoku solve in.txt --out /dev/fd/3 3>> log; cat log', `before\n${RESULTS}`],
  ['mkfifo pipe; cat pipe & sudoku solve in.txt --out pipe; wait; test -p pipe', RESULTS],
])('%s writes through, and replaces nothing', async (line, stdout) => {
  expect(await shell(line, folderWith({ 'in.txt': ONE, log: 'before\n' }))).toMatchObject({
    stdout,
    status: 0,
  });
});

test('an existing file survives a run that fails half way', async () => {
  const cwd = folderWith({ 'old.csv': 'old' });
  const input = gzipSync(MANY).subarray(0, -100);
  expect(await sudoku(['solve', '-', '--out', 'old.csv'], { cwd, input })).toMatchObject({
    stderr: expect.stringContaining('truncated'),
    status: 2,
  });
  expect(contents(cwd)).toEqual({ 'old.csv': 'old' });
});

test.each(['--out old.csv', '> new.csv'])('running out of room is a failure: %s', async (target) => {
  const cwd = folderWith({ 'in.txt': ONE.repeat(4), 'old.csv': 'old' });
  expect(await shell(`ulimit -f 1; sudoku solve in.txt ${target}`, cwd)).toMatchObject({
    stderr: expect.stringMatching(/^sudoku: Cannot write .*: file too large\.\n$/),
    status: 2,
  });
  expect(contents(cwd)['old.csv']).toBe('old');
  expect(readdirSync(cwd).filter((name) => name.endsWith('.partial'))).toEqual([]);
});

test.skipIf(!existsSync('/dev/full'))('a full disk is named as the cause', async () => {
  expect(await shell(`sudoku solve ${EASY.puzzle} > /dev/full`, folderWith())).toMatchObject({
    stderr: 'sudoku: Cannot write to standard output: no space left on device.\n',
    status: 2,
  });
});

test.each(['SIGINT', 'SIGTERM'] as const)('%s leaves no half-written file', async (signal) => {
  const cwd = folderWith({ 'old.csv': 'old' });
  const { child, ended } = startSudoku(['solve', '-', '--out', 'old.csv'], { cwd });
  child.stdin?.write(MANY);
  await vi.waitFor(() => expect(Object.values(contents(cwd)).join().length).toBeGreaterThan(1000), PATIENTLY);
  child.kill(signal);
  expect(await ended).toMatchObject({ stderr: '', signal });
  expect(contents(cwd)).toEqual({ 'old.csv': 'old' });
});

test.each([
  [['solve', '-'], 0],
  [['solve', '-', '--strict'], 1],
  [['generate', '--count', '10000000', '--seed', '1'], 0],
])('sudoku %j ends quietly on a closed pipe, with status %i', async (args, status) => {
  const { child, ended } = startSudoku(args);
  child.stdin?.write(MANY);
  child.stdout?.once('data', () => child.stdout?.destroy());
  expect(await ended).toMatchObject({ stderr: '', status });
});

test('the input is read no further than a bounded way ahead of a reader that has stalled', async () => {
  const { child, ended } = startSudoku(['solve', '-', '--threads', '2']);
  child.stdout?.pause();
  let blocks = 0;
  const offer = () => new Promise((resolve) => child.stdin?.write(MANY, () => resolve('taken')));
  await offer();
  while (++blocks < 20 && (await Promise.race([offer(), sleep(1000)])) === 'taken');
  expect(blocks).toBeLessThan(4);

  child.stdin?.end();
  child.stdout?.resume();
  expect((await ended).stderr).toContain(`${(blocks + 1) * 60},000 unique`);
});
