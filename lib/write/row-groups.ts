import { deserialize } from 'node:v8';
import { constants, gzipSync } from 'node:zlib';
import { ByteWriter, ParquetWriter, type SchemaElement } from 'hyparquet-writer';
import { startOf } from '../chunk/texts.js';
import { CELLS } from '../puzzle/classic.js';
import type { Column, Joiner, Run } from './columns.js';

/** A row group ends at whichever comes first. Neither depends on how the rows were shared among threads. */
const GROUP_ROWS = 2 ** 15;
const GROUP_TEXT_BYTES = 2 ** 24;

const STRING = { type: 'BYTE_ARRAY', converted_type: 'UTF8', logical_type: { type: 'STRING' } } as const;

const ELEMENTS: Record<Column['type'], Omit<SchemaElement, 'name'>> = {
  integer: { type: 'INT64' },
  decimal: { type: 'DOUBLE' },
  boolean: { type: 'BOOLEAN' },
  label: STRING,
  grid: STRING,
  text: STRING,
};

/** Grids have few symbols and few repeats, so a code for each byte packs them smaller and sooner than a search would. */
function packDigits(page: Uint8Array): Uint8Array {
  return gzipSync(page, { strategy: constants.Z_HUFFMAN_ONLY, chunkSize: 2 ** 20 });
}

type Value = Uint8Array | string | number | bigint | boolean | null;

function valueAt(column: Column, row: number): Value {
  if (column.type === 'label') return column.labels[column.codes[row]] ?? null;
  if (column.type === 'boolean') return column.codes[row] > 1 ? null : column.codes[row] === 1;
  if (column.type === 'grid') {
    const start = row * CELLS;
    return column.cells[start]
      ? column.cells.subarray(start, start + CELLS)
      : column.others?.get(row) || null;
  }
  if (column.type === 'text') {
    const { texts, first, stride, required } = column;
    const [start, end] = [startOf(texts, first + row * stride), texts.ends[first + row * stride]];
    return start < end || required ? texts.bytes.subarray(start, end) : null;
  }
  const value = column.values[row];
  if (Number.isNaN(value)) return null;
  return column.type === 'integer' ? BigInt(value) : Number(value.toFixed(1));
}

/** Joins runs of rows into the row groups of a Parquet file. The first run names the columns. */
export class RowGroups implements Joiner {
  private readonly bytes = new ByteWriter();
  private file?: ParquetWriter;
  private columns: readonly Column[] = [];
  private values: Value[][] = [];
  private textBytes = 0;

  add(packed: Uint8Array): Uint8Array {
    // The values are views of these bytes, and are kept after the caller has let go of them.
    const { columns, count }: Run = deserialize(packed.slice());
    if (!this.file) this.open(columns);
    for (let row = 0; row < count; row++) {
      for (let index = 0; index < columns.length; index++) {
        const value = valueAt(columns[index], row);
        if (value instanceof Uint8Array) this.textBytes += value.length;
        this.values[index].push(value);
      }
      if (this.values[0].length === GROUP_ROWS || this.textBytes >= GROUP_TEXT_BYTES) this.writeGroup();
    }
    return this.takeBytes();
  }

  end(): Uint8Array {
    this.writeGroup();
    this.file?.finish();
    return this.takeBytes();
  }

  private open(columns: readonly Column[]): void {
    const leaves = columns.map(({ name, type }) => ({
      name,
      repetition_type: 'OPTIONAL' as const,
      ...ELEMENTS[type],
    }));
    const schema = [{ name: 'results', num_children: leaves.length }, ...leaves];
    this.file = new ParquetWriter({
      writer: this.bytes,
      schema,
      statistics: false,
      compressors: { GZIP: packDigits },
    });
    this.columns = columns;
    this.values = columns.map(() => []);
  }

  private writeGroup(): void {
    const columnData = this.columns.map(({ name, type }, index) => ({
      name,
      data: this.values[index],
      // Searching a column for repeats takes longer than writing it.
      encoding: type === 'label' ? ('RLE_DICTIONARY' as const) : ('PLAIN' as const),
      codec: type === 'grid' ? ('GZIP' as const) : ('SNAPPY' as const),
      offsetIndex: false,
    }));
    this.file?.write({ columnData, rowGroupSize: GROUP_ROWS });
    this.values = this.columns.map(() => []);
    this.textBytes = 0;
  }

  private takeBytes(): Uint8Array {
    const bytes = this.bytes.getBytes().slice();
    // The writer counts the file's offset apart from its place in the buffer.
    this.bytes.index = 0;
    return bytes;
  }
}
