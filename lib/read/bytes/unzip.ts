import { Readable } from 'node:stream';
import { crc32 } from 'node:zlib';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { asBuffer } from '../../chunk/views.js';
import { FormatError } from '../format-error.js';
import { fileTooLarge } from '../limits.js';
import type { Parts } from '../workbook.js';
import { asDamage, blameless, orDamage } from './damage.js';
import { unsupportedFile, WORKBOOK } from './signatures.js';
import { type Bytes, type RangedSource, readRange } from './source.js';

const MAX_ENTRIES = 1000;

/** Folders, and what macOS and Windows add when they zip one. */
const CLUTTER = /\/$|^__MACOSX\/|(?:^|\/)(?:\._[^/]*|\.DS_Store|Thumbs\.db|desktop\.ini)$/;
const OFFICE_PART = /^(?:xl\/|_rels\/|docProps\/|Index\/.*\.iwa$|\[Content_Types\]\.xml$|mimetype$)/;

class SourceReader extends yauzl.RandomAccessReader {
  constructor(private readonly source: RangedSource) {
    super();
  }

  override _readStreamForRange(start: number, end: number): Readable {
    return Readable.from(this.blocks(start, end), { objectMode: false });
  }

  private async *blocks(start: number, end: number): Bytes {
    if (end > this.source.size) throw new Error('an entry runs past its end');
    for await (const block of readRange(this.source, start, end)) yield asBuffer(block);
  }
}

/** Names are only compared with ASCII and never used as paths, so `../a.txt` is as good as any. */
function nameOf(entry: Entry): string {
  return entry.fileNameRaw.toString('latin1').replaceAll('\\', '/');
}

async function filesOf(zip: ZipFile): Promise<Entry[]> {
  const files: Entry[] = [];
  let seen = 0;
  for await (const entry of zip.eachEntry()) {
    if (!CLUTTER.test(nameOf(entry))) files.push(entry);
    if (++seen === MAX_ENTRIES) break;
  }
  return files;
}

function onlyFile(files: Entry[], zip: ZipFile): Entry {
  const names = files.map(nameOf);
  if (names.some((name) => name.startsWith('word/')))
    throw unsupportedFile('a Word document; save it as plain text');
  if (names.some((name) => OFFICE_PART.test(name))) throw unsupportedFile(WORKBOOK);
  if (files.length > 1 || zip.entryCount > MAX_ENTRIES) {
    throw unsupportedFile('a zip of several files; unpack it, or zip one file at a time');
  }
  if (files.length === 0) throw new FormatError('empty_file', 'the zip is empty');
  if (files[0].isEncrypted()) throw unsupportedFile('an encrypted zip; unpack it first');
  if (![0, 8].includes(files[0].compressionMethod)) {
    throw unsupportedFile('a zip compressed by a method other than Deflate; unpack it, or use gzip');
  }
  return files[0];
}

async function* contentOf(zip: ZipFile, entry: Entry): Bytes {
  let checksum = 0;
  for await (const piece of await zip.openReadStreamPromise(entry)) {
    checksum = crc32(piece, checksum);
    yield piece;
  }
  if (checksum !== entry.crc32) throw new Error('its checksum is wrong');
}

/** The content of a zip's one file, or the parts of a workbook. */
export async function unzip(source: RangedSource, maxBytes: number): Promise<Bytes | Parts> {
  try {
    const options = { autoClose: false, decodeStrings: false };
    const zip = await yauzl.fromRandomAccessReaderPromise(
      new SourceReader(blameless(source)),
      source.size,
      options,
    );
    const all = await filesOf(zip);
    const isWorkbook =
      zip.entryCount <= MAX_ENTRIES && all.some((file) => /^xl\/worksheets\/.*\.xml$/.test(nameOf(file)));
    const files = isWorkbook ? all : [onlyFile(all, zip)];
    if (files.reduce((sum, file) => sum + file.uncompressedSize, 0) > maxBytes) throw fileTooLarge(maxBytes);
    const open = (file: Entry): Bytes => orDamage('zip', contentOf(zip, file));
    return isWorkbook ? new Map(files.map((file) => [nameOf(file), () => open(file)])) : open(files[0]);
  } catch (error) {
    throw asDamage('zip', error);
  }
}
