import { isUtf8 } from 'node:buffer';
import { getEncoding } from 'encoding-sniffer/sniffer';
import { asBuffer } from '../../chunk/views.js';
import { MAX_RECORD_BYTES, recordTooLarge } from '../limits.js';
import { REPLACED, UNDECODED } from '../undecoded.js';
import type { Bytes } from './source.js';

type Decoder = InstanceType<typeof TextDecoder>;

/** How the encodings that have `REPLACED` spell it, read as Latin-1. Spelt out, it is the user's own text. */
const SPELLINGS: Record<string, string> = {
  'utf-8': '\xef\xbf\xbd',
  'utf-16le': '\xfd\xff',
  'utf-16be': '\xff\xfd',
};

/**
 * The decoder for text that begins with these bytes: UTF-8, unless a byte-order mark, the user or a declaration says otherwise.
 * Statistical detectors do not suit files that are nearly all digits: chardet takes Latin-1 for Shift JIS there, and
 * jschardet takes it for Thai and adds 80 ms to a start.
 */
export function decoderFor(head: Uint8Array, encoding?: string): Decoder {
  return new TextDecoder(
    getEncoding(head, { defaultEncoding: 'utf-8', transportLayerEncodingLabel: encoding }),
  );
}

/** Pieces that end with an ASCII byte, or with the file. So none cuts a character of UTF-8, or a spelling, in two. */
async function* recut(bytes: Bytes): Bytes {
  let rest: Uint8Array = new Uint8Array();
  for await (const next of bytes) {
    if (rest.length > MAX_RECORD_BYTES) throw recordTooLarge('a line');
    const piece = rest.length > 0 ? Buffer.concat([rest, next]) : next;
    const end = piece.findLastIndex((byte) => byte < 128) + 1;
    rest = piece.subarray(end);
    if (end > 0) yield rest.length > 0 ? piece.subarray(0, end) : piece;
  }
  if (rest.length > 0) yield rest;
}

/** The decoder is stopped after each spelling, so any `REPLACED` but a part's last is one that it made itself. */
function decode(piece: Buffer, decoder: Decoder): string {
  const spelling = SPELLINGS[decoder.encoding];
  let text = '';
  for (let start = 0, end = 0; start < piece.length; start = end) {
    const found = spelling ? piece.indexOf(spelling, start, 'latin1') : -1;
    end = found < 0 ? piece.length : found + spelling.length;
    const part = decoder.decode(piece.subarray(start, end), { stream: true });
    text += part.replace(found < 0 ? /\ufffd/g : /\ufffd(?!$)/g, UNDECODED);
  }
  return text;
}

/**
 * Text as sound UTF-8, without its byte-order mark, and with `UNDECODED` for bytes that are no character.
 * A piece that is that already is passed on: decoding it takes a hundred times as long as checking it.
 */
export async function* asUtf8(bytes: Bytes, decoder: Decoder): Bytes {
  let started = false;
  for await (const piece of recut(bytes)) {
    const isSound = decoder.encoding === 'utf-8' && (started || piece[0] < 128) && isUtf8(piece);
    started = true;
    yield isSound ? piece : Buffer.from(decode(asBuffer(piece), decoder));
  }
  yield Buffer.from(decoder.decode().replaceAll(REPLACED, UNDECODED));
}
