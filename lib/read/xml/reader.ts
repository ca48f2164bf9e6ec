import { StringDecoder } from 'node:string_decoder';
import { SaxesParser, type SaxesTagPlain } from 'saxes';
import { unsupportedFile, WORKBOOK } from '../bytes/signatures.js';
import type { Collector } from '../collector.js';
import { FormatError } from '../format-error.js';
import { MAX_DEPTH, MAX_RECORD_BYTES, nestedTooDeeply, recordTooLarge } from '../limits.js';
import type { Reader } from '../record.js';
import { XmlRecords } from './records.js';

/** OpenSudoku files, and other XML that keeps a grid in an attribute, as an element's text, or in rows or cells. */
export class XmlReader implements Reader {
  readonly format = 'xml';
  private readonly records: XmlRecords;
  private readonly parser = new SaxesParser();
  private readonly decoder = new StringDecoder();
  private tagLine = 1;
  private lastEvent = 0;
  private started = false;

  constructor(collector: Collector) {
    const records = new XmlRecords(collector);
    this.records = records;
    const { parser } = this;
    parser.on('error', (error) => {
      throw new FormatError(
        'damaged_file',
        `the XML is truncated or damaged (line ${error.message.slice(0, 100)})`,
      );
    });
    parser.on('opentagstart', () => {
      // The parser has already passed the line break that may end the name.
      this.tagLine = parser.column === 0 ? parser.line - 1 : parser.line;
    });
    parser.on('opentag', (tag) => this.onTag(tag));
    parser.on('closetag', () => records.close());
    parser.on('text', (text) => records.addText(text));
    parser.on('comment', (text) => collector.readAside(text));
    parser.on('cdata', (text) => records.addText(text));
  }

  write(bytes: Buffer): void {
    const text = this.decoder.write(bytes);
    // XML allows nothing before its declaration, but editors leave empty lines there.
    this.parser.write(this.started ? text : text.replace(/^(\s+)<\?xml /, '$1<?declaration '));
    this.started ||= text.trim() !== '';
    this.checkSize();
  }

  end(): void {
    this.parser.close();
    this.records.flush();
  }

  private checkSize(): void {
    if (this.parser.position - this.lastEvent > MAX_RECORD_BYTES)
      throw recordTooLarge(`the XML at line ${this.tagLine}`);
  }

  private onTag({ name, attributes }: SaxesTagPlain): void {
    this.checkSize();
    this.lastEvent = this.parser.position;
    const { depth } = this.records;
    if (depth === 0 && name === 'Workbook') throw unsupportedFile(WORKBOOK);
    if (depth === 0 && name === 'svg') throw unsupportedFile('an image; puzzles are read from text only');
    if (depth === MAX_DEPTH) throw nestedTooDeeply();
    this.records.open(name, attributes, this.tagLine);
  }
}
