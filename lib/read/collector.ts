import { ChunkBuilder } from '../chunk/builder.js';
import { isPlainGrid } from '../chunk/cell-bytes.js';
import type { Chunk, Columns } from '../chunk/chunk.js';
import type { PlainRows } from '../chunk/plain-rows.js';
import { startOf } from '../chunk/texts.js';
import { type Damage, type GridOrDamage, isComplete } from '../notation/reading.js';
import { isRegionMap } from '../notation/sizes/region-map.js';
import { CELLS } from '../puzzle/classic.js';
import { whyNotClassic } from '../puzzle/classic-only.js';
import { gridFromText, gridText } from '../puzzle/grid.js';
import { classicPuzzle, type Puzzle } from '../puzzle/puzzle.js';
import { FieldNames } from './fields/field-names.js';
import { FormatError } from './format-error.js';
import { Frames } from './frames.js';
import { MAX_COLUMNS } from './limits.js';
import { Notes } from './notes.js';
import { invalidOption, type ReadOptions } from './options.js';
import { ReadBack } from './read-back.js';
import type { Fields, PuzzleRecord } from './record.js';
import { forResults } from './undecoded.js';
import { unsupportedVariant } from './variants.js';

/**
 * The header is written before most of a file is read, so its columns are settled by the first records:
 * this many, or fewer if their fields are long. Neither figure depends on how the bytes arrive.
 */
const SAMPLE_RECORDS = 20_000;
const SAMPLE_TEXT_LENGTH = 8 * 2 ** 20;

const SHOWN_LENGTH = 200;

function isUnfinishedGrid(text: string): boolean {
  return text.length === CELLS && isPlainGrid(text) && !isComplete(text) && /[2-9]/.test(text);
}

/** Turns the records of any reader into chunks, and settles the file's columns. */
export class Collector {
  readonly columns: Columns = { check: false, carried: [] };
  readonly notes = new Notes();
  readonly options: ReadOptions;
  readonly fieldNames: FieldNames;
  /** The name of the field that supplies the solutions. */
  checkedField?: string;
  /** Whether `columns` is final. No chunk is given out before. */
  settled = false;
  records = 0;
  puzzles = 0;
  private readonly frames: Frames;
  private readonly readBack = new ReadBack();
  private readonly chunkSize: number;
  private draft: ChunkBuilder;
  private readonly closed: ChunkBuilder[] = [];
  private plainRecords = 0;
  private sampledLength = 0;
  private refusal?: FormatError;
  private lastResort?: FormatError;
  private readonly columnOf = new Map<string, number>();

  constructor(chunkSize: number, options: ReadOptions = {}) {
    this.options = options;
    this.frames = new Frames(options);
    this.fieldNames = new FieldNames(options);
    this.checkedField = options.checkField;
    this.columns.check = options.checkField !== undefined;
    this.chunkSize = chunkSize;
    this.draft = new ChunkBuilder(chunkSize);
  }

  add(record: PuzzleRecord): void {
    const { line, solution, fields } = record;
    const puzzle = this.admitted(this.frames.puzzleOf(record));
    this.makeRoom();
    this.records++;
    const isPuzzle = typeof puzzle === 'string' || 'givens' in puzzle;
    if (isPuzzle) {
      this.puzzles++;
      this.draft.addPuzzle(line, puzzle);
      if (solution !== undefined) this.supply(solution, line);
    } else {
      this.addDamage(line, puzzle);
    }
    const values = fields && this.carry(fields, line);
    if (isPuzzle && !this.options.puzzlesOnly) this.keepReadable(puzzle, line, values);
  }

  /** How many plain rows with this many fields of the user's it can take at once. None may pass the sample's end. */
  plainRoom(fieldCount: number): number {
    const columnCount = this.columns.carried.length;
    if (fieldCount > columnCount || this.waitsForAdd()) return 0;
    if (this.settled) return this.draft.room;
    const fitting = Math.floor(
      (SAMPLE_TEXT_LENGTH - this.sampledLength) / (fieldCount * CELLS + columnCount + 1),
    );
    return Math.min(this.draft.room, SAMPLE_RECORDS - this.records, fitting + 1);
  }

  addPlainRows(rows: PlainRows, firstLine: number): void {
    const { count, carried } = rows;
    const fieldCount = carried.ends.length / count;
    this.draft.addPlainRows(rows, firstLine);
    for (let field = 0; !this.settled && field < carried.ends.length; field += fieldCount)
      this.sample(startOf(carried, field + fieldCount) - startOf(carried, field));
    this.records += count;
    this.puzzles += count;
    this.plainRecords += count;
  }

  /** Whether three in four of the records so far were plain rows, which are several times as quick to read. */
  get mostlyPlain(): boolean {
    return this.plainRecords > 0.75 * this.records;
  }

  /** The last record's puzzle, if it may still be given a solution. */
  unansweredPuzzle(): string | undefined {
    return this.draft.unansweredPuzzle();
  }

  /** Gives the last record's puzzle a supplied solution. */
  supply(solution: GridOrDamage, line: number): void {
    if (this.puzzles === 1 && !this.options.rules && typeof solution === 'string' && isRegionMap(solution))
      throw unsupportedVariant('jigsaw regions');
    if (!this.settled) this.columns.check = true;
    else if (!this.columns.check) this.notes.add('lateSolution', line);
    if (typeof solution === 'string') this.draft.supply(solution);
    else this.draft.supplyMangled(this.written(solution.fault.message, line));
  }

