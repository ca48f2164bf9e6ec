import { createHash } from 'node:crypto';
import {
  MissingObjectError,
  type ObjectName,
  type ObjectStore,
  type Piece,
  type StoredObject,
  type WriteCondition,
} from '../../lib/batch/object-store.js';

type Version = StoredObject & { body: Uint8Array };

/** A versioned bucket in memory. As in S3, a tag depends on the content alone. */
export class MemoryStore implements ObjectStore {
  readonly current = new Map<string, Version>();
  private readonly history = new Map<string, Version>();

  fits(key: string) {
    return Buffer.byteLength(key) <= 1024;
  }

  async head(key: string) {
    return this.current.get(key);
  }

  async get(key: string) {
    return this.current.get(key);
  }

  async read({ key, version }: ObjectName, start: number, end: number) {
    const object = version ? this.history.get(version) : this.current.get(key);
    if (!object) throw new MissingObjectError(key);
    return new Uint8Array(object.body.subarray(start, end));
  }

  async list(prefix: string) {
    return [...this.current.keys()].filter((key) => key.startsWith(prefix));
  }

  async put(key: string, body: Uint8Array, condition?: WriteCondition) {
    if (condition && this.current.get(key)?.tag !== condition.replaces) return false;
    this.write(key, body);
    return true;
  }

  async join(key: string, pieces: Piece[], label: string) {
    const bodyOf = (piece: Piece) =>
      piece instanceof Uint8Array ? piece : (this.current.get(piece.key) as Version).body;
    if (!this.current.has(key)) this.write(key, Buffer.concat(pieces.map(bodyOf)), label);
  }

  async retire({ key, version }: StoredObject) {
    if (this.current.get(key)?.version === version) this.current.delete(key);
  }

  /** Stores a file as a user would, and gives what its event would say. */
  upload(key: string, body: string | Uint8Array) {
    const { version, bytes } = this.write(key, Buffer.from(body));
    return { key, version, bytes, sequencer: this.history.size.toString(16) };
  }

  text(key: string) {
    const object = this.current.get(key);
    return object && Buffer.from(object.body).toString();
  }

  private write(key: string, body: Uint8Array, label?: string) {
    const tag = createHash('md5').update(body).digest('hex');
    const object = { key, version: `v${this.history.size}`, bytes: body.length, tag, label, body };
    this.current.set(key, object);
    this.history.set(object.version, object);
    return object;
  }
}
