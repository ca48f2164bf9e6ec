import { LONE_PUZZLE, packRows, withoutLastRow } from '../chunk/plain-rows.js';
import { sizingOf } from '../notation/sizing.js';
import type { TextEntry } from '../notation/text/entries.js';
import { type Line, Scanner } from '../notation/text/scanner.js';
import { familiarSymbols, mapsIn, survey } from '../notation/text/survey.js';
import type { Collector } from './collector.js';
import { FormatError } from './format-error.js';
import { LineReader } from './line-reader.js';
import type { Fields } from './record.js';

/** The commonest line, which has more blanks than a map has cells in a region. A file of these starts at once. */
const PLAIN_PUZZLE = /^(?:(?=(?:[1-9]*[.0]){11})[\d.]{81}|#.*|)$/;

function fieldsOf({ id, note }: TextEntry): Fields | undefined {
  if (!id) return note ? { names: ['note'], values: [note] } : undefined;
  return note ? { names: ['id', 'note'], values: [id, note] } : { names: ['id'], values: [id] };
}

function refuseUncut(line: number): never {
  const message = `the rows from line ${line} on do not divide into grids, and nothing shows where one ends; put an empty line between grids`;
  throw new FormatError('damaged_file', message);
}

/** Plain text, or a sheet of drawn grids. The notation finds its puzzles. */
export class TextReader extends LineReader {
  format = 'lines';
  private readonly collector: Collector;
  private readonly scanner: Scanner;
  /** Whether a line of 81 digits is a puzzle, and never a map of regions. */
  private readonly packs: boolean;

  /** `head` is the file's first lines, which settle the size of all its grids. */
  constructor(collector: Collector, head: readonly Line[]) {
    super();
    const { stated, notes } = collector;
    const top = head.slice(0, 48);
    const isPlain =
      !stated.size &&
      top.every((line) => PLAIN_PUZZLE.test(String(line))) &&
      top.some(({ length }) => length === 81);
    const surveyed = isPlain ? undefined : survey(head, stated, false);
    const maps = surveyed && mapsIn(surveyed);
    collector.familiar = surveyed && familiarSymbols(surveyed);
    this.collector = collector;
    this.packs = !maps;
    this.scanner = new Scanner(
      {
        entry: (entry) => {
          if (entry.drawn && collector.records === 0) this.format = 'grids';
          collector.add(entry.line, entry, fieldsOf(entry));
        },
        passed: (kind, line, text) => notes.add(kind, line, text),
        late: (doubts) => collector.doubtAll(doubts),
        uncut: refuseUncut,
      },
      surveyed?.sizing ?? sizingOf(9),
      maps === 'all',
    );
  }

  /** The last of a run of plain lines is left to the scanner, since its solution may follow. */
  protected override readPlainLines(bytes: DataView, start: number): number {
    const { collector, scanner } = this;
    const doubts = this.packs ? scanner.doubtsAhead : undefined;
    if (!doubts || packRows(bytes, start, LONE_PUZZLE, 2)?.count !== 2) return start;
    scanner.skipTo(this.nextLine - 1);
    const room = collector.plainRoom(0, doubts);
    const run = room > 0 ? packRows(bytes, start, LONE_PUZZLE, room + 1) : undefined;
    if (!run) return start;
    const rows = withoutLastRow(run, bytes);
    collector.addPlainRows(rows, this.nextLine, doubts);
    this.nextLine += rows.count;
    return rows.end;
  }

  readLine(text: Line, line: number): void {
    this.scanner.add(text, line);
  }

  protected finish(): void {
    this.scanner.end();
  }
}
