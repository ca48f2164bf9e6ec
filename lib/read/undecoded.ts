// Bytes that are no character fail a file only where they would reach its results: a comment may hold any.

import { FormatError } from './format-error.js';

/** What a decoder puts for such bytes. A user's text may hold it too, from some earlier accident. */
export const REPLACED = '\ufffd';

/** What we put for them: a code that Unicode keeps for a program's own use, and never gives to a character. */
export const UNDECODED = '\ufdd0';

const ODD = /[\ufdd0\ud800-\udfff]/;

/**
 * The user's text as results may hold it. Half of a surrogate pair, which JSON can write and UTF-8 cannot, keeps
 * its escape.
 */
export function forResults(text: string, unit: string, line: number): string {
  if (!ODD.test(text)) return text;
  if (!text.includes(UNDECODED)) return text.replace(/\p{Cs}/gu, (half) => JSON.stringify(half).slice(1, -1));
  throw new FormatError(
    'wrong_encoding',
    `${unit} ${line} has bytes that are no characters in the encoding that was used; name the file's own, as in --encoding latin1`,
  );
}

const SHOWN_LENGTH = 200;

/** How a long text begins, cut between characters. */
export function shortened(text: string): string {
  return text.length > SHOWN_LENGTH ? `${text.slice(0, SHOWN_LENGTH).replace(/\p{Cs}$/u, '')}…` : text;
}

/** A message may quote such bytes, and shows them in the usual way. */
export function forMessage(text: string): string {
  return text.replaceAll(UNDECODED, REPLACED);
}
