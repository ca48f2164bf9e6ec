import { isPlainGrid } from '../chunk/cell-bytes.js';
import { isComplete } from '../notation/square.js';
import { COMMENT } from '../notation/text/margins.js';
import { CELLS } from '../puzzle/classic.js';
import { isSize, SMALLEST } from '../puzzle/shape.js';

export function isUnfinishedGrid(text: string): boolean {
  return text.length === CELLS && isPlainGrid(text) && !isComplete(text) && /[2-9]/.test(text);
}

/** Whether the characters are as many as some grid's cells, and not a word, a hash or a ruled line. */
function isGridLike(cells: string): boolean {
  const size = Math.sqrt(cells.length);
  if (!isSize(size) || !/[1-9a-z]/i.test(cells)) return false;
  // Up to 9×9, a grid is written in digits or in letters.
  if (size <= 9 && /[1-9]/.test(cells) && /[a-w]/i.test(cells)) return false;
  return cells.replace(/[a-wyz]/gi, '').length * 4 >= cells.length;
}

/** Counts the text, among what is passed over, that may be a puzzle of another size. A title or a count is none. */
export class MissedGrids {
  count = 0;
  /** The last line that held nothing but cells, and how many like it stood right above. */
  private row = { line: 0, cells: 0, above: 0 };

  /** `lines` is how many lines the text was joined from. */
  add(text: string, line: number, lines: number): void {
    if (COMMENT.test(text)) return;
    const cells = text.replace(/[\s|,;+[\]"']/g, '');
    const isRow = cells.length >= SMALLEST && /^[\dA-Z._*?x-]+$/.test(cells) && /[\d.]/.test(cells);
    const { row } = this;
    const above = line === row.line + 1 && cells.length === row.cells ? row.above + 1 : 0;
    if (isRow) this.row = { line, cells: cells.length, above };
    const isDrawn = isRow && (above === 1 || lines >= SMALLEST || isGridLike(cells));
    if (isDrawn || text.split(/[^\w.*?-]/).some(isGridLike)) this.count++;
  }
}
