import { countValid } from '../grid/parse-cells.js';
import { readLine } from '../grid/parse-line.js';
import { withoutDeclaration } from '../grid/parse-text.js';
import type { Collector } from './collector.js';
import { findGrids, readWord, type Sighting } from './find-grids.js';
import { GridBlocks } from './grid-blocks.js';
import { GAP } from './grid-cuts.js';
import { LineReader } from './line-reader.js';
import { OtherGrids } from './other-grids.js';
import { continues, type Fields, type Found, isComplete } from './record.js';
import { hasBlanks } from './roles.js';
import { Sequels } from './sequels.js';
import { mentionsVariant } from './variants.js';

/** `#12` before a grid is its number, and not a comment. */
const COMMENT = /^\s*(?:#(?!\d+[\s:.,;]+[\d.]{60})|\/\/|%)/;
const ROW_REMARK = /\s(?:#|\/\/|\/\*).*|^\s*row ?\d\s*[:=]/gi;

function tidy(text: string): string {
  const start = text.search(/[^\s,;:|="'[\]{}()]/);
  if (start < 0) return '';
  let end = text.length;
  while (/[\s,;:|="'[{]/.test(text[end - 1])) end--;
  return text.slice(text[start - 1] === '(' ? start - 1 : start, end);
}

/** The text before a line's first grid is its `id`, and the rest is its `note`. */
function fieldsAround(text: string, [first, second]: Sighting[]): Fields | undefined {
  const id = tidy(text.slice(0, first.start));
  const between = second ? tidy(text.slice(first.end, second.start)) : '';
  const note = `${between} ${tidy(text.slice((second ?? first).end))}`.trim();
  if (id === '') return note === '' ? undefined : { names: ['note'], values: [note] };
  return note === '' ? { names: ['id'], values: [id] } : { names: ['id', 'note'], values: [id, note] };
}

/** Two grids on a line are a puzzle and its solution, in either order, unless they are unrelated puzzles. */
function pair(first: Found, second: Found): { puzzle: Found; solution: Found } | undefined {
  if (isComplete(first) && hasBlanks(second)) return { puzzle: second, solution: first };
  const unrelated =
    typeof first === 'string' && typeof second === 'string' && hasBlanks(second) && !continues(first, second);
  return unrelated ? undefined : { puzzle: first, solution: second };
}

/** Plain text: one puzzle a line, grids drawn over several lines, or both, with anything between them. */
export class TextReader extends LineReader {
  private readonly collector: Collector;
  private readonly sequels: Sequels;
  private readonly blocks: GridBlocks;
  private readonly others = new OtherGrids();
  private drawnFirst = false;
  /** The last line of text, and where it stood. */
  private label = '';
  private labelLine = -9;
  /** Where the last record of one line stood. */
  private lastRecordLine = 0;

  constructor(collector: Collector) {
    super();
    this.collector = collector;
    this.sequels = new Sequels(collector);
    this.blocks = new GridBlocks(collector.notes, (puzzle, line, label) => {
      if (collector.records === 0) this.drawnFirst = true;
      this.sequels.add({ line, puzzle }, label, true);
    });
  }

  get format(): string {
    return this.drawnFirst ? 'grids' : 'lines';
  }

  protected override readPlainLines(bytes: DataView, start: number): number {
    if (!this.blocks.idle || !this.sequels.idle) return start;
    const before = this.collector.records;
    const end = this.collector.addPlainLines(bytes, start, this.nextLine);
    if (end === start) return start;
    this.nextLine += this.collector.records - before;
    this.startAfresh(this.nextLine - 1);
    return end;
  }

  protected readLine(text: string, line: number): void {
    if (/^ *$/.test(text)) {
      this.blocks.part(GAP.empty, '');
    } else if (COMMENT.test(text)) {
      this.passOver(text, line, GAP.comment);
    } else {
      const grids = text.length >= 16 || text.includes('E') ? findGrids(text) : [];
      if (grids.length > 0) this.readRecords(text, line, grids);
      else this.readRow(text, line);
    }
  }

  protected finish(): void {
    this.blocks.flush();
    this.sequels.flush();
  }

  private startAfresh(line: number): void {
    this.blocks.flush();
    this.others.reset();
    this.lastRecordLine = line;
  }

  private readRecords(text: string, line: number, grids: Sighting[]): void {
    const above = this.labelLine > this.lastRecordLine && this.blocks.idle ? this.label : '';
    this.startAfresh(line);
    const paired = grids.length === 2 ? pair(grids[0].found, grids[1].found) : undefined;
    if (paired || grids.length === 1) {
      const fields = fieldsAround(text, grids);
      const label = fields?.names[0] === 'id' ? fields.values[0] : above;
      this.sequels.add({ line, puzzle: grids[0].found, ...paired, fields }, label, false);
      return;
    }
    for (const { found } of grids) this.sequels.add({ line, puzzle: found }, '', false);
    const rest = grids.map(({ end }, index) => text.slice(end, grids[index + 1]?.start));
    if (/\w/.test(text.slice(0, grids[0].start) + rest.join('')))
      this.collector.notes.add('text', line, text);
  }

  private readRow(text: string, line: number): void {
    if (text.length <= 400) {
      const bare = /[a-z#/]/i.test(text) ? withoutDeclaration(text).replace(ROW_REMARK, '') : text;
      if (this.blocks.offer(readLine(bare), line)) return;
    }
    const other = this.others.see(text, line);
    // Among one-line puzzles, a line of little but cells is one that was cut or mangled.
    const cells = countValid(text);
    const mangled = cells >= 12 && cells * 10 >= text.replaceAll(' ', '').length * 9 && /[1-9]/.test(text);
    if (other) {
      this.startAfresh(line);
      this.sequels.add({ line: other.line, puzzle: { fault: other.fault, text } }, '', false);
    } else if (
      mangled &&
      ((line === this.lastRecordLine + 1 && line > 1) ||
        (text.length > 72 && text.length < 90 && !/^\S+$|\d\.\d+ /.test(text)))
    ) {
      this.startAfresh(line);
      this.sequels.add({ line, puzzle: readWord(text) }, '', false);
    } else {
      this.passOver(text, line, GAP.prose);
    }
  }

  private passOver(text: string, line: number, gap: number): void {
    this.blocks.part(gap, text);
    [this.label, this.labelLine] = [text, line];
    this.collector.notes.add('text', line, text);
    if (mentionsVariant(text)) this.collector.notes.add('variant', line, text);
  }
}
