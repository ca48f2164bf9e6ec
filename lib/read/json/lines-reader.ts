import type { Collector } from '../collector.js';
import { damaged, isObject } from '../fields/field.js';
import { withField } from '../fields/terms.js';
import { LineReader } from '../line-reader.js';
import { holdsGrid } from './fields.js';
import { parseJson } from './parse.js';
import { JsonRecords, TOP } from './records.js';

/** One JSON value on each line. */
export class JsonLinesReader extends LineReader {
  readonly format = 'jsonl';
  private readonly collector: Collector;
  private readonly records: JsonRecords;
  /** Lines without a grid at the top of the file may state terms for the rest. */
  private readonly context = { ...TOP };

  constructor(collector: Collector) {
    super();
    this.collector = collector;
    this.records = new JsonRecords(collector);
  }

  protected readLine(text: string, line: number): void {
    const value = parseJson(text);
    if (value !== undefined) {
      this.records.line = line;
      const { collector, context } = this;
      const isHeader = collector.records === 0 && isObject(value) && !holdsGrid({ name: '', value });
      this.records.readList([value], context, collector.puzzles > 0);
      if (isHeader && collector.records === 0) context.terms = withField(context.terms, '', value);
    } else if (/^\s*[[{]|[\]}]\s*$|[\d.]{20}/.test(text) && !text.startsWith('#')) {
      this.collector.add(line, damaged('the line is not valid JSON', text));
    } else if (text.trim() !== '') {
      this.collector.notes.add('text', line, text);
      this.collector.readAside(text, `line ${line}`);
    }
  }

  protected finish(): void {}
}
