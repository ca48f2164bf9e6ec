import { createReadStream, fstatSync, type Stats } from 'node:fs';
import { type FileHandle, open } from 'node:fs/promises';
import { isatty } from 'node:tty';
import { FormatError } from '../formats/format-error.js';
import { openPuzzleFile, type PuzzleFile } from '../formats/open.js';
import type { Bytes, PuzzleSource } from '../formats/source.js';
import { cannot, Failure } from './failure.js';
import { quoted, say } from './terminal.js';

const STDIN = 0;

/** A file, a pipe or standard input, open for reading. */
export class InputFile {
  /** How far the reader has come. It runs a few megabytes ahead of the rows. */
  position = 0;

  private constructor(
    readonly name: string,
    readonly stats: Stats,
    readonly handle?: FileHandle,
  ) {
    if (stats.isDirectory()) throw new Failure(`Cannot read ${name}: it is a folder. Name one file in it.`);
  }

  static async open(path: string): Promise<InputFile> {
    if (path === '-') return new InputFile('standard input', fstatSync(STDIN));
    const handle = await open(path).catch((error) => Promise.reject(cannot(`read ${quoted(path)}`, error)));
    return new InputFile(quoted(path), await handle.stat(), handle);
  }

  /** Whether its size is known, and it can be read more than once. */
  get isStored(): boolean {
    return this.handle !== undefined && this.stats.isFile() && this.stats.size > 0;
  }

  get isTyped(): boolean {
    return !this.handle && isatty(STDIN);
  }

  /** Runs `use` on the file's puzzles, and words a refusal of the file for the user. */
  async withPuzzles<Result>(use: (file: PuzzleFile) => Promise<Result>): Promise<Result> {
    try {
      return await use(await openPuzzleFile(this.source()));
    } catch (error) {
      throw error instanceof FormatError ? cannot(`read ${this.name}`, error) : error;
    }
  }

  private source(): PuzzleSource {
    return this.isStored
      ? { size: this.stats.size, read: (start, end) => this.read(start, end) }
      : this.stream();
  }

  private async read(start: number, end: number): Promise<Uint8Array> {
    const { buffer, bytesRead } = await (this.handle as FileHandle)
      .read(Buffer.allocUnsafeSlow(end - start), { position: start })
      .catch((error) => Promise.reject(cannot(`read ${this.name}`, error)));
    if (bytesRead < buffer.length) throw new Failure(`${this.name} grew shorter while it was being read.`);
    this.position = end;
    return buffer;
  }

  private async *stream(): Bytes {
    try {
      if (this.handle) return yield* this.handle.createReadStream();
      // A redirected file is read in larger blocks than `process.stdin` would take.
      if (this.stats.isFile()) return yield* createReadStream('', { fd: STDIN, highWaterMark: 2 ** 20 });
      if (this.isTyped) say('Type or paste puzzles, then press Ctrl-D.');
      yield* process.stdin;
    } catch (error) {
      throw cannot(`read ${this.name}`, error);
    }
  }
}
