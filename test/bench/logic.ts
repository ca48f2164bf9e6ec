// npm run bench:logic -- [--peer COMMAND] FILE...      See docs/techniques.md and docs/performance.md.
import { basename } from 'node:path';
import { Command } from 'commander';
import { hint, rate } from '../../lib/index.js';
import { measureSet, uniqueRecords } from '../support/grades.js';
import { askPeer } from './peer.js';
import { alternate, busySeconds, describeMachine, median, rounded } from './timing.js';

const command = new Command('npm run bench:logic --')
  .argument('<files...>', 'a JSON record a line, with puzzle, rules, box and perhaps a grade')
  .option(
    '--peer <command>',
    'is given such a file, and prints a JSON line with ms for each puzzle that it rates',
  )
  .option('--every <n>', 'against a peer, take only every nth puzzle of a band', Number, 1)
  .option('--rounds <n>', 'turns for each side', Number, 3)
  .parse();
const options = command.opts();

const BANDS = [0, 2.5, 5, 7, 8];
const bandOf = (grade: number) => BANDS.findLast((from) => grade >= from);

const millisecondsOf = (task: typeof rate | typeof hint, records): number[] =>
  records.map(({ puzzle, rules, box }) => 1000 * busySeconds(() => task(puzzle, { rules, box })));

function describeSet(file: string) {
  const records = uniqueRecords(file);
  const { close, byRating, byEffort, withoutTrial, withoutForcing } = measureSet(records);
  const name = basename(file, '.jsonl');
  return {
    name,
    puzzles: records.length,
    ...(name.startsWith('explainer') && { 'within 0.3': rounded(close) }),
    ...('grade' in records[0] && { 'rank, rating': rounded(byRating), 'rank, effort': rounded(byEffort) }),
    'no forcing chain': rounded(withoutForcing),
    'no trial': rounded(withoutTrial),
    'median rate': rounded(median(millisecondsOf(rate, records))),
    'median hint': rounded(median(millisecondsOf(hint, records))),
  };
}

function againstPeer(all, from: number) {
  const records = all
    .filter(({ grade }) => bandOf(grade) === from)
    .filter((_, index) => index % options.every === 0);
  const perSecond = (times: number[]) => (1000 * times.length) / times.reduce((sum, ms) => sum + ms);
  const ours = () => perSecond(millisecondsOf(rate, records));
  const theirs = () => perSecond(askPeer(options.peer, records).map(({ ms }) => ms));
  for (let warmUp = 0; warmUp < 1; ) warmUp += busySeconds(ours);
  return { from, puzzles: records.length, ...alternate(options.rounds, ours, theirs) };
}

console.log(`${describeMachine()}. CPU time: ${options.peer ? 'puzzles a second' : 'milliseconds'}.`);
const all = command.args.flatMap(uniqueRecords);
const bands = BANDS.filter((from) => all.some(({ grade }) => bandOf(grade) === from));
console.table(options.peer ? bands.map((from) => againstPeer(all, from)) : command.args.map(describeSet));
