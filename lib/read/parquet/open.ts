import {
  type ColumnMetaData,
  type FileMetaData,
  parquetMetadata,
  parquetSchema,
  type RowGroup,
  type SchemaTree,
} from 'hyparquet';
import { getTreePath } from 'hyparquet/src/schema.js';
import { asBuffer } from '../../chunk/views.js';
import { asDamage, blameless, orDamage } from '../bytes/damage.js';
import { unsupportedFile } from '../bytes/signatures.js';
import type { RangedSource } from '../bytes/source.js';
import { FormatError } from '../format-error.js';
import { fileTooLarge, MAX_DEPTH, nestedTooDeeply, type SizeLimits, sizeText } from '../limits.js';
import { Leaf, rowsThatFit, takeValues } from './column.js';
import { type PageWatcher, pagesOf, rangeOf } from './pages.js';
import { ReadAhead } from './read-ahead.js';

/** The footer takes about 100 bytes for each column of each row group, and ten times that once it is parsed. */
const MAX_FOOTER_BYTES = 2 ** 25;
/** Row groups up to this size are read several at a time. The columns of a larger one share as much. */
const BLOCK_BYTES = 2 ** 23;

/** Rows that follow each other, by column, so that they need no object each. Values are as JSON would hold them. */
export interface RowBatch {
  /** The number of the first, from 1. */
  line: number;
  rows: number;
  columns: ArrayLike<unknown>[];
}

export interface ParquetFile {
  names: string[];
  /** Read with a page of each column in memory. A batch has about 1 MiB of text, or 16,000 values. */
  batches: AsyncGenerator<RowBatch>;
}

/** Hears the column of each value whose bytes are no text. The value becomes null. */
type OnBinary = (column: string) => void;

function tooLarge(part: string, limit: number): FormatError {
  const message = `the Parquet file's ${part} over the limit of ${sizeText(limit)}; save it with row groups of about 100,000 rows, and without columns of images`;
  return new FormatError('file_too_large', message);
}

async function readFooter(source: RangedSource): Promise<FileMetaData> {
  const tail = asBuffer(await source.read(Math.max(source.size - 8, 0), source.size));
  if (source.size < 12 || tail.toString('latin1', 4) !== 'PAR1') throw new Error('its footer is missing');
  const length = tail.readUInt32LE() + 8;
  if (length > source.size) throw new Error('its footer is cut short');
  if (length > MAX_FOOTER_BYTES) throw tooLarge('footer is', MAX_FOOTER_BYTES);
  const footer = new Uint8Array(await source.read(source.size - length, source.size));
  return parquetMetadata(footer.buffer, { geoparquet: false });
}

function columnsOf({ columns }: RowGroup): ColumnMetaData[] {
  return columns.map(({ meta_data, file_path, crypto_metadata, encrypted_column_metadata }) => {
    if (file_path) throw unsupportedFile('the index of a Parquet data set; name one of its parts');
    if (!meta_data || crypto_metadata || encrypted_column_metadata)
      throw unsupportedFile('encrypted Parquet');
    if (meta_data.path_in_schema.length > MAX_DEPTH) throw nestedTooDeeply();
    return meta_data;
  });
}

/** A source for each column of a row group. */
async function sourcesFor(
  columns: ColumnMetaData[],
  source: RangedSource,
  nearby: ReadAhead,
): Promise<RangedSource[]> {
  const ranges = columns.map(rangeOf);
  const start = ranges.reduce((least, range) => Math.min(least, range[0]), source.size);
  const end = ranges.reduce((most, range) => Math.max(most, range[1]), start);
  if (start < 0 || end > source.size) throw new Error('a row group lies outside the file');
  if (end - start <= BLOCK_BYTES) {
    await nearby.read(start, end);
    return columns.map(() => nearby);
  }
  const share = Math.max(Math.ceil(BLOCK_BYTES / columns.length), 2 ** 16);
  return ranges.map((range) => new ReadAhead(source, share, range[1]));
}

async function* batchesOf(
  source: RangedSource,
  groups: RowGroup[],
  schema: SchemaTree,
  { maxBytes, maxPageBytes }: SizeLimits,
  onBinary: OnBinary,
): AsyncGenerator<RowBatch> {
  const nearby = new ReadAhead(source, BLOCK_BYTES);
  let [line, likely, held, unpacked, given] = [1, 100, 0, 0, 0];
  const onPage: PageWatcher['onPage'] = (bytes, growth) => {
    held += growth;
    if (held > maxPageBytes) throw tooLarge('pages, unpacked, are', maxPageBytes);
    unpacked += bytes;
    if (unpacked > maxBytes) throw fileTooLarge(maxBytes, 'parquet');
  };
  for (const group of groups.filter(({ num_rows }) => num_rows > 0)) {
    const chunks = columnsOf(group);
    const sources = await sourcesFor(chunks, source, nearby);
    held = 0;
    const leaves = chunks.map((chunk, index) => {
      const [path, name] = [getTreePath(schema, chunk.path_in_schema), chunk.path_in_schema.join('.')];
      return new Leaf(
        path,
        name,
        pagesOf(sources[index], chunk, path, { onPage, onBinary: () => onBinary(name) }),
      );
    });
    const byColumn = schema.children.map((column) => leaves.filter(({ path }) => path[1] === column));
    for (const end = line + Number(group.num_rows); line < end; ) {
      const cut = { line, rows: 0, size: 0 };
      [cut.rows, likely] = await rowsThatFit(leaves, Math.min(likely, end - line));
      const columns: ArrayLike<unknown>[] = [];
      for (const under of byColumn) columns.push(await takeValues(under, cut));
      given += cut.size;
      if (given > maxBytes) throw fileTooLarge(maxBytes, 'parquet');
      yield { line, rows: cut.rows, columns };
      line += cut.rows;
    }
    for (const leaf of leaves) if (await leaf.hasMore()) throw new Error('a column has too many rows');
  }
}

export async function openParquet(
  file: RangedSource,
  limits: SizeLimits,
  onBinary: OnBinary,
): Promise<ParquetFile> {
  const source = blameless(file);
  try {
    const footer = await readFooter(source);
    const schema = parquetSchema(footer);
    const names = schema.children.map(({ element }) => element.name);
    if (new Set(names).size < names.length) throw unsupportedFile('Parquet with two columns of one name');
    return {
      names,
      batches: orDamage('Parquet file', batchesOf(source, footer.row_groups, schema, limits, onBinary)),
    };
  } catch (error) {
    throw asDamage('Parquet file', error);
  }
}
