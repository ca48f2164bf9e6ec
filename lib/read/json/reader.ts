// A document that fits a record is parsed whole. A larger one is cut between its members, which are parsed many at a time.

import type { Collector } from '../collector.js';
import type { JsonObject } from '../fields/field.js';
import { namesSolution } from '../fields/names.js';
import { NO_TERMS } from '../fields/terms.js';
import { FormatError } from '../format-error.js';
import { MAX_DEPTH, MAX_RECORD_BYTES, nestedTooDeeply, recordTooLarge } from '../limits.js';
import type { Reader } from '../record.js';
import { entryInValue } from './grid.js';
import { parseJson } from './parse.js';
import { type Context, JsonRecords, TOP } from './records.js';
import { isOnlyWords } from './sniff.js';

const [QUOTE, COMMA, BACKSLASH] = [34, 44, 92];
/** With the bit for lower case, `[` is `{`, and `]` is `}`. */
const [CASE_BIT, OPENING, CLOSING] = [32, 123, 125];
const LARGE_MEMBER = /^(?:("(?:[^"\\]|\\.){0,1000}")\s*:\s*)?([[{])/;

/** An array or object too large to be a record, whose members are read as they end. */
interface Collection extends Context {
  brackets: '[]' | '{}';
  start: number;
  ofRecords: boolean;
  recordsBefore: number;
}

function damaged(cause: string): FormatError {
  return new FormatError('damaged_file', `the JSON is truncated or damaged (${cause})`);
}

/** Where the whole members end with which the bytes begin: at a comma, or at the bracket that closes them. Else -1. */
function endOfMembers(bytes: Buffer, deepest: number, justOne: boolean): number {
  let last = -1;
  for (let at = 0, depth = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) {
      for (at++; at < bytes.length && bytes[at] !== QUOTE; at++) if (bytes[at] === BACKSLASH) at++;
    } else if (byte === COMMA) {
      if (depth === 0) last = at;
    } else if ((byte | CASE_BIT) === OPENING) {
      if (++depth > deepest) throw nestedTooDeeply();
    } else if ((byte | CASE_BIT) === CLOSING) {
      if (--depth < 0) return at;
      if (depth === 0 && justOne) return at + 1;
    }
  }
  return last;
}

/** JSON documents of any size, holding a record's worth of them or two at a time. */
export class JsonReader implements Reader {
  readonly format = 'json';
  private readonly collector: Collector;
  private readonly records: JsonRecords;
  private readonly open: Collection[] = [];
  private readonly isWrapped: boolean;
  private waiting: Buffer[] = [];
  /** Where in the file the bytes that wait begin and end, and where reading goes on. */
  private base = 0;
  private written = 0;
  private offset: number;

  /** Words may stand before `start`, and then after the document too. */
  constructor(collector: Collector, start = 0) {
    this.collector = collector;
    this.records = new JsonRecords(collector);
    this.offset = start;
    this.isWrapped = start > 0;
    collector.notes.unit = 'record';
  }

  write(bytes: Buffer): void {
    this.waiting.push(bytes);
    this.written += bytes.length;
    if (this.written - this.base >= 2 * MAX_RECORD_BYTES) this.read(MAX_RECORD_BYTES);
  }

  end(): void {
    this.read(0);
    if (this.open.length > 0) throw damaged('it ends before its brackets close');
  }

  /** Each step sees a record's worth of bytes, so that the cuts do not depend on how they arrive. */
  private read(reserve: number): void {
    const bytes = Buffer.concat(this.waiting);
    while (this.offset + reserve < this.written) {
      const start = this.offset - this.base;
      let at = start;
      while (at < bytes.length && (bytes[at] <= 32 || bytes[at] === COMMA)) at++;
      this.offset += at - start || this.step(bytes.subarray(start, start + MAX_RECORD_BYTES + 1));
    }
    const used = Math.min(this.offset, this.written) - this.base;
    this.waiting = [bytes.subarray(used)];
    this.base += used;
  }

  /** Gives how many bytes it has read. */
  private step(bytes: Buffer): number {
    const collection = this.open.at(-1);
    if (!collection && (bytes[0] | CASE_BIT) !== OPENING) {
      const words = bytes.toString();
      if (!this.isWrapped || !isOnlyWords(words))
        throw damaged(`it cannot be read after byte ${this.offset}`);
      this.collector.readAside(words, 'the text after the JSON');
      return bytes.length;
    }
    const end = endOfMembers(bytes, MAX_DEPTH - this.open.length, !collection);
    if (end < 0) return this.enter(bytes, collection);
    const text = bytes.toString('utf8', 0, end);
    const closes = collection !== undefined && bytes[end] !== COMMA;
    const last = closes ? String.fromCharCode(bytes[end]) : collection?.brackets[1];
    const value = parseJson(collection ? collection.brackets[0] + text + last : text);
    if (value === undefined)
      throw damaged(`it cannot be read between bytes ${this.offset} and ${this.offset + end}`);
    if (collection) this.readMembers(value as unknown[] | JsonObject, collection);
    else this.records.readValue(value, TOP);
    if (!closes) return end;
    // A large value without records, inside a list of them, is itself a record.
    if (this.open.pop() && this.open.length > 0 && this.collector.records === collection.recordsBefore)
      throw recordTooLarge(`the value at byte ${collection.start}`);
    return end + 1;
  }

  private enter(bytes: Buffer, outer?: Collection): number {
    if (bytes.length <= MAX_RECORD_BYTES) throw damaged('it ends before its brackets close');
    const match = LARGE_MEMBER.exec(bytes.toString('utf8', 0, 8000));
    if (!match) throw recordTooLarge(`the value at byte ${this.offset}`);
    const key = match[1] ? String(parseJson(match[1])) : (outer?.key ?? '');
    if (namesSolution(key) && this.collector.records > 0) {
      const message =
        'puzzles and solutions stand in separate lists that are too long to pair; save one object for each puzzle';
      throw new FormatError('unsupported_file', message);
    }
    const context = match[1]
      ? this.records.contextOf(key, outer ?? TOP)
      : { key, terms: outer?.terms ?? NO_TERMS };
    const brackets = match[2] === '[' ? '[]' : '{}';
    this.open.push({
      ...context,
      brackets,
      start: this.offset,
      ofRecords: false,
      recordsBefore: this.collector.records,
    });
    return Buffer.byteLength(match[0]);
  }

  private readMembers(members: unknown[] | JsonObject, collection: Collection): void {
    if (Array.isArray(members)) {
      for (const member of members)
        collection.ofRecords = this.records.readList([member], collection, collection.ofRecords);
      return;
    }
    const afterRecords = this.collector.records > collection.recordsBefore;
    const grids = afterRecords ? 0 : Object.values(members).filter(entryInValue).length;
    if (grids === 1 || grids === 2) throw recordTooLarge(`the object at byte ${collection.start}`);
    this.records.readPart(members, collection, afterRecords);
  }
}
