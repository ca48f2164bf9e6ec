import { createReadStream, read, type Stats } from 'node:fs';
import { isatty } from 'node:tty';
import { promisify } from 'node:util';
import { release, takeBytes } from '../../chunk/buffers.js';
import type { Bytes, PuzzleSource } from '../../read/bytes/source.js';
import { FormatError } from '../../read/format-error.js';
import { type OpenOptions, openPuzzleFile, type PuzzleFile } from '../../read/open.js';
import { cannot, Failure } from '../failure.js';
import { quoted, say } from '../render/terminal.js';
import { openInput } from './open-files.js';

const STDIN = 0;

/** Where a command's rows come from. */
export interface PuzzleInput {
  /** Its size if it can be read more than once, and otherwise 0. */
  storedBytes: number;
  position: number;
  isTyped: boolean;
  withPuzzles<Result>(use: (file: PuzzleFile) => Promise<Result>, options?: OpenOptions): Promise<Result>;
}

/** A file, a pipe or standard input, open for reading until the process ends. */
export class InputFile implements PuzzleInput {
  /** How far the reader has come. It runs a few megabytes ahead of the rows. */
  position = 0;
  private readonly blocks = new WeakSet<Uint8Array>();

  private constructor(
    readonly name: string,
    readonly stats: Stats,
    /** Absent for standard input. */
    readonly fd?: number,
  ) {
    if (stats.isDirectory()) throw new Failure(`Cannot read ${name}: it is a folder. Name one file in it.`);
  }

  static async open(path: string): Promise<InputFile> {
    const isStandard = path === '-';
    const name = isStandard ? 'standard input' : quoted(path);
    let opened: ReturnType<typeof openInput>;
    try {
      opened = openInput(isStandard ? undefined : path);
    } catch (error) {
      throw cannot(`read ${name}`, error);
    }
    return new InputFile(name, opened.stats, isStandard ? undefined : opened.fd);
  }

  get storedBytes(): number {
    return this.fd !== undefined && this.stats.isFile() ? this.stats.size : 0;
  }

  get isTyped(): boolean {
    return this.fd === undefined && isatty(STDIN);
  }

  /** Runs `use` on the file's puzzles, and words a refusal of the file for the user. */
  async withPuzzles<Result>(
    use: (file: PuzzleFile) => Promise<Result>,
    options?: OpenOptions,
  ): Promise<Result> {
    try {
      return await use(await openPuzzleFile(this.source(), options));
    } catch (error) {
      throw error instanceof FormatError ? cannot(`read ${this.name}`, error) : error;
    }
  }

  private source(): PuzzleSource {
    return this.storedBytes > 0
      ? {
          size: this.stats.size,
          read: (start, end) => this.read(start, end),
          done: (bytes) => this.done(bytes),
        }
      : this.stream();
  }

  private async read(start: number, end: number): Promise<Uint8Array> {
    const { buffer, bytesRead } = await promisify(read)(
      this.fd as number,
      takeBytes(end - start),
      0,
      end - start,
      start,
    ).catch((error) => Promise.reject(cannot(`read ${this.name}`, error)));
    if (bytesRead < buffer.length) throw new Failure(`${this.name} grew shorter while it was being read.`);
    this.position = end;
    this.blocks.add(buffer);
    return buffer;
  }

  private done(bytes: Uint8Array): void {
    if (this.blocks.has(bytes)) release([bytes.buffer]);
  }

  private async *stream(): Bytes {
    try {
      if (this.fd !== undefined) return yield* createReadStream('', { fd: this.fd });
      // A redirected file is read in larger blocks than `process.stdin` would take.
      if (this.stats.isFile()) return yield* createReadStream('', { fd: STDIN, highWaterMark: 2 ** 20 });
      if (this.isTyped) say('Type or paste puzzles, then press Ctrl-D.');
      yield* process.stdin;
    } catch (error) {
      throw cannot(`read ${this.name}`, error);
    }
  }
}
