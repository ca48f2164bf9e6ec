import { brotliDecompressSync, crc32, gunzipSync } from 'node:zlib';
import type { ColumnMetaData, DecodedArray, SchemaTree } from 'hyparquet';
import { parquetHeader, readPage } from 'hyparquet/src/column.js';
import { convert } from 'hyparquet/src/convert.js';
import { type Compressors, compressors, decompressZstd } from 'hyparquet-compressors';
import { viewOf } from '../../chunk/views.js';
import { unsupportedFile } from '../bytes/signatures.js';
import type { RangedSource } from '../bytes/source.js';
import { inTime } from './time-limit.js';
import { PARSERS, plainValues, undecorated } from './values.js';

/** None of these unpacks more than the page's header says. */
const CODECS: Compressors = {
  ...compressors,
  GZIP: (bytes, length) => gunzipSync(bytes, { maxOutputLength: length || 1 }),
  BROTLI: (bytes, length) => brotliDecompressSync(bytes, { maxOutputLength: length || 1 }),
  ZSTD: (bytes, length) => decompressZstd(bytes, new Uint8Array(length)),
};

/** A page's header has no stated length. It is short unless its statistics hold long values. */
const HEADER_BYTES = [2 ** 10, 2 ** 16, 2 ** 22];

const VALUE_BYTES = 8;

/** The levels of a nested column say where its values stand; those of a plain one are left out. */
export interface Page {
  data: DecodedArray;
  definitionLevels?: Uint8Array | Uint32Array;
  repetitionLevels?: Uint8Array | Uint32Array;
}

export interface PageWatcher {
  /** Called before a page is decoded, to refuse it: its size, and by how much the memory in hand will grow. */
  onPage(bytes: number, growth: number): void;
  onBinary(): void;
}

/** Where a column's pages stand in the file. Some writers give 0 for a dictionary that is not there. */
export function rangeOf(column: ColumnMetaData): [start: number, end: number] {
  const start = Number(column.dictionary_page_offset || column.data_page_offset);
  return [start, start + Number(column.total_compressed_size)];
}

type Header = ReturnType<typeof parquetHeader>;
type Decoder = Parameters<typeof readPage>[2];

/** A page whose texts each repeat the start of the one before begins with how much they repeat. This reads only that. */
function asPrefixLengths(header: Header, decoder: Decoder): [Header, Decoder] {
  const key = header.data_page_header ? 'data_page_header' : 'data_page_header_v2';
  return [
    { ...header, [key]: { ...header[key], encoding: 'DELTA_BINARY_PACKED' } },
    { ...decoder, type: 'INT32', element: { name: '', type: 'INT32' } },
  ];
}

async function readHeader(source: RangedSource, start: number, end: number): Promise<[Header, number]> {
  for (const length of HEADER_BYTES) {
    const reader = { view: viewOf(await source.read(start, Math.min(start + length, end))), offset: 0 };
    try {
      return [parquetHeader(reader), start + reader.offset];
    } catch {
      // It may only have been cut short.
    }
  }
  throw new Error(`no page starts at byte ${start}`);
}

/**
 * The pages of one column in one row group. The library's own readers hold a whole row group, even with `onPage`,
 * or read it again for each range of rows. For pyarrow's million rows of 81 numbers they take 1.3 to 2.5 GB.
 */
export async function* pagesOf(
  source: RangedSource,
  column: ColumnMetaData,
  schemaPath: SchemaTree[],
  watcher: PageWatcher,
): AsyncGenerator<Page> {
  const { type, codec, path_in_schema: pathInSchema } = column;
  if (codec === 'LZO') throw unsupportedFile('Parquet compressed with LZO; save it with Snappy or zstd');
  const { element } = schemaPath[schemaPath.length - 1];
  const options = { parsers: PARSERS, compressors: CODECS, utf8: false };
  const decoder = { type, codec, pathInSchema, schemaPath, element: undecorated(element), ...options };
  const plain = (data: DecodedArray): DecodedArray => plainValues(data, element, watcher.onBinary);
  let dictionary: DecodedArray | undefined;
  let inHand = 0;
  for (let [at, end] = rangeOf(column); at < end; ) {
    const [header, start] = await readHeader(source, at, end);
    const { compressed_page_size: stored, uncompressed_page_size: unpacked, crc } = header;
    const details = header.data_page_header ?? header.data_page_header_v2;
    const values = (details ?? header.dictionary_page_header)?.num_values ?? -1;
    if (!(start + stored <= end && Math.min(stored, unpacked, values) >= 0))
      throw new Error(`no page starts at byte ${at}`);
    // A page of data takes the place of the last, and the dictionary stays.
    const size = Math.max(stored, unpacked) + values * VALUE_BYTES;
    watcher.onPage(Math.max(stored, unpacked, values), size - inHand);
    inHand = details ? size : 0;
    const bytes = await source.read(start, start + stored);
    if (crc !== undefined && crc32(bytes) !== crc >>> 0) throw new Error('a checksum is wrong');
    at = start + stored;
    const decode = (as: Header, by: Decoder): ReturnType<typeof readPage> =>
      inTime(unpacked + values, () => readPage({ view: viewOf(bytes), offset: 0 }, as, by, dictionary, 0));
    if (details?.encoding === 'DELTA_BYTE_ARRAY') {
      let repeated = 0;
      for (const length of decode(...asPrefixLengths(header, decoder)).data ?? [])
        repeated += Math.max(length, 0);
      watcher.onPage(0, 2 * repeated);
      inHand += 2 * repeated;
    }
    const { data = [], ...levels } = decode(header, decoder);
    if (!details) dictionary = plain(convert(data, decoder));
    else if (!details.encoding.endsWith('_DICTIONARY')) yield { ...levels, data: plain(data) };
    else if (dictionary) yield { ...levels, data };
    else throw new Error('a dictionary is missing');
  }
}
