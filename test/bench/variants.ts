// npm run bench:variants -- [--peer COMMAND]... [--only PATTERN] [--check N] FILE...      See docs/engine.md.
import { basename } from 'node:path';
import { Command } from 'commander';
import { solve } from '../../lib/index.js';
import { shapeOf } from '../../lib/puzzle/shape.js';
import { againstBruteForce, againstItsParts } from '../solver/general/cross-check.js';
import { readRecords } from '../support/variant-sets.js';
import { askPeer } from './peer.js';
import { describeMachine, median, rounded } from './timing.js';

const command = new Command('npm run bench:variants --')
  .argument('[files...]', 'a JSON record a line, with name, puzzle, rules, box and status')
  .option(
    '--peer <command>',
    'is given such a file, and prints a JSON line with status and ms for each puzzle',
    (peer, peers: string[]) => [...peers, peer],
    [],
  )
  .option('--only <pattern>', 'the names of the puzzles to take', (pattern) => new RegExp(pattern), /./)
  .option('--budget <n>', 'steps for each puzzle', Number)
  .option('--rounds <n>', 'turns for each side', Number, 3)
  .option('--check <n>', 'check so many random puzzles of each size instead', Number)
  .parse();
const options = command.opts();

const WARM_UP_MS = 500;

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** From the record's text to the verdict, with the compiler's and the collector's threads. */
function ours(records) {
  const decide = ({ puzzle, rules, box }, budget) => solve(puzzle, { rules, box, budget }).status;
  for (let index = 0, start = cpuMs(); cpuMs() - start < WARM_UP_MS; index++) {
    decide(records[index % records.length], 10_000);
  }
  return records.map((record) => {
    const start = cpuMs();
    return { status: decide(record, options.budget), ms: cpuMs() - start };
  });
}

function measure(file: string) {
  const records = readRecords(file).filter(({ name }) => options.only.test(name));
  const sides = [() => ours(records), ...options.peer.map((peer) => () => askPeer(peer, records))];
  const rounds = Array.from({ length: options.rounds }, () => sides.map((side) => side()));
  const [us, ...peers] = sides.map((_, side) => ({
    ms: rounded(median(rounds.map((round) => round[side].reduce((sum, { ms }) => sum + ms, 0)))),
    decided: rounds[0][side].filter(({ status }, index) => status === records[index].status).length,
  }));
  const cell = ({ ms, decided }) => (decided === records.length ? ms : `${ms} (${decided} decided)`);
  const best = Math.min(...peers.filter(({ decided }) => decided > 0).map(({ ms }) => ms));
  return {
    puzzles: records.length,
    ours: cell(us),
    ...Object.fromEntries(peers.map((peer, index) => [`peer ${index + 1}`, cell(peer)])),
    ...(peers.length > 0 && { '× the best': rounded(best / us.ms) }),
  };
}

function check(count: number): void {
  for (let seed = 0; seed < count; seed++) {
    const faults = [
      againstBruteForce(shapeOf(4), `check 4×4 ${seed}`, 5000),
      againstBruteForce(shapeOf(6), `check 6×6 ${seed}`, 5000),
      againstItsParts(shapeOf(9), `check 9×9 ${seed}`, 20_000),
    ].flatMap((result) => result.faults);
    if (faults.length > 0) throw new Error(faults.join('\n'));
  }
  console.log(`No difference in ${3 * count} puzzles.`);
}

if (options.check) {
  check(options.check);
} else {
  console.log(`${describeMachine()}. Milliseconds of CPU time for each set.`);
  console.table(Object.fromEntries(command.args.map((file) => [basename(file), measure(file)])));
}
