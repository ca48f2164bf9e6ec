import type { Collector } from '../collector.js';
import { damaged } from '../fields/field.js';
import { LineReader } from '../line-reader.js';
import { parseJson } from './parse.js';
import { JsonRecords, TOP } from './records.js';

/** One JSON value on each line. */
export class JsonLinesReader extends LineReader {
  readonly format = 'jsonl';
  private readonly collector: Collector;
  private readonly records: JsonRecords;

  constructor(collector: Collector) {
    super();
    this.collector = collector;
    this.records = new JsonRecords(collector);
  }

  protected readLine(text: string, line: number): void {
    const value = parseJson(text);
    if (value !== undefined) {
      this.records.line = line;
      this.records.readList([value], TOP, this.collector.puzzles > 0);
    } else if (/^\s*[[{]|[\]}]\s*$|[\d.]{20}/.test(text) && !text.startsWith('#')) {
      this.collector.add(line, damaged('the line is not valid JSON', text));
    } else if (text.trim() !== '') {
      this.collector.notes.add('text', line, text);
    }
  }

  protected finish(): void {}
}
