import { hash } from 'node:crypto';
import { byRow, type Chunk } from '../../chunk/chunk.js';
import { type PuzzleKind, puzzleOf } from '../../chunk/variant.js';
import { asBuffer } from '../../chunk/views.js';
import { CELLS } from '../../puzzle/classic.js';
import { isClassic } from '../../puzzle/puzzle.js';
import { normalRules } from '../../rules/normal-form.js';
import { canonicalMany } from '../../symmetry/canonical.js';

/** A row's fingerprint is this many words of the SHA-256 of its canonical form, or else of its givens and normal rules. */
export const FINGERPRINT_WORDS = 3;

/** Set in the first word of every fingerprint, so that 0 there says that the row is unreadable. */
const PRESENT = 1;

/** 81 bytes for each row, starting with 0 unless it is a classic puzzle. */
export function canonicalForms(chunk: Chunk): Uint8Array {
  const forms = byRow(chunk, canonicalMany(chunk.puzzles), CELLS);
  for (const variant of chunk.variants) {
    if (isClassic(puzzleOf(variant)))
      forms.set(canonicalMany(Buffer.from(variant.givens)), variant.row * CELLS);
  }
  return forms;
}

function putFingerprint(fingerprints: Uint32Array, row: number, form: string): void {
  const [digest, at] = [hash('sha256', form, 'binary'), row * FINGERPRINT_WORDS];
  for (let byte = 0; byte < 4 * FINGERPRINT_WORDS; byte++) {
    fingerprints[at + (byte >> 2)] |= digest.charCodeAt(byte) << (8 * (byte & 3));
  }
  fingerprints[at] |= PRESENT;
}

/** `forms` are the chunk's canonical forms. */
export function fingerprintsOf({ lines, variants }: Chunk, forms: Uint8Array): Uint32Array {
  const fingerprints = new Uint32Array(lines.length * FINGERPRINT_WORDS);
  // Strings are about three times as quick to hash, and to be given, as buffers.
  const text = asBuffer(forms).toString('latin1');
  for (let row = 0, start = 0; start < forms.length; row++, start += CELLS) {
    if (forms[start] !== 0) putFingerprint(fingerprints, row, text.slice(start, start + CELLS));
  }
  let last: { frame: PuzzleKind; rules: string } | undefined;
  for (const variant of variants) {
    const { row, frame, givens } = variant;
    if (forms[row * CELLS] !== 0) continue;
    if (last?.frame !== frame) last = { frame, rules: hash('sha256', normalRules(puzzleOf(variant))) };
    putFingerprint(fingerprints, row, `${givens} ${last.rules}`);
  }
  return fingerprints;
}

/** All that is needed of a file that another is audited against. */
export function fingerprintRows(chunk: Chunk): { lines: Float64Array; fingerprints: Uint32Array } {
  return { lines: chunk.lines.slice(), fingerprints: fingerprintsOf(chunk, canonicalForms(chunk)) };
}
