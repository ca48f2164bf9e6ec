import { parsedJson } from '../../notation/parsed-json.js';
import { MAX_DEPTH, nestedTooDeeply } from '../limits.js';

const TOKEN =
  /"[^"\\]*(?:\\.[^"\\]*)*"?|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|NaN|-?Infinity|,\s{0,99}(?=[\]}])/g;

function mended(token: string): string {
  if (token[0] === '"') return token;
  if (token[0] === ',') return '';
  if (!/\d/.test(token)) return 'null';
  return token.length > 15 ? `"${token}"` : token;
}

/** Whether a number in it may have lost digits. Throws a `FormatError` if it is nested too deeply. */
function hasLongNumber(value: unknown, depth: number): boolean {
  if (typeof value === 'number')
    return (value | 0) !== value && (Math.abs(value) >= 1e15 || `${value}`.length > 15);
  if (typeof value !== 'object' || value === null) return false;
  if (depth > MAX_DEPTH) throw nestedTooDeeply();
  let found = false;
  for (const member of Array.isArray(value) ? value : Object.values(value))
    if (member !== 0 && hasLongNumber(member, depth + 1)) found = true;
  return found;
}

/** JSON as programs write it: with long ids, Python's `NaN`, and a comma before a closing bracket. Nothing, if it is none. */
export function parseJson(text: string): unknown {
  const value = parsedJson(text);
  if (value !== undefined && !hasLongNumber(value, 1)) return value;
  const exact = parsedJson(text.replace(TOKEN, mended));
  hasLongNumber(exact, 1);
  return exact;
}
