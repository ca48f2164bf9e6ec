import { withoutComments } from '../comments.js';
import { parseJson } from './parse.js';

function isJsonRecord(line: string): boolean {
  // A line such as [5,3,0,0,7,0,0,0,0] is a row of a grid.
  return /^\s*(?:\{\s*"|\[\s*[[{]|\[.{80})/.test(line) && parseJson(line) !== undefined;
}

export function isJsonLines(lines: string[]): boolean {
  const sample = lines.filter((line) => /^\s*(?!#|\/\/|%)\S/.test(line)).slice(0, 50);
  // A truncated document may end with a whole value on a line, but its first line leads on to the next.
  const needed = sample.length + (/[[{,:]$/.test(sample[0]?.trimEnd()) ? 1 : 0);
  return sample.length > 1 && sample.filter(isJsonRecord).length * 2 >= needed;
}

const JSON_STRING = /"[^"\\]*(?:\\.[^"\\]*)*(?:"|\\?$)/g;
const JSON_SCALAR = /true|false|null|NaN|-?Infinity|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/g;

function hasOnlyJsonTokens(head: string): boolean {
  // The last word may have been cut anywhere.
  const bare = head
    .replace(JSON_STRING, '1')
    .replace(/(?<![\w.+-])[\w.+-]{1,30}$/, '1')
    .replace(JSON_SCALAR, '1');
  return !/[^\s1,[\]{}:]|1\s*1/.test(bare);
}

/** Arrays pasted from a program look like JSON, but have other quotes, other brackets or no commas. */
export function isJson(head: string): boolean {
  if (/^[\s[]*\{\s*["}]/.test(head)) return /^[\s[]*\{\s*(?:"[^"]*"\s*(?::|$)|"[^"]*$|\})/.test(head);
  if (!/^\s*\[/.test(head) || /^\s*\[[^[\]\n]*\],?\s*\S/.test(head)) return false;
  return hasOnlyJsonTokens(head);
}

/** The most bytes that may follow wrapped JSON. */
const MAX_WRAPPER_END = 4096;

/** Words around JSON are passed over unread, so they may not have digits enough to hide a grid. */
export function isOnlyWords(text: string): boolean {
  return withoutComments(text).replace(/\D+/g, '').length < 17;
}

/** Where JSON with objects starts after comments, a fence, an assignment or a call such as `ipuz(`. Otherwise 0. */
export function wrappedJsonStart(head: Buffer, whole: boolean): number {
  const text = head.toString('latin1');
  const start = text.search(/(?:\[\s{0,99}){0,4}\{\s*"/);
  if (start <= 0) return 0;
  const before = text.slice(0, start);
  const end = whole ? Math.max(text.lastIndexOf(']'), text.lastIndexOf('}')) + 1 : text.length;
  const wraps =
    /(?:[=(\n\r]|default) *$/.test(before.slice(-200)) &&
    !/[[{]/.test(withoutComments(before).replaceAll('[]', '')) &&
    text.length - end < MAX_WRAPPER_END &&
    isOnlyWords(`${before}\n${text.slice(end)}`);
  return wraps && hasOnlyJsonTokens(text.slice(start, end)) ? start : 0;
}
