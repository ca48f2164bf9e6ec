import { getJson, putJson } from './json-object.js';
import { type ResultKeys, runId } from './layout.js';
import type { ObjectStore, StoredObject } from './object-store.js';
import { loadSummary, type Summary } from './summary.js';

/** Each further round is another writer's progress, so this many in a row means that something is wrong. */
const MAX_ROUNDS = 50;

/** Where a run keeps its results and its scratch data. */
interface RunFiles {
  store: ObjectStore;
  keys: ResultKeys;
  work: string;
}

function isBackedBy(csv: StoredObject, summary: Summary | undefined): boolean {
  if (summary?.state === 'running') return csv.label === runId(summary.input);
  return csv.version === summary?.output?.version;
}

/**
 * Leaves no CSV beside the summary but the holder's own, and does not leave that one hidden.
 *
 * A `retire` that is cut short may have hidden a later version, so the run notes that one is under way. Only
 * while that note stands is a missing CSV brought back: at any other time, the user has deleted it.
 */
export async function alignCsv({ store, keys, work }: RunFiles): Promise<void> {
  if (!keys.csv) return;
  const noteKey = `${work}retiring.json`;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    // The CSV is looked at first: one that a later reading of the summary does not back can never be backed.
    const csv = await store.head(keys.csv);
    const { summary } = await loadSummary(store, keys.summary);
    if (csv && !isBackedBy(csv, summary)) {
      await putJson(store, noteKey, true);
      await store.retire(csv);
    } else if ((await getJson<boolean>(store, noteKey))?.value) {
      if (!csv && summary?.output) await store.reinstate({ key: keys.csv, version: summary.output.version });
      await putJson(store, noteKey, false);
    } else {
      return;
    }
  }
  throw new Error('The results of an earlier upload cannot be removed.');
}
