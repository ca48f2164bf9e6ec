import { viewOf } from '../chunk/views.js';
import { MAX_RECORD_BYTES, recordTooLarge } from './limits.js';
import type { Reader } from './record.js';

const TAB = 9;
const SPACE = 32;
const NEWLINE = 10;
const RETURN = 13;

/** More blank lines in a run change no layout, so they are only counted. */
const BLANK_RUN = 64;
const LONG_BLANK_RUN = new RegExp(
  String.raw`(?<=^|\n|\r(?!\n))((?:[ \t]*(?:\r\n|\r(?!\n)|\n)){${BLANK_RUN}})[ \t\r\n]*[\r\n]`,
  'g',
);
const MAX_HEAD_LINES = 2 ** 18;

/** The first lines of a text, as a `LineReader` gets them. */
export function headLines(head: string): string[] {
  return head.replace(LONG_BLANK_RUN, '$1').split(/\r\n?|\n/, MAX_HEAD_LINES);
}

/** The base of the readers that take a line at a time. A line ends with LF, CRLF or CR. It keeps no view of its input. */
export abstract class LineReader implements Reader {
  abstract readonly format: string;
  /** The number of the next line. */
  protected nextLine = 1;
  private unfinished: Buffer[] = [];
  private unfinishedBytes = 0;
  private afterReturn = false;
  /** The first line of the last run of blank ones, and the line after it. */
  private blanks = { start: 0, end: 0 };

  protected abstract readLine(text: string, line: number): void;
  protected abstract finish(): void;

  /** Lets a reader take whole lines straight from the bytes. Gives the position after them. */
  protected readPlainLines(_bytes: DataView, start: number): number {
    return start;
  }

  /** A byte beside spaces and tabs that leaves a line blank, such as the delimiter of a table. */
  protected filler = SPACE;

  /** Whether blank lines are now part of a field. */
  protected get inField(): boolean {
    return false;
  }

  write(bytes: Buffer): void {
    if (bytes.length === 0) return;
    const view = viewOf(bytes);
    let at = this.afterReturn && bytes[0] === NEWLINE ? 1 : 0;
    this.afterReturn = bytes[bytes.length - 1] === RETURN;
    const find = (byte: number): number => bytes.indexOf(byte, at) >>> 0;
    let [newline, carriageReturn] = [-1, -1];
    while (at < bytes.length) {
      if (this.unfinishedBytes === 0) at = this.readPlainLines(view, this.skipBlankLines(bytes, at));
      if (newline < at) newline = find(NEWLINE);
      if (carriageReturn < at) carriageReturn = find(RETURN);
      const end = Math.min(newline, carriageReturn, bytes.length);
      if (this.unfinishedBytes + end - at > MAX_RECORD_BYTES) throw recordTooLarge(`line ${this.nextLine}`);
      if (end === bytes.length) {
        if (end > at) this.unfinished.push(Buffer.from(bytes.subarray(at)));
        this.unfinishedBytes += end - at;
        return;
      }
      this.emit(
        this.unfinishedBytes > 0 ? this.joined(bytes.subarray(at, end)) : bytes.toString('utf8', at, end),
      );
      at = newline === end + 1 && carriageReturn === end ? end + 2 : end + 1;
    }
  }

  end(): void {
    if (this.unfinishedBytes > 0) this.emit(this.joined(Buffer.alloc(0)));
    this.finish();
  }

  private inLongBlankRun(): boolean {
    return (
      this.blanks.end === this.nextLine && this.nextLine - this.blanks.start >= BLANK_RUN && !this.inField
    );
  }

  private skipBlankLines(bytes: Buffer, start: number): number {
    if (!this.inLongBlankRun()) return start;
    let [end, lines] = [start, 0];
    for (let at = start; at < bytes.length; at++) {
      const byte = bytes[at];
      if (byte === SPACE || byte === TAB || byte === this.filler) continue;
      if (byte !== NEWLINE && byte !== RETURN) break;
      if (byte === RETURN && bytes[at + 1] === NEWLINE) at++;
      end = at + 1;
      lines++;
    }
    this.nextLine += lines;
    this.blanks.end += lines;
    return end;
  }

  private joined(last: Buffer): string {
    const text = Buffer.concat([...this.unfinished, last]).toString();
    this.unfinished = [];
    this.unfinishedBytes = 0;
    return text;
  }

  private isBlank(text: string): boolean {
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code !== SPACE && code !== TAB && code !== this.filler) return false;
    }
    return true;
  }

  private emit(text: string): void {
    if (this.isBlank(text)) {
      const skipped = this.inLongBlankRun();
      if (this.blanks.end !== this.nextLine) this.blanks.start = this.nextLine;
      this.blanks.end = this.nextLine + 1;
      if (skipped) {
        this.nextLine++;
        return;
      }
    }
    // Files that were joined end to end have a byte-order mark at each seam.
    this.readLine(text.charCodeAt(0) === 0xfeff ? text.slice(1) : text, this.nextLine++);
  }
}
