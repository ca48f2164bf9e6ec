// What a task's own file deals in: a chunk and its settings go in, and rows of results come out.

import type { Chunk, Columns } from '../chunk/chunk.js';
import { repeatTexts } from '../chunk/texts.js';
import type { StyleOptions } from '../logic/wording/style.js';
import type { SolveOptions } from '../solver/methods.js';
import type { Column } from '../write/columns.js';
import { WRITERS, type WriterName } from '../write/writers.js';
import { addedColumns } from './restate.js';
import type { Tally } from './tally.js';

/** What a user may settle about the work on each puzzle. */
export interface TaskOptions extends SolveOptions, StyleOptions {
  seed?: string;
  copies?: number;
}

interface Settings extends TaskOptions {
  columns: Columns;
  /** Whether the rows are also looked up in another file. */
  against?: boolean;
  /** How many of the file's rows come before the chunk, and which copies of each to make: from `start` up to `end`. */
  part?: { first: number; start: number; end: number };
}

/**
 * A task's own columns for a chunk, with a value for each row. Their names and types depend on `settings`
 * alone, and a row's values on its own record, so the results are the same however a file is cut up.
 */
export type Compute = (
  chunk: Chunk,
  settings: Settings,
) => {
  columns: Column[];
  /** Those that go after the user's, since a column that a release has given a place must keep it. */
  appended?: Column[];
  tally: Tally;
  /** The chunk's row that each row of results comes from, where they are not one for one. */
  sources?: number[];
  /** Takes the place of the writer, in a task that `findsDuplicates`. */
  draft?(columns: Column[]): Uint8Array;
};

export interface RowSettings extends Settings {
  writer: WriterName;
}

export interface ChunkResult {
  /** In a buffer of its own. For a task that `findsDuplicates`, a draft of them. */
  rows: Uint8Array;
  tally: Tally;
}

/** The names of the user's columns. Each gets `input_` before it until it no longer clashes with one of `own`. */
export function carriedNames(own: string[], names: string[]): string[] {
  const taken = new Set([...own, ...names]);
  return names.map((name) => {
    if (own.includes(name)) while (taken.has(name)) name = `input_${name}`;
    taken.add(name);
    return name;
  });
}

/** The task's columns, then the user's, any that it appends, and last those that restate each puzzle. */
export function allColumns(
  { columns: own, appended = [], sources }: ReturnType<Compute>,
  chunk: Chunk,
  { columns }: RowSettings,
): Column[] {
  const stride = columns.carried.length;
  const texts = sources ? repeatTexts(chunk.carried, stride, sources) : chunk.carried;
  const last = [...appended, ...addedColumns(chunk, columns, sources)];
  const carried = carriedNames(
    [...own, ...last].map(({ name }) => name),
    columns.carried,
  ).map((name, first): Column => ({ name, type: 'text', texts, first, stride, required: true }));
  return [...own, ...carried, ...last];
}

/** Turns a chunk into result rows. */
export function runChunk(compute: Compute, chunk: Chunk, settings: RowSettings): ChunkResult {
  const computed = compute(chunk, settings);
  const { tally, draft, sources = chunk.lines } = computed;
  const columns = allColumns(computed, chunk, settings);
  return { rows: draft?.(columns) ?? WRITERS[settings.writer].rows(columns, sources.length), tally };
}
