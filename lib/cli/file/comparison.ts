import { release } from '../../chunk/buffers.js';
import { type Chunk, chunkBuffers } from '../../chunk/chunk.js';
import { Pool, type WorkItem } from '../../local/pool.js';
import { CELLS } from '../../puzzle/classic.js';
import { FormatError } from '../../read/format-error.js';
import type { PuzzleFile } from '../../read/open.js';
import type { ReadOptions } from '../../read/options.js';
import { DuplicateFinder, uncomparedWarnings } from '../../tasks/audit/duplicates.js';
import { FINGERPRINT_WORDS } from '../../tasks/audit/fingerprints.js';
import { FirstLines } from '../../tasks/audit/first-lines.js';
import { factsOf } from '../../tasks/file-facts.js';
import type { Job } from '../../tasks/job.js';
import type { JobOptions } from '../../tasks/options.js';
import type { ChunkResult } from '../../tasks/run-chunk.js';
import { TASKS } from '../../tasks/table.js';
import { countRows } from '../../tasks/tally.js';
import { WRITERS } from '../../write/writers.js';
import { Failure } from '../failure.js';
import type { InputFile, PuzzleInput } from '../io/input-file.js';
import type { Progress } from '../render/progress.js';
import { counted, grouped } from '../render/terminal.js';
import { cutUp } from './items.js';
import { countPuzzles } from './row-count.js';

interface Setup {
  input: PuzzleInput;
  against?: InputFile;
  options: JobOptions;
  job: Job;
  progress: Progress;
  threads: number;
}

async function* itemsOf(
  chunks: AsyncIterable<Chunk>,
  pool: Pool<'fingerprints'>,
): AsyncIterable<WorkItem<'fingerprints'>> {
  for await (const { chunk, size } of cutUp(chunks, pool))
    yield { input: chunk, size, transfer: chunkBuffers(chunk) };
}

/** The parts of a data set tend to be alike, so the other file is read with as many of the options as suit it. */
function waysToRead({ rules, puzzleField, box, symbols, encoding }: JobOptions): ReadOptions[] {
  const ways = [{ box, symbols, encoding }, { box, encoding }, { encoding }, {}].flatMap((spelling) => [
    { rules, puzzleField, ...spelling },
    { rules, ...spelling },
  ]);
  return [...new Map(ways.map((way) => [JSON.stringify(way), way])).values()];
}

/** An audit's comparison of each row with the earlier ones, and with those of another file. */
export class Comparison {
  private rows = 0;
  /** These three tell of the other file. */
  private hasOthers = false;
  private uncompared = 0;
  private warnings: string[] = [];
  private readonly others?: FirstLines;
  private readonly finder: DuplicateFinder;
  private readonly maxRows: number;

  private constructor(private readonly setup: Setup) {
    this.others = setup.against && new FirstLines();
    this.finder = new DuplicateFinder(this.others);
    this.maxRows = TASKS[setup.job.task].maxPuzzles ?? Number.POSITIVE_INFINITY;
  }

  static async start(setup: Setup): Promise<Comparison> {
    const { input, against, options, progress } = setup;
    const comparison = new Comparison(setup);
    if (against) await comparison.readOthers(against);
    // Counting takes a small part of the time that it would take to reach the limit.
    if (input.storedBytes > (comparison.maxRows - comparison.rows) * CELLS)
      comparison.checkLimit(await countPuzzles(input, options, progress));
    return comparison;
  }

  /** Gives the rows of a draft, and frees it. */
  complete({ rows: draft, tally }: ChunkResult): Uint8Array {
    this.addRows(countRows(tally));
    const [[columns, count]] = this.finder.complete(draft);
    const rows = WRITERS[this.setup.job.writer].rows(columns, count);
    release([draft.buffer]);
    return rows;
  }

  /** For the audited file, once it has been read. */
  report(file: PuzzleFile): ReturnType<DuplicateFinder['report']> {
    const report = this.finder.report([], file.missedGrids());
    const uncompared = (report.uncompared ?? 0) + this.uncompared || undefined;
    return { ...report, uncompared, warnings: [...report.warnings, ...this.warnings] };
  }

  private checkLimit(more: number): void {
    if (this.rows + more <= this.maxRows) return;
    const both = this.others ? ' in the two files together' : '';
    throw new Failure(
      `An audit takes at most ${grouped(this.maxRows)} puzzles${both}. Split them into smaller files.`,
    );
  }

  private addRows(count: number): void {
    this.checkLimit(count);
    this.rows += count;
  }

  /** Goes on to the next way for as long as none has found a puzzle. A pipe can be read only once. */
  private async readOthers(against: InputFile): Promise<void> {
    const ways = waysToRead(this.setup.options).slice(0, against.storedBytes > 0 ? undefined : 1);
    const read = (file: PuzzleFile): Promise<void> => this.indexOthers(file, against.name);
    for (const options of ways) {
      this.rows = 0;
      await against.withPuzzles(read, { ...options, puzzlesOnly: true }).catch((error: Error) => {
        if (!(error.cause instanceof FormatError) || this.hasOthers || options === ways.at(-1)) throw error;
      });
      if (this.hasOthers) return;
    }
  }

  private async indexOthers(file: PuzzleFile, name: string): Promise<void> {
    const { threads, progress } = this.setup;
    const pool = new Pool('fingerprints', threads);
    let unreadable = 0;
    await pool.run(itemsOf(file.chunks, pool), async ({ lines, fingerprints }) => {
      this.addRows(lines.length);
      for (let row = 0, at = 0; row < lines.length; row++, at += FINGERPRINT_WORDS) {
        if (fingerprints[at] === 0) unreadable++;
        else this.others?.add(fingerprints, at, lines[row]);
      }
      this.hasOthers = unreadable < this.rows;
      progress.update(`Reading ${name}: ${counted(this.rows, 'puzzle')}`);
    });
    this.uncompared = unreadable + file.missedGrids();
    const warnings = [...factsOf(file).warnings, ...uncomparedWarnings(unreadable, file.missedGrids())];
    this.warnings = warnings.map((warning) => `In ${name}: ${warning}`);
  }
}
