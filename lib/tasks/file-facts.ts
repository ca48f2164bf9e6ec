import type { PuzzleFile } from '../read/open.js';

/** What a summary says of how a file was read. */
export interface FileFacts {
  format: string;
  /** The column or key whose solutions were checked, if it has a name. */
  checkedField?: string;
  /** The first few of any other fields of solutions. */
  uncheckedFields?: string[];
  warnings: string[];
}

/** For a file whose chunks have all been read. */
export function factsOf(file: PuzzleFile): FileFacts {
  const unchecked = file.uncheckedFields();
  return {
    format: file.format,
    checkedField: file.checkedField,
    uncheckedFields: unchecked.length > 0 ? unchecked : undefined,
    warnings: file.warnings().map(({ text }) => text),
  };
}
