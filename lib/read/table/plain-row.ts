import { type PlainRows, packRows, ROLE, type RowPattern, rowPattern } from '../../chunk/plain-rows.js';
import { startOf, textAt } from '../../chunk/texts.js';
import { shortestDoubtful } from '../../notation/doubts/in-fields.js';
import { termOf } from '../fields/names.js';
import { NO_TERMS, withField } from '../fields/terms.js';
import { REFUSED } from '../results.js';
import type { TableLayout } from './layout.js';

const [X, CASE_BIT] = [120, 32];

function shortestWatched(name: string): number {
  return termOf(name)
    ? 1
    : Math.min(shortestDoubtful(name), name === 'status' ? REFUSED.length : Number.POSITIVE_INFINITY);
}

/** A table's usual row, which is taken straight from its bytes: no quotes, nothing to escape, and no rules. */
export class PlainRow {
  readonly carriedCount: number;
  /** Absent where a grid takes a field for each cell. */
  private readonly pattern?: RowPattern;
  /** Those of the carried fields that could hold rules or mark a refused row, and from what length. */
  private readonly watched: { field: number; name: string; shortest: number }[];
  /** Rows past one with rules are packed for nothing, so a run is at most twice as long as the last. */
  private longestRun = 1;

  constructor(
    delimiter: string,
    { width, columns, roles }: Pick<TableLayout, 'width' | 'columns' | 'roles'>,
    carried: number[],
  ) {
    const inRow = carried.filter((column) => column < width);
    const roleOf = (column: number): number => {
      if (column === roles.puzzle) return ROLE.puzzle;
      if (column !== roles.checked) return ROLE.carried;
      return carried.includes(column) ? ROLE.solution | ROLE.carried : ROLE.solution;
    };
    const isNarrow = columns.every(({ span }, place) => span[0] === place && span.length === 1);
    if (isNarrow && Math.max(roles.puzzle, roles.checked) < width && width <= columns.length)
      this.pattern = rowPattern(
        Array.from({ length: width }, (_, column) => roleOf(column)),
        delimiter,
      );
    this.carriedCount = inRow.length;
    this.watched = inRow
      .map((place, field) => ({
        field,
        name: columns[place].name,
        shortest: shortestWatched(columns[place].name),
      }))
      .filter(({ shortest }) => Number.isFinite(shortest));
  }

  /** Up to `most` rows from `start` on, or nothing if the first is not plain. */
  pack(bytes: DataView, start: number, most: number): PlainRows | undefined {
    const { pattern } = this;
    if (!pattern) return undefined;
    const rows = packRows(bytes, start, pattern, Math.min(most, this.longestRun));
    if (!rows) return undefined;
    const count = this.countWithoutRules(rows);
    this.longestRun = count < rows.count ? 1 : Math.max(this.longestRun, 2 * count);
    return count < rows.count ? packRows(bytes, start, pattern, count) : rows;
  }

  private countWithoutRules({ count, carried }: PlainRows): number {
    for (const { field, name, shortest } of this.watched) {
      for (let row = 0, index = field; row < count; row++, index += this.carriedCount) {
        const start = startOf(carried, index);
        if (carried.ends[index] - start < shortest && (carried.bytes[start] | CASE_BIT) !== X) continue;
        const text = textAt(carried, index);
        if (text === REFUSED || withField(NO_TERMS, name, text) !== NO_TERMS) count = row;
      }
    }
    return count;
  }
}
