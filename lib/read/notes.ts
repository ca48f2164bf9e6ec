import { counted } from '../notation/fault.js';
import { MissedGrids } from './missed-grids.js';
import { forMessage } from './undecoded.js';

/** What can happen to a part of a file without failing it. Each takes the count and the first place. */
const WORDING = {
  text: (count, first) =>
    `Passed over ${counted(count, 'line')} of text that held no puzzle, first at ${first}.`,
  value: (count, first) => `Passed over ${counted(count, 'value')} that held no puzzle, first at ${first}.`,
  progress: (count, first) =>
    `Passed over ${counted(count, 'grid')} showing the progress, candidates or answer of the record before, first at ${first}.`,
  lateSolution: (count, first) =>
    `Checked ${counted(count, 'supplied solution')} that came too late for a check column, first at ${first}; a wrong one is named in detail.`,
  lateRules: (count, first) =>
    `Gave the rules, box and symbols of ${counted(count, 'puzzle')} in detail, since they came too late to get columns, first at ${first}.`,
  lateField: (count, first) =>
    `Left out ${counted(count, 'field')} that came too late, or after too many others, to get a column, first at ${first}.`,
  otherGrid: (count, first) =>
    `Carried ${counted(count, 'field')} with a further unfinished grid as text, unsolved, first at ${first}; choose the field with --puzzle-field, or give each puzzle a record of its own.`,
  ownAnswer: (count, first) =>
    `Did not check the complete grid beside the puzzle in ${counted(count, 'field')}, first at ${first}; give an answer a field of its own.`,
  doubt: (_, first) =>
    `Puzzles may have rules that were not read, first at ${first}; such a one gets no verdict but unique.`,
} satisfies Record<string, (count: number, first: string) => string>;

type NoteKind = keyof typeof WORDING;

export interface Warning {
  kind: NoteKind | 'binary' | 'unchecked';
  text: string;
}

const MAX_NAMES = 10;

function listed(names: Set<string>): string {
  return [...names].map((name) => JSON.stringify(name.slice(0, 40))).join(', ');
}

/** Counts what was passed over, in constant memory. */
export class Notes {
  /** What a record's number counts in this file. */
  unit: 'line' | 'record' | 'row' = 'line';
  private readonly seen = new Map<NoteKind, { count: number; line: number; sample: string }>();
  readonly unchecked = new Set<string>();
  private readonly binary = new Set<string>();
  private readonly missed = new MissedGrids();

  add(kind: NoteKind, line: number, sample = '', count = 1): void {
    if (kind === 'text' || kind === 'value') this.missed.add(sample, line, count);
    const note = this.seen.get(kind);
    if (note) note.count += count;
    if (note && line >= note.line) return;
    this.seen.set(kind, { count: note?.count ?? count, line, sample: sample.trim().slice(0, 40) });
  }

  /** How many things got no row, and may be puzzles. */
  missedGrids(): number {
    return this.missed.count + (this.seen.get('otherGrid')?.count ?? 0);
  }

  /** Notes a field of solutions beside the one that is checked. */
  addUnchecked(name: string): void {
    if (this.unchecked.size < MAX_NAMES) this.unchecked.add(name);
  }

  /** Notes a column with bytes that are no text. */
  addBinary(name: string): void {
    if (this.binary.size < MAX_NAMES) this.binary.add(name);
  }

  warnings(checkedField?: string): Warning[] {
    const warnings = [...this.seen].map(
      ([kind, { count, line, sample }]): Warning => ({
        kind,
        text: WORDING[kind](count, `${this.unit} ${line}${sample && ` (${JSON.stringify(sample)})`}`),
      }),
    );
    const checked = checkedField === undefined ? 'Did' : `Checked ${JSON.stringify(checkedField)}, and did`;
    const unchecked = `${checked} not check the solutions in ${listed(this.unchecked)}; choose the field with --check-field.`;
    if (this.binary.size > 0)
      warnings.push({ kind: 'binary', text: `Left out bytes that are no text in ${listed(this.binary)}.` });
    if (this.unchecked.size > 0) warnings.push({ kind: 'unchecked', text: unchecked });
    return warnings.map(({ kind, text }) => ({ kind, text: forMessage(text) }));
  }
}