  /** Gives columns a place, and their order, even if their fields are all empty. */
  declare(names: readonly string[], check: boolean): void {
    for (const name of names) this.column(name);
    if (!this.settled) this.columns.check ||= check;
  }

  /** In a file whose every row is a record, however little it holds: refuses it if none of the first is like a puzzle. */
  expectPuzzleAmong(names: readonly string[]): void {
    const shown = JSON.stringify(names.slice(0, 20)).slice(1, -1).slice(0, 400);
    this.lastResort = new FormatError('no_puzzles', `no puzzle was found in the columns ${shown}`);
  }

  /** Every text of the user's passes through here on its way to the results. */
  written(text: string, line: number): string {
    return this.options.puzzlesOnly ? text : forResults(text, this.notes.unit, line);
  }

  end(): void {
    this.fieldNames.refuseUnknown();
    if (this.records === 0) {
      const [warning = ''] = this.notes.warnings();
      const message = `no puzzle was found in the file${warning && `: p${warning.slice(1, -1)}`}`;
      throw new FormatError('no_puzzles', message);
    }
    this.settle();
    this.closed.push(this.draft);
  }

  /** The chunks that are complete, each given once. */
  *takeChunks(): Generator<Chunk> {
    for (const draft of this.closed.splice(0)) yield draft.toChunk(this.columns.carried.length);
  }

  /** The last row of a chunk or of the sample stays open to a solution until `add` brings another record. */
  private waitsForAdd(): boolean {
    return this.draft.full || (!this.settled && this.sampleComplete()) || !this.frames.classic;
  }

  /** Even an empty field takes room in a chunk. */
  private sample(textLength: number): void {
    this.sampledLength += textLength > 0 ? textLength + this.columns.carried.length : 0;
  }

  private sampleComplete(): boolean {
    return this.records >= SAMPLE_RECORDS || this.sampledLength > SAMPLE_TEXT_LENGTH;
  }

  private settle(): void {
    this.fieldNames.refuseUnknown();
    const refusal = this.refusal ?? this.lastResort;
    if (this.puzzles === 0 && refusal) throw refusal;
    this.settled = true;
  }

  private makeRoom(): void {
    if (!this.settled && this.sampleComplete()) this.settle();
    if (!this.draft.full) return;
    this.closed.push(this.draft);
    this.draft = new ChunkBuilder(this.chunkSize);
  }

  private admitted(puzzle: string | Puzzle | Damage): string | Puzzle | Damage {
    const { classicOnly } = this.options;
    if (!classicOnly || typeof puzzle === 'string' || 'fault' in puzzle) return puzzle;
    const fault = whyNotClassic(puzzle, classicOnly);
    return fault ? { fault, text: gridText(puzzle.givens, puzzle.symbols) } : puzzle;
  }

  private addDamage(line: number, { fault, text }: Damage): void {
    if (fault.code !== 'wrong_type') this.lastResort = undefined;
    if (
      !this.settled &&
      (fault.code === 'unsupported_size' ||
        fault.code === 'unsupported_variant' ||
        fault.code === 'candidate_grid')
    ) {
      this.refusal ??= new FormatError(fault.code, `${this.notes.unit} ${line}: ${fault.message}`);
    }
    // Whether a rule is well formed depends on the grid's size, so the options could not be judged before.
    if (fault.code === 'bad_rule' && this.options.rules) this.refusal ??= invalidOption(fault.message);
    const shown =
      text.length > SHOWN_LENGTH ? `${text.slice(0, SHOWN_LENGTH).replace(/\p{Cs}$/u, '')}…` : text;
    // Copying lets go of the long line that a slice would keep alive.
    const copy = Buffer.from(this.written(shown, line).replace(/\p{Cc}/gu, ' ')).toString();
    this.draft.addUnreadable(line, copy, this.written(fault.message, line));
  }

  /** Sees to it that the last row of the results says enough to be read as this puzzle again. */
  private keepReadable(read: string | Puzzle, line: number, values?: string[]): void {
    // Only `--rules classic` makes a classic puzzle of a record whose fields say otherwise.
    if (typeof read === 'string' && !(values && this.options.rules)) return;
    const { columns } = this;
    const puzzle = typeof read === 'string' ? classicPuzzle(gridFromText(read)) : read;
    const { rules, symbols } = this.readBack.lacks(puzzle, columns.carried, values);
    if (!this.settled) {
      if (rules) columns.rules = true;
      if (symbols) columns.symbols = true;
    } else if ((rules && !columns.rules) || (symbols && !columns.symbols)) {
      this.draft.restate();
      this.notes.add('lateRules', line);
    }
  }

  private column(name: string): number | undefined {
    const known = this.columnOf.get(name);
    const { carried } = this.columns;
    if (known !== undefined || this.settled || carried.length === MAX_COLUMNS) return known;
    this.sampledLength += name.length;
    this.columnOf.set(name, carried.length);
    return carried.push(name) - 1;
  }

  /** Gives the values by column. */
  private carry({ names, values }: Fields, line: number): string[] {
    const placed: string[] = [];
    for (let field = 0; field < values.length; field++) {
      const name = names[field];
      const column = this.columns.carried[field] === name ? field : this.column(this.written(name, line));
      if (column !== undefined) placed[column] = this.written(values[field], line);
      else if (values[field] !== '') this.notes.add('lateField', line, name);
      if (isUnfinishedGrid(values[field])) this.notes.add('otherGrid', line, name);
    }
    if (!this.settled) this.sample(placed.reduce((sum, value) => sum + value.length, 0));
    this.draft.carry(placed);
    return placed;
  }
}
