import { FormatError } from './format-error.js';

export const MAX_RECORD_BYTES = 2 ** 20;
export const MAX_DEPTH = 64;
export const MAX_COLUMNS = 1000;
/** What a Parquet file's pages in hand, one or two of each column, may take when they are decoded. */
export const MAX_PAGE_BYTES = 2 ** 29;

/** After unpacking: the whole file, and a Parquet file's pages in hand. A workbook's texts may take half of that. */
export interface SizeLimits {
  maxBytes: number;
  maxPageBytes: number;
}

export function sizeText(bytes: number): string {
  const power = [3, 2, 1].find((candidate) => bytes % 1024 ** candidate === 0) ?? 0;
  return `${bytes / 1024 ** power} ${['bytes', 'KiB', 'MiB', 'GiB'][power]}`;
}

/** Whether a file of this format is spared the format's limit if its rows are plain. */
export const hasPlainRows = (format: string): boolean => format === 'lines' || format === 'table';

export function fileTooLarge(maxBytes: number, format?: string): FormatError {
  const rows = format && hasPlainRows(format) ? ' with rows that are not plain' : '';
  const scope = format ? ` for the format "${format}"${rows}` : '';
  const message = `the file, unpacked, is over the limit of ${sizeText(maxBytes)}${scope}; split it into smaller files`;
  return new FormatError('file_too_large', message);
}

export function recordTooLarge(place: string): FormatError {
  const message = `${place} is over the limit of ${sizeText(MAX_RECORD_BYTES)} for one record`;
  return new FormatError('record_too_large', message);
}

export function nestedTooDeeply(): FormatError {
  return new FormatError('nested_too_deeply', `the document is nested past the limit of ${MAX_DEPTH} levels`);
}
