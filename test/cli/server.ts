import { expect, vi } from 'vitest';
import { MAIN, PATIENTLY, start } from '../support/command.js';

/** Starts `sudoku serve` on a free port. `through` is a command that runs it, such as one that drops rights. */
export async function serve(bucket: string, through: string[] = []) {
  const [program, ...args] = [...through, process.execPath, MAIN, 'serve', '--port', '0', '--bucket', bucket];
  const { child, seen, ended } = start(program, args);
  await vi.waitFor(() => expect(seen.stdout).toContain('Ctrl-C'), PATIENTLY);
  return {
    seen,
    pid: child.pid,
    url: seen.stdout.match(/http:\S+/)?.[0] as string,
    logs: (pattern: RegExp) => vi.waitFor(() => expect(seen.stderr).toMatch(pattern), PATIENTLY),
    stop: () => child.kill('SIGINT') && ended,
  };
}
