import { type Fault, OTHER_SIDES, otherSize } from '../grid/parse-cells.js';
import { groupsOf } from '../grid/parse-line.js';
import { unsupportedVariant } from './variants.js';

const SIDE_BY_SIDE: Fault = {
  code: 'row_length',
  message: 'these rows hold several grids side by side; put one below the other',
};

/** How many cells a line would have as a row of some other grid, or 0 if it would not be one. */
function widthOf(text: string): number {
  if (text.length > 400) return 0;
  const groups = /^[\w+.*-]?(?:,[\w+.*-]{0,2}){3,}$/.test(text) ? text.split(',') : groupsOf(text);
  const cells =
    groups.length > 3 && groups.every((group) => group.length <= 2) ? groups : [...groups.join('')];
  const all = cells.join('');
  if (cells.length === 9) return /^[A-Za-z.]+$/.test(all) && !/\w \w{4}|\w{4} \w/.test(text) ? 9 : 0;
  if (cells.length < 9) return new RegExp(`^[0-${cells.length}._*x-]+$`).test(all) ? cells.length : 0;
  if (cells.length === 18 || cells.length === 27) return /^[\d._*x-]+$/.test(all) ? cells.length : 0;
  const rowLike = cells === groups || (/^[\dA-Z._*-]+$/.test(all) && /[.0_*-]/.test(all));
  return rowLike && OTHER_SIDES.includes(cells.length) ? cells.length : 0;
}

/** Watches the text that is passed over for grids of other kinds, so that they are refused by name. */
export class OtherGrids {
  private width = 0;
  private count = 0;
  private firstLine = 0;

  /** Gives the grid that this line completes, if any. */
  see(text: string, line: number): { fault: Fault; line: number } | undefined {
    const width = widthOf(text);
    if (width !== this.width || this.count === 0) [this.width, this.count, this.firstLine] = [width, 0, line];
    const abreast = width === 18 || width === 27;
    if (width < 4 || ++this.count < (abreast ? 9 : width)) return undefined;
    this.count = 0;
    if (width === 9)
      throw unsupportedVariant(`letters at line ${this.firstLine}, as for killer cages or jigsaw regions`);
    if (!abreast && !OTHER_SIDES.includes(width)) return undefined;
    return { fault: abreast ? SIDE_BY_SIDE : otherSize(width), line: this.firstLine };
  }

  /** A record has come between, so the lines seen so far are not one grid with the next. */
  reset(): void {
    this.count = 0;
  }
}
