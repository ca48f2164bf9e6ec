// npm run bench:rate -- --peer ./skfr [--rounds 5] [--seconds 2] [FILE...]      See docs/performance.md.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { rate } from '../../lib/library/rate.js';
import { inBands, readRated } from '../support/agreement.js';
import { alternate, cpuSeconds, describeMachine } from './timing.js';

const CLI = join(import.meta.dirname, '../../dist/cli/main.js');

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    peer: { type: 'string' },
    rounds: { type: 'string', default: '5' },
    seconds: { type: 'string', default: '2' },
  },
});
if (!values.peer) throw new Error('--peer takes the path of skfr');
const peer = resolve(values.peer);
const folder = mkdtempSync(join(tmpdir(), 'rate-'));

/** The CPU time of a whole process and all of its threads, which Node can learn only from a shell. */
function processSeconds(...command: string[]): number {
  const { status, stderr } = spawnSync('bash', ['-c', 'time "$@" >/dev/null', 'bash', ...command], {
    cwd: folder,
    env: { OMP_NUM_THREADS: '1', TIMEFORMAT: '%U %S' },
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(`${command.join(' ')} failed: ${stderr}`);
  const [user, system] = stderr.trim().split(/\s+/).slice(-2).map(Number);
  return user + system;
}

/** Spread evenly over the band, and repeated if it has too few. */
function pick(puzzles: string[], count: number): string[] {
  const stride = Math.max(puzzles.length / count, 1);
  return Array.from({ length: count }, (_, index) => puzzles[Math.floor(index * stride) % puzzles.length]);
}

/** How many of these puzzles we rate in about `--seconds`. */
async function countFor(puzzles: string[]): Promise<number> {
  for (let count = 1; ; count *= 4) {
    const taken = await cpuSeconds(async () => pick(puzzles, count).map(rate));
    if (taken > 0.3) return Math.ceil((count * Number(values.seconds)) / taken);
  }
}

console.log(`${describeMachine()}. Puzzles a second of CPU time, whole processes on one thread.`);
const table: Record<string, object> = {};
try {
  for (const { name, lines } of inBands(readRated(positionals))) {
    const puzzles = lines.map(({ puzzle }) => puzzle);
    const count = await countFor(puzzles);
    writeFileSync(join(folder, 'band.txt'), `${pick(puzzles, count).join('\n')}\n`);
    const ours = () => count / processSeconds(process.execPath, CLI, 'rate', '--threads', '1', 'band.txt');
    const theirs = () => count / processSeconds(peer, '--input=band');
    table[name] = { puzzles: count, ...alternate(Number(values.rounds), ours, theirs) };
  }
} finally {
  rmSync(folder, { recursive: true });
}
console.table(table);
