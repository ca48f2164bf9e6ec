export type GridErrorCode =
  | 'empty_grid'
  | 'wrong_type'
  | 'bad_cell'
  | 'cell_count'
  | 'row_count'
  | 'row_length'
  | 'ambiguous_rows'
  | 'unsupported_size'
  | 'unsupported_variant'
  | 'bad_rule'
  | 'bad_symbols'
  | 'bad_link'
  | 'candidate_grid';

/** Why some input is not a grid. The code is stable; the message is for people. */
export class GridError extends Error {
  override readonly name = 'GridError';
  readonly code: GridErrorCode;
  /** A cell (`r3c4`) or a row (`row 3`), when the fault has one place. */
  readonly where?: string;

  constructor(code: GridErrorCode, message: string, where?: string) {
    super(message);
    this.code = code;
    if (where !== undefined) this.where = where;
  }
}
