import { findConflicts } from '../grid/conflicts.js';
import { boxOf, columnOf, rowOf } from '../grid/geometry.js';
import { CELLS } from '../grid/grid.js';
import { type PackedVerdicts, STATUSES } from '../grid/status.js';
import type { Chunk, Columns } from './chunk.js';
import { csvField } from './csv-field.js';
import { Phrase, RowWriter, viewOf } from './row-writer.js';

export interface RowRating {
  rating: number;
  level: string;
  technique: string;
  /** Set where the true rating may be higher. */
  lowerBound?: boolean;
}

export interface ResultRows {
  /** A view of a buffer that nothing else uses, so it can be transferred. */
  rows: Uint8Array;
  wrongChecks: number;
}

/** The header line. Each of the user's names gets `input_` before it until it no longer clashes. */
export function resultsHeader(columns: Columns, task: 'solve' | 'rate'): Uint8Array {
  const names = ['line', 'puzzle', 'status', 'solution', 'detail'];
  if (task === 'rate') names.push('rating', 'level', 'technique');
  if (columns.check) names.push('check');
  const taken = new Set([...names, ...columns.carried]);
  for (let name of columns.carried) {
    if (names.includes(name)) while (taken.has(name)) name = `input_${name}`;
    taken.add(name);
    names.push(name);
  }
  return new TextEncoder().encode(`${names.map(csvField).join(',')}\n`);
}

const UNIQUE = STATUSES.indexOf('unique');
const MULTIPLE = STATUSES.indexOf('multiple');
const STATUS_FIELDS = STATUSES.map((status) => new Phrase(`,${status},`));
const ANOTHER_SOLUTION = new Phrase('another solution is ');
const CORRECT = new Phrase(',correct');
const WRONG = new Phrase(',wrong');
const COMMA = 44;
const NEWLINE = 10;
const DOT = 46;

/** Room for a row's line, two grids, status, check and commas; and for a detail or a rating. */
const ROW_BYTES = 240;
const TEXT_BYTES = 256;

const CELL_UNITS = Uint8Array.from({ length: CELLS * 3 }, (_, index) => {
  const kind = index % 3;
  return kind * 9 + [rowOf, columnOf, boxOf][kind]((index - kind) / 3);
});
const seenInUnit = new Uint16Array(27);

/** Whether the supplied grid at `at` is a valid completion of the puzzle there. */
function completes({ puzzles, supplied }: Chunk, at: number): boolean {
  seenInUnit.fill(0);
  for (let cell = 0; cell < CELLS; cell++) {
    const byte = supplied[at + cell];
    if (byte === DOT || (puzzles[at + cell] !== DOT && puzzles[at + cell] !== byte)) return false;
    for (let kind = 0; kind < 3; kind++) seenInUnit[CELL_UNITS[cell * 3 + kind]] |= 1 << (byte - 49);
  }
  return seenInUnit.every((digits) => digits === 0x1ff);
}

function sameGrid(first: DataView, second: DataView, at: number): boolean {
  let difference = first.getUint8(at + 80) ^ second.getUint8(at + 80);
  for (let word = at; word < at + 80; word += 4) {
    difference |= first.getInt32(word, true) ^ second.getInt32(word, true);
  }
  return difference === 0;
}

function detailOf(status: number, puzzle: Uint8Array, solved: boolean): string {
  if (STATUSES[status] === 'unsolvable') return 'no way of filling the blanks obeys the rules';
  if (STATUSES[status] === 'gave_up') {
    return `the work budget ran out before ${solved ? 'the solution was proven unique' : 'a solution was found'}`;
  }
  const [first, ...others] = findConflicts(puzzle.map((byte) => (byte === DOT ? 0 : byte - 48)));
  const more = others.length > 0 ? ` and there are more conflicts (${others.length})` : '';
  return `${first.digit} is repeated in ${first.unit} (${first.cells.join(' ')})${more}`;
}

function ratingFields(rated: RowRating | undefined): string {
  if (!rated) return ',,,';
  return `,${rated.rating.toFixed(1)}${rated.lowerBound ? '+' : ''},${rated.level},${csvField(rated.technique)}`;
}

function capacityFor(chunk: Chunk, { statuses }: PackedVerdicts, rated: boolean): number {
  let bytes = chunk.lines.length * (ROW_BYTES + (rated ? TEXT_BYTES : 0)) + chunk.carried.length;
  for (let index = 0; index < chunk.puzzles.length / CELLS; index++) {
    if (statuses[index] !== UNIQUE) bytes += TEXT_BYTES;
  }
  for (const { text, cause } of chunk.unreadable) bytes += 3 * (text.length + cause.length);
  return bytes;
}

/**
 * The CSV rows of a chunk. `verdicts` and `ratings` have an entry for each of `chunk.puzzles`; `ratings`
 * is given exactly when the task is `rate`.
 */
export function resultRows(
  chunk: Chunk,
  columns: Columns,
  verdicts: PackedVerdicts,
  ratings?: readonly (RowRating | undefined)[],
): ResultRows {
  const { lines, carried, carriedEnds, unreadable } = chunk;
  const out = new RowWriter(capacityFor(chunk, verdicts, ratings !== undefined));
  const [puzzles, supplied, solutions, alternatives] = [
    chunk.puzzles,
    chunk.supplied,
    verdicts.solutions,
    verdicts.alternatives,
  ].map(viewOf);
  const anySupplied = chunk.supplied.length > 0;
  let wrongChecks = 0;
  let index = 0;
  for (let row = 0; row < lines.length; row++) {
    out.integer(lines[row]);
    out.byte(COMMA);
    if (row - index < unreadable.length && unreadable[row - index].row === row) {
      const { text, cause } = unreadable[row - index];
      out.text(`${csvField(text)},unreadable,,${csvField(cause)}${ratings ? ',,,' : ''}`);
      if (columns.check) out.byte(COMMA);
    } else {
      const at = index * CELLS;
      const status = verdicts.statuses[index];
      const solved = solutions.getUint8(at) !== 0;
      out.grid(puzzles, at);
      out.phrase(STATUS_FIELDS[status]);
      if (solved) out.grid(solutions, at);
      out.byte(COMMA);
      if (status === MULTIPLE) {
        out.phrase(ANOTHER_SOLUTION);
        out.grid(alternatives, at);
      } else if (status !== UNIQUE) {
        out.text(detailOf(status, chunk.puzzles.subarray(at, at + CELLS), solved));
      }
      const checked = anySupplied && supplied.getUint8(at) !== 0;
      const wrong = checked && !(solved && sameGrid(supplied, solutions, at)) && !completes(chunk, at);
      if (wrong) wrongChecks++;
      // Solutions that first appear after the header was written have no column to be reported in.
      if (wrong && !columns.check)
        out.text(`${status === UNIQUE ? '' : ' and '}the supplied solution is wrong`);
      if (ratings) out.text(ratingFields(ratings[index]));
      if (columns.check && checked) out.phrase(wrong ? WRONG : CORRECT);
      else if (columns.check) out.byte(COMMA);
      index++;
    }
    if (carriedEnds.length > 0) out.copy(carried, row > 0 ? carriedEnds[row - 1] : 0, carriedEnds[row]);
    out.byte(NEWLINE);
  }
  return { rows: out.written(), wrongChecks };
}
