// Compares our ratings with files of `puzzle rating` lines: npm run agreement -- [FILE...] [--every N] [--no-steps]
import { parseArgs } from 'node:util';
import { explain } from '../../lib/library/explain.js';
import { STYLES } from '../../lib/logic/wording/style.js';
import { seededRandom } from '../../lib/symmetry/random.js';
import {
  type Comparison,
  compare,
  inBands,
  readRated,
  share,
  targets,
  unsoundSteps,
} from '../support/agreement.js';
import { checkNamedPatterns } from '../support/named-patterns.js';
import { variant } from '../support/variant-sets.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { every: { type: 'string', default: '1' }, 'no-steps': { type: 'boolean' } },
});
const every = Number(values.every);
if (!Number.isInteger(every) || every < 1) throw new Error('--every takes a whole number from 1 up');
const lines = readRated(positionals).filter((_, index) => index % every === every - 1);

const percent = (fraction: number) => `${(fraction * 100).toFixed(1)}%`;
const all: Comparison[] = [];
const table: Record<string, object> = {};
for (const { name, lines: band } of inBands(lines)) {
  const comparisons = band.map(compare);
  all.push(...comparisons);
  table[name] = {
    puzzles: band.length,
    same: percent(share(comparisons, 'same')),
    'within 0.3': percent(share(comparisons, 'close')),
    'ours higher': percent(share(comparisons, 'higher')),
    'same level': percent(share(comparisons, 'sameLevel')),
  };
}
console.table(table);

for (const { name, measured, target } of targets(all)) {
  if (Number.isNaN(measured)) continue;
  console.log(`${name}: ${percent(measured)} (target ${percent(target)})`);
  if (measured < target) process.exitCode = 1;
}

function report(what: string, steps: number, unsound: number) {
  console.log(`Unsound ${what}: ${unsound} of ${steps}`);
  if (unsound) process.exitCode = 1;
}

if (!values['no-steps']) {
  for (const style of STYLES) {
    let steps = 0;
    let unsound = 0;
    for (const { puzzle } of lines) {
      const result = explain(puzzle, style);
      if (result.status !== 'unique') throw new Error(`${puzzle} is ${result.status}`);
      steps += result.steps.length;
      unsound += unsoundSteps(result.steps, result.solution).length;
    }
    report(`steps, ${style}`, steps, unsound);
  }
  const random = seededRandom('pencil marks');
  const sound = lines.flatMap(({ puzzle }) =>
    checkNamedPatterns(variant(puzzle), random).map((check) => check.sound),
  );
  report('named patterns in seeded positions', sound.length, sound.filter((each) => !each).length);
}
