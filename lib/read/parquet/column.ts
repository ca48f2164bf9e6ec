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

/** Gives out a leaf's values by rows, whatever pages they stand in. */
export class Leaf {
  private readonly deepest: number;
  /** JSON repeats a member's name for each entry, which matters where the name is long. */
  private readonly entrySize: number;
  private page: Page = { data: [] };
  /** How many of the page's entries, and of its values, have been given out. A null is an entry without a value. */
  private entry = 0;
  private value = 0;

  constructor(
    readonly path: SchemaTree[],
    readonly name: string,
    private readonly pages: AsyncIterator<Page>,
  ) {
    this.deepest = getMaxDefinitionLevel(path);
    this.entrySize = 1 + (name.length >> 5);
  }

  /** Looks ahead in the page in hand, over `most` rows or up to a weight. `rows` counts those that began. */
  walk(
    most: number,
    weight = Number.POSITIVE_INFINITY,
  ): Record<'entry' | 'value' | 'rows' | 'size' | 'weight', number> {
    const { data, definitionLevels: defined = NO_LEVELS, repetitionLevels: repeated = NO_LEVELS } = this.page;
    const length = defined.length || data.length;
    let [entry, value, rows, size] = [this.entry, this.value, 0, 0];
    for (let left = weight; entry < length && left > size; entry++, left -= ENTRY_WEIGHT) {
      if (repeated.length === 0 || repeated[entry] === 0) {
        if (rows === most) break;
        rows++;
      }
      const item = defined.length === 0 || defined[entry] === this.deepest ? data[value++] : null;
      size += this.entrySize + (typeof item === 'string' ? item.length : 0);
    }
    return { entry, value, rows, size, weight: size + (entry - this.entry) * ENTRY_WEIGHT };
  }

  async take(cut: Cut): Promise<Slice> {
    const data: DecodedArray[] = [];
    const [definitions, repetitions]: Uint8Array[][] = [[], []];
    let started = 0;
    // A list may go on in the next page, so its row has ended only when another starts.
    while (await this.hasMore()) {
      const { entry, value, rows, size } = this.walk(cut.rows - started);
      if (entry === this.entry) break;
      started += rows;
      cut.size += size;
      // All but the last row were weighed.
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

/** How many of the next rows make a batch: at least one, and no more than begin in each leaf's page. */
export async function rowsThatFit(leaves: Leaf[], most: number): Promise<number> {
  let rows = Math.min(most, Math.ceil(BATCH_WEIGHT / ENTRY_WEIGHT / leaves.length));
  for (const leaf of leaves) if (await leaf.hasMore()) rows = leaf.walk(rows, BATCH_WEIGHT).rows || 1;
  const weightOf = (count: number): number => leaves.reduce((sum, leaf) => sum + leaf.walk(count).weight, 0);
  while (rows > 1 && weightOf(rows - 1) > BATCH_WEIGHT) rows >>= 1;
  return rows;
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
