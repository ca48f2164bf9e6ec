import { refuseOtherBinary, unsupportedFile } from './bytes/signatures.js';
import { type Bytes, type Peeked, peek } from './bytes/source.js';
import type { Collector } from './collector.js';
import { withoutComments } from './comments.js';
import { FormatError } from './format-error.js';
import { isJson, isJsonLines, wrappedJsonStart } from './json/sniff.js';
import { MAX_RECORD_BYTES } from './limits.js';
import { headLines } from './line-reader.js';
import { type Format, invalidOption } from './options.js';
import type { Reader } from './record.js';
import { TextReader } from './text-reader.js';

/** How much of a file is looked at to tell its family. */
const HEAD_BYTES = 2 ** 17;
const MAX_HEAD_BYTES = 2 ** 25;

/** Lines of `name: text` alone are read as well as plain text. YAML has a list or a mapping under a key, or a puzzle's terms. */
const MAY_BE_YAML =
  /^- +[\w-]+:(?: |$)|^[\w-]+: *(?:\n *- |\n +[\w-]+:|[[{|])|^(?:rules|constraints|box|symbols): |^---\n[\w-]+: /m;

/** A file's head, made longer while it is mostly comments, or cuts off the first row. `whole` says that nothing follows it. */
export async function peekPastComments(
  stream: Bytes,
  size = HEAD_BYTES,
): Promise<Peeked & { whole: boolean }> {
  const peeked = await peek(stream, size);
  const whole = peeked.head.length < size;
  const text = peeked.head.toString();
  const cutsFirstRow = size <= MAX_RECORD_BYTES && /^[^[{<\r\n].*\r?\n.*$/.test(text);
  if (whole || size >= MAX_HEAD_BYTES || (!cutsFirstRow && withoutComments(text).length > HEAD_BYTES / 4))
    return { ...peeked, whole };
  return peekPastComments(peeked.bytes, size * 4);
}

/** The format that a head shows by its syntax. Tables and plain text are told apart by where their grids stand. */
function formatOf(head: string, lines: string[]): Format | undefined {
  if (/^\s*<(?:!doctype html|html)/i.test(head))
    throw unsupportedFile('a web page; download the raw file instead');
  if (/^\s*<(?:\?xml|!--|!DOCTYPE|opensudoku|[\w:-]+(?:\s[^<>]*)?>\s*<)/.test(head)) return 'xml';
  if (isJsonLines(lines)) return 'jsonl';
  return isJson(head) ? 'json' : undefined;
}

/** Picks the reader by the user's option or else by content, and loads a parser only for the family that needs it. */
export async function chooseReader(bytes: Buffer, whole: boolean, collector: Collector): Promise<Reader> {
  const { options } = collector;
  const head = bytes.toString().replace(/^\ufeff/, '');
  if (whole && head.trim() === '') throw new FormatError('empty_file', 'the file is empty');
  refuseOtherBinary(head);
  const lines = headLines(head);
  if (!whole) lines.pop();
  const format = options.format ?? formatOf(head, lines);
  if (format === 'xml') return new (await import('./xml/reader.js')).XmlReader(collector);
  if (format === 'jsonl') return new (await import('./json/lines-reader.js')).JsonLinesReader(collector);
  const start = (format ?? 'json') === 'json' ? wrappedJsonStart(bytes, whole) : 0;
  collector.readAside(bytes.toString('utf8', 0, start), 'the text before the JSON');
  if (format === 'json' || start > 0)
    return new (await import('./json/reader.js')).JsonReader(collector, start);
  if (format === 'yaml' || (!format && MAY_BE_YAML.test(lines.slice(0, 200).join('\n')))) {
    const { isYaml, YamlReader } = await import('./yaml-reader.js');
    if (format || isYaml(lines, whole)) return new YamlReader(collector);
  }
  const named = options.puzzleField !== undefined || options.checkField !== undefined;
  if (format === 'table' || (!format && (named || /[,;\t|]/.test(head)))) {
    const { tableReader } = await import('./table/reader.js');
    const table = tableReader(lines, collector);
    if (table) return table;
    if (format) throw invalidOption('--format is table, but no column of the file holds grids');
  }
  collector.fieldNames.refuseUnknown();
  return new TextReader(collector, lines);
}
