import type { Texts } from '../chunk/texts.js';

// A column's values for a run of rows. Each type is packed, and has its own way to say "no value".

/** NaN is no value. A `decimal` is exact to a tenth. */
export interface NumberColumn {
  type: 'integer' | 'decimal';
  values: Float64Array;
}

/** One of a few words, by its index. An index past the last is no value. */
export interface LabelColumn {
  type: 'label';
  labels: readonly string[];
  codes: Uint8Array;
}

/** 0 is false, 1 is true, and any other code is no value. */
interface BooleanColumn {
  type: 'boolean';
  codes: Uint8Array;
}

interface GridColumn {
  type: 'grid';
  /** 81 ASCII digits and dots for each row, starting with 0 where a row has no such grid. */
  cells: Uint8Array;
  /** What some of those rows have in its place. */
  others?: ReadonlyMap<number, string>;
}

/** Columns may share their texts, and are then written together: a row's is number `first + row * stride`. */
export interface TextColumn {
  type: 'text';
  texts: Texts;
  first: number;
  stride: number;
  /** Whether an empty text is a value. */
  required: boolean;
}

export type Column = { name: string } & (
  | NumberColumn
  | LabelColumn
  | BooleanColumn
  | GridColumn
  | TextColumn
);

/** The code of no label. */
export const NO_LABEL = 255;

/** A run of rows on its way to the thread that writes the file. */
export interface Run {
  columns: readonly Column[];
  count: number;
}

/** Turns typed columns into a file: the header, then each run of rows in order. */
export interface ResultWriter {
  /** Goes by the columns' names and types alone. */
  header(columns: readonly Column[]): Uint8Array;
  /** Depends on no other run, so any thread may write it. Nothing else uses the buffer, so it can be transferred. */
  rows(columns: readonly Column[], count: number): Uint8Array;
  /** For a format whose runs cannot simply stand end to end. */
  join?(): Promise<Joiner>;
}

/** Takes what a writer made of the header and of each run, in order, and gives the file's next bytes. */
export interface Joiner {
  add(written: Uint8Array): Uint8Array;
  end(): Uint8Array;
}
