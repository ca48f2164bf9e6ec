import { isUtf8 } from 'node:buffer';
import type { DecodedArray, ParquetParsers, SchemaElement } from 'hyparquet';
import { DEFAULT_PARSERS } from 'hyparquet/src/convert.js';
import { asBuffer } from '../../chunk/views.js';
import { MAX_RECORD_BYTES, recordTooLarge } from '../limits.js';
import { REPLACED } from '../undecoded.js';

// A Parquet value becomes what JSON would hold, with every digit that it has.

function timestamp(count: bigint, digits: number): string {
  const perSecond = 10n ** BigInt(digits);
  const rest = ((count % perSecond) + perSecond) % perSecond;
  const seconds = new Date(Number((count - rest) / perSecond) * 1000).toJSON();
  const fraction = `.${String(rest).padStart(digits, '0')}`.replace(/\.?0*$/, '');
  return seconds ? seconds.slice(0, -5) + fraction : String(count);
}

const TIME_DIGITS = { MILLIS: 3, MICROS: 6, NANOS: 9 };

/** How many decimals of a second the column has, if it holds times of day. */
function timeDigits({ logical_type: logical, converted_type: converted }: SchemaElement): number | undefined {
  if (logical?.type === 'TIME') return TIME_DIGITS[logical.unit];
  return converted === 'TIME_MILLIS' ? 3 : converted === 'TIME_MICROS' ? 6 : undefined;
}

function text(bytes: Uint8Array): string {
  if (bytes.length > MAX_RECORD_BYTES) throw recordTooLarge('a value');
  const decoded = asBuffer(bytes).toString();
  if (decoded.includes(REPLACED) && !isUtf8(bytes)) throw new Error('a text is not UTF-8');
  return decoded;
}

export const PARSERS: ParquetParsers = {
  ...DEFAULT_PARSERS,
  timestampFromMilliseconds: (count) => timestamp(count, 3),
  timestampFromMicroseconds: (count) => timestamp(count, 6),
  timestampFromNanoseconds: (count) => timestamp(count, 9),
  dateFromDays: (days) => new Date(days * 86_400_000).toJSON()?.slice(0, -14) ?? days,
  stringFromBytes: text,
  jsonFromBytes: text,
};

/** The element by which to decode a column. The library would round a decimal, and refuses the other two. */
export function undecorated(element: SchemaElement): SchemaElement {
  const raw = ['DECIMAL', 'INTERVAL', 'BSON'].includes(element.converted_type ?? '');
  return raw ? { ...element, converted_type: undefined, logical_type: undefined } : element;
}

function decimal(value: unknown, scale: number): number | string {
  const bytes = value instanceof Uint8Array && asBuffer(value);
  const whole = bytes
    ? BigInt.asIntN(8 * bytes.length, BigInt(`0x0${bytes.toString('hex')}`))
    : BigInt(value as number | bigint);
  if (scale === 0) return integer(whole);
  const digits = String(whole < 0n ? -whole : whole).padStart(scale + 1, '0');
  return `${whole < 0n ? '-' : ''}${digits.slice(0, -scale)}.${digits.slice(-scale)}`;
}

function integer(value: bigint): number | string {
  const number = Number(value);
  return Number.isSafeInteger(number) ? number : String(value);
}

/** NaN is how pandas says "missing". A huge number may have been a grid, which its text will show. */
function double(value: number): number | string | null {
  if (Number.isNaN(value)) return null;
  return Math.abs(value) < 1e21 ? value : String(value);
}

/** 0.1 in 32 bits is not 0.10000000149. */
function float(value: number): number | string | null {
  if (Number.isInteger(value) && Math.abs(value) < 2 ** 24) return value;
  for (let digits = 6; digits < 9; digits++) {
    const short = Number(value.toPrecision(digits));
    if (Math.fround(short) === value) return double(short);
  }
  return double(Number(value.toPrecision(9)));
}

/** Finishes a page's values. `onBinary` hears of bytes that are no text, such as an image's, which are left out. */
export function plainValues(data: DecodedArray, element: SchemaElement, onBinary: () => void): DecodedArray {
  const { type, converted_type: converted, scale = 0 } = element;
  const digits = timeDigits(element);
  if (converted === 'UTF8' || (type === 'INT32' && converted !== 'DECIMAL' && !digits)) return data;
  const plain = (value: unknown): unknown => {
    if (value === null || typeof value === 'string') return value;
    if (converted === 'DECIMAL') return decimal(value, scale);
    if (digits) return timestamp(BigInt(value as number | bigint), digits).replace(/^.*T/, '');
    if (typeof value === 'bigint') return integer(value);
    if (typeof value === 'number') return type === 'DOUBLE' ? double(value) : float(value);
    if (!(value instanceof Uint8Array)) return value;
    if (converted !== 'INTERVAL' && isUtf8(value)) return text(value);
    onBinary();
    return null;
  };
  const values = new Array(data.length);
  for (let index = 0; index < values.length; index++) values[index] = plain(data[index]);
  return values;
}
