import type { Sizing } from '../sizing.js';
import type { TextLine } from './cuts.js';
import { bareLine, hasWords } from './margins.js';
import { cellsOf } from './tokeniser.js';

const LEFT_OPEN = /[[{(][^[\]{}()]*$/;
const FIRST_BRACKET = /[[\]{}()]/;

function mayBeCells(text: string): boolean {
  return text.length < 400 && !hasWords(text) && !/[^\s,"']{16}/.test(text);
}

/** Puts a list of cells that a program has wrapped back on one line, unless its lines are rows as they are. */
export class WrappedLists {
  private readonly onLine: (text: string, line: number) => void;
  private readonly sizing: Sizing;
  private held: TextLine[] = [];

  constructor(onLine: (text: string, line: number) => void, sizing: Sizing) {
    this.onLine = onLine;
    this.sizing = sizing;
  }

  get idle(): boolean {
    return this.held.length === 0;
  }

  add(text: string, line: number): void {
    if (this.idle) {
      const open = text.length < 400 && LEFT_OPEN.exec(text)?.[0];
      if (open && mayBeCells(bareLine(open))) this.held.push({ text, line });
      else this.onLine(text, line);
      return;
    }
    const bare = bareLine(text);
    const bracket = FIRST_BRACKET.exec(bare);
    const opens = bracket !== null && '[{('.includes(bracket[0]);
    if (opens || !mayBeCells(bare.slice(0, bracket?.index)) || this.held.length > this.sizing.cells + 1) {
      this.flush();
      this.add(text, line);
      return;
    }
    this.held.push({ text, line });
    if (bracket) this.close();
  }

  flush(): void {
    if (!this.idle) for (const { text, line } of this.held.splice(0)) this.onLine(text, line);
  }

  private close(): void {
    const [first, ...rest] = this.held;
    const parts = rest.map(({ text }) => bareLine(text).trim());
    const widths = parts.map((part) => cellsOf(part, this.sizing).length).filter(Boolean);
    if (widths.filter((width) => width === this.sizing.size).length * 2 > widths.length) {
      this.flush();
      return;
    }
    this.held = [];
    this.add(`${first.text.replace(/\s(?:#|\/\/).*/, '')} ${parts.join(' ')}`, first.line);
  }
}
