import { setTimeout as sleep } from 'node:timers/promises';
import { FOLDERS, resultKeys, type Upload, WORK_FOLDER } from '../batch/layout.js';
import { Run } from '../batch/run.js';
import { type Failure, readSummary } from '../batch/summary.js';
import { FolderStore } from '../storage/folder-store.js';
import { recallUploads, sweepScratch } from './earlier-runs.js';
import { type FolderEvent, INPUT_DELETED, JobQueue } from './job-queue.js';
import { SettledFiles } from './settled-files.js';

const SCAN_INTERVAL_MS = 250;

const INPUT_UNREADABLE: Failure = {
  code: 'input_unreadable',
  message: 'the server is not allowed to open the file, and will run it once it is',
};
/** How the system refuses a file that others own, or hold locked. */
const REFUSALS = ['EACCES', 'EPERM', 'EBUSY'];
/** Failures that pass without a change to the file: it may be made readable, or moved back. */
const PASSING = [INPUT_UNREADABLE.code, INPUT_DELETED.code];

/** Gives each file that settles under one prefix a job, unless that version has had one. */
class WatchedFolder {
  private readonly queue: JobQueue;
  private readonly files: SettledFiles;
  /** By key. They are tried at each scan. */
  private readonly unreadable = new Map<string, Upload>();

  constructor(
    private readonly store: FolderStore,
    private readonly prefix: string,
    private readonly report: (event: FolderEvent) => void,
  ) {
    this.queue = new JobQueue(store, report);
    this.files = new SettledFiles(store, prefix, (key, error) =>
      report({ type: 'fault', key, action: 'look at', error }),
    );
  }

  async watch(unfinished: Upload[]): Promise<never> {
    const own = unfinished.filter(({ key }) => key.startsWith(this.prefix));
    await this.each(own, (upload) => this.queue.add(upload));
    for (; ; await sleep(SCAN_INTERVAL_MS)) {
      await this.queue.dropOutdated();
      await this.each(this.unreadable.values(), (upload) => this.retry(upload));
      await this.each(await this.files.scan(performance.now()), (upload) => this.admit(upload));
    }
  }

  /** One file's fault keeps no other waiting. */
  private async each(uploads: Iterable<Upload>, handle: (upload: Upload) => Promise<void>): Promise<void> {
    for (const upload of uploads) {
      await handle(upload).catch((error) =>
        this.report({ type: 'fault', key: upload.key, action: 'run', error }),
      );
    }
  }

  private async admit(upload: Upload): Promise<void> {
    const { key, version } = upload;
    const before = await readSummary(this.store, key);
    if (before?.input.version === version && before.state !== 'running') {
      if (!PASSING.includes(before.error?.code ?? '')) return;
      // An upload's failure is final for as long as its summary stands.
      const stored = await this.store.head(resultKeys(this.store, key).summary);
      if (stored) await this.store.retire(stored);
    }
    if (!(await this.isRefused(upload))) return this.queue.add(upload);
    this.unreadable.set(key, upload);
    this.report({ type: 'ended', key, summary: await new Run(this.store, upload).fail(INPUT_UNREADABLE) });
  }

  private async retry(upload: Upload): Promise<void> {
    if (await this.isRefused(upload)) return;
    this.unreadable.delete(upload.key);
    if ((await this.store.head(upload.key))?.version === upload.version) await this.admit(upload);
  }

  private isRefused(upload: Upload): Promise<boolean> {
    return this.store.read(upload, 0, 0).then(
      () => false,
      (error) => REFUSALS.includes(error.code),
    );
  }
}

/** Does for a folder what the stack does for its bucket, until the process ends. */
export async function watchBucket(root: string, report: (event: FolderEvent) => void): Promise<never> {
  const store = new FolderStore(root);
  const unfinished = await recallUploads(store);
  await sweepScratch(store, unfinished).catch((error) =>
    report({ type: 'fault', key: WORK_FOLDER, action: 'clear', error }),
  );
  return Promise.race(
    Object.values(FOLDERS).map(({ input }) => new WatchedFolder(store, input, report).watch(unfinished)),
  );
}
