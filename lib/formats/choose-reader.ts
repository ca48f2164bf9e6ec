import type { Collector } from './collector.js';
import { TextReader } from './read-text.js';
import type { Reader } from './record.js';
import { unsupportedFile } from './signatures.js';

/** How much of a file is looked at to tell its family. */
export const HEAD_BYTES = 2 ** 17;

function isJsonRecord(line: string): boolean {
  // A line such as [5,3,0,0,7,0,0,0,0] is a row of a grid.
  if (!/^\s*(?:\{\s*"|\[\s*[[{]|\[.{80})/.test(line)) return false;
  try {
    JSON.parse(line);
    return true;
  } catch {
    return false;
  }
}

function isJsonLines(lines: string[]): boolean {
  const sample = lines.filter((line) => /\S/.test(line)).slice(0, 50);
  return sample.length > 1 && sample.filter(isJsonRecord).length * 2 >= sample.length;
}

/** Arrays pasted from a program look like JSON, but have other quotes, other brackets or no commas. */
function isJson(head: string): boolean {
  if (/^[\s[]*\{\s*["}]/.test(head)) return /^[\s[]*\{\s*(?:"[^"]*"\s*:|"[^"]*"?$|\})/.test(head);
  if (!/^\s*\[/.test(head) || /^\s*\[[^[\]\n]*\],?\s*\S/.test(head)) return false;
  const bare = head.replace(/"[^"\\]*(?:\\.[^"\\]*)*"?/g, '1').replace(/null|true|false|[a-z]{1,4}$/g, '1');
  return !/[^\s\d,[\]{}:.-]|\d\s+\d|(?<!\d)\.|\d\.(?![\d])|-(?!\d)|(?<![\d.])0\d/.test(bare);
}

/** Picks the reader by content, and loads a parser only for the family that needs it. */
export async function chooseReader(head: string, whole: boolean, collector: Collector): Promise<Reader> {
  if (/^\s*<(?:!doctype html|html)/i.test(head))
    throw unsupportedFile('a web page; download the raw file instead');
  if (/^\s*<(?:\?xml|!--|!DOCTYPE|opensudoku|[\w:-]+(?:\s[^<>]*)?>\s*<)/.test(head)) {
    const { XmlReader } = await import('./read-xml.js');
    return new XmlReader(collector);
  }
  const lines = head.split(/\r\n?|\n/);
  if (!whole) lines.pop();
  if (isJsonLines(lines)) {
    const { JsonLinesReader } = await import('./read-json-lines.js');
    return new JsonLinesReader(collector);
  }
  if (isJson(head)) {
    const { JsonReader } = await import('./read-json.js');
    return new JsonReader(collector);
  }
  if (/[,;\t|]/.test(head)) {
    const { tableReader } = await import('./read-table.js');
    const table = tableReader(lines, collector);
    if (table) return table;
  }
  return new TextReader(collector);
}
