import { FOLDERS, resultKeys, runId, taskOf, type Upload, WORK_FOLDER } from '../batch/layout.js';
import { loadSummary } from '../batch/summary.js';
import type { FolderStore } from '../storage/folder-store.js';

/** A run's scratch folder, or a file that was being written. Anything else under `work/` is not ours. */
const SCRATCH = /^(?:([0-9a-f]{40})\/|[0-9a-f-]{36}\.tmp$)/;

/** What cannot be read holds nothing that could be carried on. */
const passOver = (): undefined => {};

/**
 * Tells the store of each upload that has a summary. Gives those whose summaries say `running`, whether or not their
 * files are still there.
 */
export async function recallUploads(store: FolderStore): Promise<Upload[]> {
  const unfinished: Upload[] = [];
  for (const { output } of Object.values(FOLDERS)) {
    for (const key of await store.list(output, passOver)) {
      if (!key.endsWith('.summary.json')) continue;
      const { summary } = (await loadSummary(store, key).catch(passOver)) ?? {};
      if (!summary) continue;
      const { input, startedAt, state } = summary;
      // A copy of a summary, under another name, stands for no run.
      if (!taskOf(String(input.key)) || resultKeys(store, input.key).summary !== key) continue;
      store.recall(input, Date.parse(startedAt));
      if (state === 'running') unfinished.push(input);
    }
  }
  return unfinished;
}

/** Removes the scratch data of every run but these. No job may be under way. */
export async function sweepScratch(store: FolderStore, kept: Upload[]): Promise<void> {
  const ids = new Set(kept.map(runId));
  for (const key of await store.list(WORK_FOLDER, passOver)) {
    const match = SCRATCH.exec(key.slice(WORK_FOLDER.length));
    const file = match && !ids.has(match[1]) && (await store.head(key));
    if (file) await store.retire(file);
  }
}
