import type { DuplicateFinder } from '../tasks/audit/duplicates.js';
import { settleLateDoubt } from '../tasks/doubts.js';
import { resultsHeader } from '../tasks/job.js';
import { TASKS } from '../tasks/table.js';
import { addTallies, emptyTally } from '../tasks/tally.js';
import { mapConcurrently } from './concurrently.js';
import { getJson } from './json-object.js';
import { failIfRefused } from './refusal.js';
import type { Run } from './run.js';
import { jobOf, type Part, type Receipt, readPlan, receiptKey } from './scratch.js';
import type { Summary } from './summary.js';

const READS_AT_ONCE = 16;
/** A join is lost only to an older run's late CSV, and may be gigabytes of work. */
const MAX_JOINS = 3;

async function readReceipt(run: Run, shard: number): Promise<Receipt> {
  const receipt = await getJson<Receipt>(run.store, receiptKey(run, shard));
  if (!receipt?.value.done) throw new Error(`Shard ${shard} has not been solved.`);
  return receipt.value;
}

async function rowsOf(run: Run, receipts: Receipt[]): Promise<{ parts: Part[]; finder?: DuplicateFinder }> {
  const parts = receipts.flatMap((receipt) => receipt.parts);
  if (!TASKS[run.task].findsDuplicates) return { parts };
  return (await import('./complete-drafts.js')).completeDrafts(run, parts);
}

async function joinParts(run: Run): Promise<Summary | undefined> {
  const { store, keys } = run;
  let summary = await run.settle();
  if (summary?.state !== 'running' || !keys.csv) return summary;

  const plan = await readPlan(run);
  const { facts, puzzles, starts } = plan;
  const receipts = await mapConcurrently(starts.keys(), READS_AT_ONCE, (shard) => readReceipt(run, shard));
  const { parts, finder } = await rowsOf(run, receipts);
  const segments = [await resultsHeader(jobOf(run, plan)), ...parts];
  const tally = receipts.reduce((sum, receipt) => addTallies(sum, receipt.tally), emptyTally());
  settleLateDoubt(plan.lateDoubt, tally);

  for (let joins = 0; summary?.state === 'running'; ) {
    const csv = await store.head(keys.csv);
    if (csv?.label === run.id) {
      const output = { key: csv.key, version: csv.version };
      await run.update(() => ({
        state: 'succeeded',
        progress: undefined,
        output,
        ...facts,
        puzzles,
        ...tally,
        ...finder?.report(facts.warnings, plan.missedGrids),
      }));
    } else if (joins++ < MAX_JOINS) {
      await store.join(keys.csv, segments, run.id);
    } else {
      throw new Error('Another writer keeps taking the place of the results.');
    }
    summary = await run.settle();
  }
  return summary;
}

/** Joins the parts into the CSV, and only then says `succeeded`. Gives what `Run.claim` would. */
export function publish(run: Run): Promise<Summary | undefined> {
  return joinParts(run).catch((error) => failIfRefused(run, error));
}
