import { type SpawnOptions, spawn } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

export const MAIN = join(import.meta.dirname, '../../dist/cli/main.js');

/** Starts a program, which ends with the test at the latest. `seen` holds its output so far. */
export function start(program: string, args: string[], options: SpawnOptions = {}) {
  const child = spawn(program, args, options);
  const seen = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream]?.setEncoding('utf8').on('data', (text) => {
      seen[stream] += text;
    });
  }
  // A command that refuses its input does not read the rest of it.
  child.stdin?.on('error', () => {});
  const ended = new Promise<typeof seen & { status: number | null; signal: string | null }>((resolve) =>
    child.on('close', (status, signal) => resolve({ ...seen, status, signal })),
  );
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await ended;
  });
  return { child, seen, ended };
}

export function startSudoku(args: string[], options?: SpawnOptions) {
  return start(process.execPath, [MAIN, ...args], options);
}

/** Runs the built command to its end. */
export function sudoku(
  args: string[],
  { input, ...options }: SpawnOptions & { input?: string | Uint8Array } = {},
) {
  const { child, ended } = startSudoku(args, options);
  child.stdin?.end(input);
  return ended;
}

/** Runs a line of `sh`, in which `sudoku` is the built command. */
export function shell(line: string, cwd: string) {
  const env = { ...process.env, NODE: process.execPath, MAIN };
  return start('sh', ['-c', `sudoku() { "$NODE" "$MAIN" "$@"; }; ${line}`], { cwd, env }).ended;
}

/** A folder that holds these files, and goes with the test. */
export function folderWith(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'sudoku-command-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

/** For `vi.waitFor`: long enough for a machine under load. */
export const PATIENTLY = { timeout: 90_000, interval: 25 };
