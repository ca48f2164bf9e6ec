import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { folderWith, MAIN, PATIENTLY, start } from '../support/command.js';
import { EASY, HARD } from '../support/puzzles.js';

const hasScript = String(spawnSync('script', ['--version']).stdout).includes('util-linux');

/** Runs the command on a pseudo-terminal, whose screen is the standard output of `script`. */
function onTerminal(args: string, cwd: string, more = {}) {
  const env = { PATH: process.env.PATH, TERM: 'xterm-256color', NODE: process.execPath, MAIN, ...more };
  return start('script', ['-qec', `exec "$NODE" "$MAIN" ${args}`, '/dev/null'], { cwd, env });
}

describe.skipIf(!hasScript)('on a terminal', () => {
  test('a long run shows a bar, and Ctrl-C ends it without leaving a file', async () => {
    const cwd = folderWith({ 'in.txt': `${HARD.puzzle}\n`.repeat(50_000) });
    const { child, seen, ended } = onTerminal('rate in.txt --out out.csv --threads 1', cwd);
    await vi.waitFor(() => expect(seen.stdout).toMatch(/░ \d+% +[1-9]\d* of 50,000 puzzles/), PATIENTLY);
    child.stdin?.write('\x03');
    expect((await ended).status).toBe(130);
    expect(readdirSync(cwd)).toEqual(['in.txt']);
  });

  test.each([
    '',
    '--out /dev/stdout',
    '--out /dev/stderr',
    '--out /dev/tty > /dev/null',
    '--out /dev/fd/3 3>&1',
  ])("escapes in the user's columns are shown, not obeyed: %s", async (target) => {
    const cwd = folderWith({ 'in.csv': `puzzle,note\n${EASY.puzzle},a\x1b[2Jb\n` });
    const { stdout } = await onTerminal(`solve in.csv ${target}`, cwd).ended;
    expect(stdout).toContain('a\\u001b[2Jb');
    expect(stdout).not.toContain('\x1b');
  });

  test('a drawing has colours, unless NO_COLOR is set', async () => {
    const draw = (env = {}) => onTerminal(`solve ${EASY.puzzle}`, folderWith(), env).ended;
    expect((await draw()).stdout).toContain('\x1b[');
    const { stdout } = await onTerminal(`solve ${EASY.puzzle} --out /dev/tty | cat`, folderWith()).ended;
    expect(stdout).toContain('\x1b[');
    expect((await draw({ NO_COLOR: '1' })).stdout).toContain('| 2 4 1 | 7 3 5 | 9 8 6 |');
  });
});
