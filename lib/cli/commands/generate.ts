import { GenerateError } from '../../generator/generate-error.js';
import type { Order } from '../../generator/order.js';
import { Series } from '../../generator/series.js';
import { type GenerateVariantOptions, readOrder } from '../../library/order.js';
import { Pool, type WorkItem } from '../../local/pool.js';
import { defaultBox } from '../../puzzle/shape.js';
import { EXIT, type ExitStatus } from '../exit-status.js';
import { Failure } from '../failure.js';
import { rulesOfFlag } from '../io/flags.js';
import { withOutput } from '../io/output.js';
import { targetOf } from '../io/target.js';
import { withProgress } from '../render/progress.js';
import { counted, grouped, say } from '../render/terminal.js';

interface Options extends GenerateVariantOptions {
  rules?: string;
  out?: string;
  json?: boolean;
  threads: number;
}

/** Ends the pool without waiting for attempts that are no longer wanted, which can take seconds. */
class Enough extends Error {}

function checkedOrder(options: GenerateVariantOptions): Order {
  try {
    return readOrder(options);
  } catch (error) {
    throw error instanceof GenerateError ? new Failure(error.message) : error;
  }
}

/** A line of cells would lose these, and be read back as another puzzle. */
function hasRulesOrBox({ variant }: Order): boolean {
  if (!variant) return false;
  const { size, box, rules, drawsCages, drawsRegions } = variant;
  return rules.length > 0 || drawsCages || drawsRegions || box[0] !== defaultBox(size)[0];
}

export async function run({ out, json, threads, ...options }: Options): Promise<ExitStatus> {
  const order = checkedOrder({ ...options, rules: await rulesOfFlag(options.rules) });
  // Lines of cells are also a CSV of one column.
  const target = targetOf({ out, json }, hasRulesOrBox(order) ? ['jsonl'] : ['text', 'csv', 'jsonl']);
  const asJson = target.format === 'jsonl';
  const series = new Series(order);
  const pool = new Pool('generate', threads, 64);

  // Attempts are numbered, and taken in that order, so how they are shared out changes nothing.
  function* items(): Iterable<WorkItem<'generate'>> {
    for (let first = 0; !series.over; ) {
      const count = pool.itemSize;
      yield { input: { order, first, count, allowance: series.left, rated: asJson }, size: count };
      first += count;
    }
  }

  await withOutput(target, (output) => {
    // Said first, so that a run that is interrupted can be repeated too.
    if (options.seed === undefined) say(`Seed: ${order.seed}`);
    return withProgress(!output.isTerminal, (progress) =>
      pool
        .run(items(), async (attempts) => {
          const found = attempts.flatMap((attempt) => series.take(attempt) ?? []);
          const lines = found.map((puzzle) => `${asJson ? JSON.stringify(puzzle) : puzzle.puzzle}\n`);
          await output.write(lines.join(''));
          progress.update(
            `${grouped(series.found)} of ${counted(order.count, 'puzzle')}`,
            series.found / order.count,
          );
          if (series.over) throw new Enough();
        })
        .catch((error) => {
          if (!(error instanceof Enough)) throw error;
        }),
    );
  });

  if (series.complete) return EXIT.ok;
  say(`${series.reason} (--budget was ${order.budget}.)`);
  return EXIT.flawed;
}
