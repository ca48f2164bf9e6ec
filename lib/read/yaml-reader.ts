import { FAILSAFE_SCHEMA, loadAll, nullCoreTag } from 'js-yaml';
import type { Collector } from './collector.js';
import { FormatError } from './format-error.js';
import { JsonRecords, TOP } from './json/records.js';
import { fileTooLarge, MAX_DEPTH, MAX_RECORD_BYTES, recordTooLarge } from './limits.js';
import type { Reader } from './record.js';

/** The parser takes a whole file at once, in some twenty times its size. */
const MAX_YAML_BYTES = 2 ** 23;

const SCHEMA = FAILSAFE_SCHEMA.withTags(nullCoreTag);

/** Every scalar but a null stays text, so that a grid keeps its leading zeros. */
function documentsOf(text: string): unknown[] {
  return loadAll(text, { schema: SCHEMA, maxDepth: MAX_DEPTH });
}

/** Whether a file's first lines are YAML. Plain text may look like it, and then seldom parses. */
export function isYaml(lines: string[], whole: boolean): boolean {
  // A head may end within a list in brackets, or a quoted text.
  const end = whole ? -1 : lines.findLastIndex((line) => /^\s*(?:- )?[\w-]+:(?: |$)/.test(line));
  try {
    return documentsOf((end > 0 ? lines.slice(0, end) : lines).join('\n')).every(
      (document) => typeof document === 'object',
    );
  } catch {
    return false;
  }
}

/** Aliases let a short file stand for a huge or endless one. Gives what is left of `room`. */
function roomAfter(value: unknown, room: number, depth: number): number {
  if (room < 0 || depth > MAX_DEPTH) throw recordTooLarge('the YAML, with its aliases written out,');
  if (typeof value !== 'object' || value === null) return room - String(value).length;
  const keys = Array.isArray(value) ? 0 : Object.keys(value).reduce((sum, key) => sum + key.length, 0);
  return Object.values(value).reduce(
    (left: number, item) => roomAfter(item, left - 8, depth + 1),
    room - keys,
  );
}

/** YAML is read as the JSON that it stands for. */
export class YamlReader implements Reader {
  readonly format = 'yaml';
  private readonly collector: Collector;
  private readonly pieces: Buffer[] = [];
  private length = 0;

  constructor(collector: Collector) {
    this.collector = collector;
    collector.notes.unit = 'record';
  }

  write(bytes: Buffer): void {
    this.pieces.push(bytes);
    this.length += bytes.length;
    if (this.length > MAX_YAML_BYTES) throw fileTooLarge(MAX_YAML_BYTES, this.format);
  }

  end(): void {
    const text = Buffer.concat(this.pieces.splice(0)).toString();
    for (const [comment] of text.matchAll(/(?<!\S)#.*/g)) this.collector.readAside(comment);
    let documents: unknown[];
    try {
      documents = documentsOf(text);
    } catch (error) {
      throw new FormatError(
        'damaged_file',
        `the YAML is damaged (${(error as Error).message.split('\n')[0].slice(0, 100)})`,
      );
    }
    roomAfter(documents, MAX_RECORD_BYTES + 8 * this.length, 0);
    const records = new JsonRecords(this.collector);
    for (const document of documents) records.readValue(document, TOP);
  }
}
