import { randomUUID } from 'node:crypto';
import { type BigIntStats, mkdirSync, readdirSync, renameSync, rmdirSync, rmSync, statSync } from 'node:fs';
import {
  type FileHandle,
  mkdir,
  open,
  readdir,
  readFile,
  realpath,
  rm,
  stat,
  writeFile,
} from 'node:fs/promises';
import { join, posix, relative, resolve, sep } from 'node:path';
import { taskOf, WORK_FOLDER } from '../batch/layout.js';
import {
  MissingObjectError,
  type ObjectName,
  type ObjectStore,
  type Segment,
  type StoredObject,
  type WriteCondition,
} from '../batch/object-store.js';
import { nameFromBytes, nameToBytes } from './file-names.js';

const MAX_NAME_BYTES = 255;

/** Told of a folder that cannot be listed. */
type OnFault = (folder: string, error: unknown) => void;

function plainVersion({ ino, size, mtimeNs }: BigIntStats): string {
  return [mtimeNs, size, ino].map((part) => part.toString(36)).join('-');
}

function isMissing(error: unknown): boolean {
  return ['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code as string);
}

function ignoreMissing(error: unknown): undefined {
  if (!isMissing(error)) throw error;
}

/** Whether a folder is in the bucket, but not for uploads. A link there would feed results back in for ever. */
function holdsOutput(root: string, folder: string): boolean {
  const names = relative(root, folder).split(sep);
  return folder.startsWith(root + sep) && !taskOf([...names, 'file'].join('/'));
}

/**
 * A folder as a bucket, for one process at a time. A file is written aside and renamed into place, and
 * nothing is awaited between checking a condition and acting on it, which makes the two one step.
 */
export class FolderStore implements ObjectStore {
  private readonly root: string;
  private readonly labels = new Map<string, { version: string; label: string }>();
  private readonly seen = new Map<string, { version: string; time: number }>();

  constructor(root: string) {
    this.root = resolve(root);
  }

  /**
   * Tells the store that an upload had this version at this time. Release 0.1.0 stored versions without the time of
   * the last change; an upload that has not changed since then keeps such a version, and with it its results.
   */
  recall({ key, version }: Required<ObjectName>, time: number): void {
    this.seen.set(key, { version, time });
  }

  fits(key: string): boolean {
    return key.split('/').every((name) => nameToBytes(name).length <= MAX_NAME_BYTES);
  }

  async head(key: string): Promise<StoredObject | undefined> {
    return this.current(key);
  }

  async get(key: string): Promise<{ body: Uint8Array; tag: string } | undefined> {
    return this.withFile(key, async (file) => {
      const stats = await file.stat({ bigint: true });
      return stats.isFile() ? { body: await file.readFile(), tag: this.versionOf(key, stats) } : undefined;
    });
  }

  async read({ key, version }: ObjectName, start: number, end: number): Promise<Uint8Array> {
    const bytes = await this.withFile(key, async (file) => {
      const { buffer, bytesRead } = await file.read(Buffer.allocUnsafeSlow(end - start), { position: start });
      const changed =
        version !== undefined && version !== this.versionOf(key, await file.stat({ bigint: true }));
      return changed || bytesRead < buffer.length ? undefined : buffer;
    });
    if (!bytes) throw new MissingObjectError(key);
    return bytes;
  }

  /** A file has none. */
  async metadata(): Promise<Record<string, string>> {
    return {};
  }

  /** The prefix names a folder. With `onFault`, a folder in it that cannot be listed is passed over. */
  async list(prefix: string, onFault?: OnFault): Promise<string[]> {
    // Whatever is wrong with the bucket's own folder, the walk meets too.
    const root = await realpath(this.root).catch(() => this.root);
    return (await this.filesUnder(posix.join(prefix, '/'), [root], onFault)).sort();
  }

  async put(key: string, body: Uint8Array, condition?: WriteCondition): Promise<boolean> {
    return (await this.write(key, [body], condition)) !== undefined;
  }

  async join(key: string, segments: Segment[], label: string): Promise<void> {
    const version = await this.write(key, segments, { replaces: undefined });
    if (version) this.labels.set(key, { version, label });
  }

  /** Like a bucket, this leaves no empty folder behind, but for those at the top. */
  async retire({ key, version }: StoredObject): Promise<void> {
    if (this.current(key)?.version !== version) return;
    rmSync(this.pathOf(key));
    this.labels.delete(key);
    const folders = key.split('/').slice(0, -1);
    for (; folders.length > 1 && readdirSync(this.pathOf(folders.join('/'))).length === 0; folders.pop()) {
      rmdirSync(this.pathOf(folders.join('/')));
    }
  }

  /** Here `retire` cannot be cut short, so nothing is ever hidden. */
  async reinstate(): Promise<void> {}

  /** Follows links. `above` holds the real paths of the folders that led here, from the bucket's own down. */
  private async filesUnder(folder: string, above: string[], onFault?: OnFault): Promise<string[]> {
    try {
      const path = this.pathOf(folder);
      const real = nameFromBytes(await realpath(path, 'buffer'));
      if (above.includes(real) || (taskOf(`${folder}file`) && holdsOutput(above[0], real))) return [];
      const keys: string[][] = [];
      for (const entry of await readdir(path, { withFileTypes: true, encoding: 'buffer' })) {
        const key = folder + nameFromBytes(entry.name);
        const target = entry.isSymbolicLink() ? await stat(this.pathOf(key)).catch(() => entry) : entry;
        keys.push(target.isDirectory() ? await this.filesUnder(`${key}/`, [...above, real], onFault) : [key]);
      }
      return keys.flat();
    } catch (error) {
      if (isMissing(error)) return [];
      if (!onFault) throw error;
      onFault(folder, error);
      return [];
    }
  }

  private pathOf(key: string): Buffer {
    const path = join(this.root, key);
    if (relative(this.root, path).split(sep)[0] === '..') {
      throw new Error(`${JSON.stringify(key)} lies outside the bucket folder.`);
    }
    return nameToBytes(path);
  }

  /**
   * A folder keeps no history: a file's version is its identity, and is gone once the file changes. `cp -p` can
   * overwrite an upload and keep its size and modification time, but no program can keep the time of the last change.
   * Our own files are always new ones, and must stay the same when the user changes their permissions.
   */
  private versionOf(key: string, stats: BigIntStats): string {
    const plain = plainVersion(stats);
    const seen = this.seen.get(key);
    const isAsSeen = seen?.version === plain && stats.ctimeMs <= seen.time;
    return isAsSeen || !taskOf(key) ? plain : `${plain}-${stats.ctimeNs.toString(36)}`;
  }

  private current(key: string): StoredObject | undefined {
    let stats: BigIntStats;
    try {
      stats = statSync(this.pathOf(key), { bigint: true });
    } catch (error) {
      return ignoreMissing(error);
    }
    if (!stats.isFile()) return undefined;
    const version = this.versionOf(key, stats);
    const labelled = this.labels.get(key);
    const label = labelled?.version === version ? labelled.label : undefined;
    return { key, version, bytes: Number(stats.size), tag: version, label };
  }

  private async withFile<T>(key: string, use: (file: FileHandle) => Promise<T>): Promise<T | undefined> {
    const file = await open(this.pathOf(key)).catch(ignoreMissing);
    return file && use(file).finally(() => file.close());
  }

  private async *contents(segments: Segment[]): AsyncIterable<Uint8Array> {
    for (const segment of segments)
      yield segment instanceof Uint8Array ? segment : readFile(this.pathOf(segment.key));
  }

  /** Gives the version written. */
  private async write(
    key: string,
    segments: Segment[],
    condition?: WriteCondition,
  ): Promise<string | undefined> {
    const path = this.pathOf(key);
    const aside = this.pathOf(`${WORK_FOLDER}${randomUUID()}.tmp`);
    await mkdir(this.pathOf(WORK_FOLDER), { recursive: true });
    try {
      await writeFile(aside, this.contents(segments));
      if (condition && this.current(key)?.tag !== condition.replaces) return undefined;
      mkdirSync(this.pathOf(posix.dirname(key)), { recursive: true });
      renameSync(aside, path);
      return this.current(key)?.version;
    } finally {
      await rm(aside, { force: true });
    }
  }
}
