import { execSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { jsonLines } from '../support/variant-sets.js';

/** Gives a command a file of these records, and reads the JSON line that it prints for each. */
export function askPeer(command: string, records: object[]) {
  const folder = mkdtempSync(join(tmpdir(), 'sudoku-bench-'));
  try {
    const file = join(folder, 'set.jsonl');
    writeFileSync(file, records.map((record) => JSON.stringify(record)).join('\n'));
    return jsonLines(
      execSync(`${command} ${file}`, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'ignore'] }),
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}
