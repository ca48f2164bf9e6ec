import { type PuzzleOptions, statedBy } from '../notation/options.js';
import { GridError } from '../puzzle/grid-error.js';
import { checkRuleNames } from '../rules/parse.js';
import { FormatError } from './format-error.js';

/** The names that a summary gives as `format`. */
export const FORMATS = ['lines', 'grids', 'table', 'json', 'jsonl', 'yaml', 'xml', 'parquet'] as const;

export type Format = (typeof FORMATS)[number];

/** What a user may settle about a file. `rules: 'classic'` reads every record as classic, whatever rules it carries. */
export interface ReadOptions extends PuzzleOptions {
  /** The reader, in place of the one that the content suggests. */
  format?: Format;
  /** That of text which has no byte-order mark and is not UTF-8, by its name on the web, such as `latin1`. */
  encoding?: string;
  /** The column or key that holds the puzzle. */
  puzzleField?: string;
  /** The column or key to check. It is also kept among the user's columns. */
  checkField?: string;
  /** Names what wants the puzzles, if that knows only classic 9×9. Any other puzzle is then unreadable. */
  classicOnly?: string;
  /** Set by a caller that writes none of the file's text, which may then be in any encoding. */
  puzzlesOnly?: boolean;
}

export function invalidOption(message: string): FormatError {
  return new FormatError('invalid_option', message);
}

/** Options come from flags and object metadata, which may hold any text. */
export function checkOptions({ format, puzzleField, checkField, ...stated }: ReadOptions): void {
  if (format !== undefined && !FORMATS.includes(format))
    throw invalidOption(`--format is one of ${FORMATS.join(', ')}, not ${JSON.stringify(format)}`);
  try {
    checkRuleNames(statedBy(stated).rules);
  } catch (error) {
    throw error instanceof GridError ? invalidOption(error.message) : error;
  }
  if (puzzleField !== undefined && puzzleField === checkField)
    throw invalidOption('--puzzle-field and --check-field name the same field');
}
