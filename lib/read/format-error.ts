export type FormatErrorCode =
  | 'invalid_option'
  | 'empty_file'
  | 'no_puzzles'
  | 'unsupported_file'
  | 'unsupported_size'
  | 'unsupported_variant'
  | 'candidate_grid'
  | 'damaged_file'
  | 'wrong_encoding'
  | 'file_too_large'
  | 'record_too_large'
  | 'nested_too_deeply';

/** Why a whole file is refused. The code is stable; the message is for people. */
export class FormatError extends Error {
  override readonly name = 'FormatError';
  readonly code: FormatErrorCode;

  constructor(code: FormatErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
