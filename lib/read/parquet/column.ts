import type { DecodedArray, SchemaTree } from 'hyparquet';
import { assembleColumn } from 'hyparquet/src/assemble.js';
import { getMaxDefinitionLevel, isFlatColumn } from 'hyparquet/src/schema.js';
import { MAX_RECORD_BYTES, recordTooLarge } from '../limits.js';
import type { Page } from './pages.js';
import { PARSERS } from './values.js';

/** A batch of rows weighs its size, and this much more for each entry. Few enough values die young. */
const ENTRY_WEIGHT = 64;
const BATCH_WEIGHT = MAX_RECORD_BYTES;

const NO_LEVELS = new Uint8Array();

/** Some rows of one leaf of the schema, as `assembleColumn` takes them. */
interface Slice {
  skipped: 0;
  data: DecodedArray[];
  definitionLevels: Uint8Array;
  repetitionLevels: Uint8Array;
}

/** The next rows of a file, and the size of what has been taken of them. A text that they share counts for each. */
export interface Cut {
  line: number;
  rows: number;
  size: number;
}

/** Where some rows end in a page, how many of them began there, and what they hold. */
type Stretch = Record<'entry' | 'value' | 'rows' | 'size' | 'weight', number>;

/** Gives out a leaf's values by rows, whatever pages they stand in. */
export class Leaf {
  private page: Page = { data: [] };
  /** How many of the page's entries, and of its values, have been given out. A null is an entry without a value. */
  private entry = 0;
  private value = 0;
  /** The last look ahead from there. */
  private seen?: Stretch;

  constructor(
    readonly path: SchemaTree[],
    readonly name: string,
    private readonly pages: AsyncIterator<Page>,
  ) {}

  /** The next rows, as far as the page in hand goes. */
  look(most: number): Stretch {
    if (this.seen?.rows === most) return this.seen;
    const { data, definitionLevels: defined = NO_LEVELS, repetitionLevels: repeated = NO_LEVELS } = this.page;
    const [length, deepest] = [defined.length || data.length, getMaxDefinitionLevel(this.path)];
    let { entry, value } = this;
    let rows = 0;
    for (; entry < length; entry++) {
      if (repeated.length === 0 || repeated[entry] === 0) {
        if (rows === most) break;
        rows++;
      }
      if (defined.length === 0 || defined[entry] === deepest) value++;
    }
    const entries = entry - this.entry;
    // JSON repeats a member's name for each entry, which matters where the name is long.
    let size = entries * (1 + (this.name.length >> 5));
    if (this.path.at(-1)?.element.type?.endsWith('BYTE_ARRAY'))
      for (let at = this.value; at < value; at++) size += data[at]?.length ?? 0;
    this.seen = { entry, value, rows, size, weight: size + entries * ENTRY_WEIGHT };
    return this.seen;
  }

  async take(cut: Cut): Promise<Slice> {
    const data: DecodedArray[] = [];
    const [definitions, repetitions]: Uint8Array[][] = [[], []];
    let started = 0;
    // A list may go on in the next page, so its row has ended only when another starts.
    while (await this.hasMore()) {
      const { entry, value, rows, size } = this.look(cut.rows - started);
      this.seen = undefined;
      if (entry === this.entry) break;
      started += rows;
      cut.size += size;
      // The rows before the last were weighed.
      if (cut.size > BATCH_WEIGHT + MAX_RECORD_BYTES) throw recordTooLarge(`row ${cut.line + cut.rows - 1}`);
      const { definitionLevels = NO_LEVELS, repetitionLevels = NO_LEVELS } = this.page;
      data.push(this.page.data.slice(this.value, value));
      definitions.push(definitionLevels.subarray(this.entry, entry) as Uint8Array);
      repetitions.push(repetitionLevels.subarray(this.entry, entry) as Uint8Array);
      [this.entry, this.value] = [entry, value];
    }
    if (started < cut.rows) throw new Error('a column has too few rows');
    const [definitionLevels, repetitionLevels] = [definitions, repetitions].map((all) => Buffer.concat(all));
    return { skipped: 0, data, definitionLevels, repetitionLevels };
  }

  async hasMore(): Promise<boolean> {
    while (this.entry === (this.page.definitionLevels?.length || this.page.data.length)) {
      [this.page, this.entry, this.value] = [{ data: [] }, 0, 0];
      const next = await this.pages.next();
      if (next.done) return false;
      this.page = next.value;
    }
    return true;
  }
}

/** How many of the next rows make a batch, from 1 to `most`, and how many to try for the batch after it. */
export async function rowsThatFit(leaves: Leaf[], most: number): Promise<[rows: number, next: number]> {
  let rows = most;
  for (const leaf of leaves) if (await leaf.hasMore()) rows = leaf.look(rows).rows || 1;
  for (; ; rows >>= 1) {
    const weight = leaves.reduce((sum, leaf) => sum + leaf.look(rows).weight, ENTRY_WEIGHT);
    if (weight <= BATCH_WEIGHT || rows === 1) return [rows, Math.ceil((0.8 * BATCH_WEIGHT * rows) / weight)];
  }
}

/** The next values of one of the file's columns, from the leaves under it. */
export async function takeValues(leaves: Leaf[], cut: Cut): Promise<ArrayLike<unknown>> {
  const { path } = leaves[0];
  // A plain column's rows all stand in the page in hand.
  if (isFlatColumn(path)) return (await leaves[0].take(cut)).data[0];
  const slices = new Map<string, Slice>();
  for (const leaf of leaves) slices.set(leaf.name, await leaf.take(cut));
  return assembleColumn(path[1], slices, PARSERS, 0, cut.rows);
}
