import type { Collector } from './collector.js';
import { findGrids } from './find-grids.js';
import { LineReader } from './line-reader.js';

/** One puzzle a line. */
export class TextReader extends LineReader {
  readonly format = 'lines';
  private readonly collector: Collector;

  constructor(collector: Collector) {
    super();
    this.collector = collector;
  }

  protected override readPlainLines(bytes: DataView, start: number): number {
    const before = this.collector.records;
    const end = this.collector.addPlainLines(bytes, start, this.nextLine);
    this.nextLine += this.collector.records - before;
    return end;
  }

  protected readLine(text: string, line: number): void {
    const [puzzle, solution] = /^\s*#/.test(text) ? [] : findGrids(text);
    if (puzzle) this.collector.add({ line, puzzle: puzzle.found, solution: solution?.found });
    else if (text.trim() !== '') this.collector.notes.add('text', line, text);
  }

  protected finish(): void {}
}
