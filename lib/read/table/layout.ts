import { commonest } from '../../notation/commonest.js';
import type { GridOrDamage } from '../../notation/reading.js';
import { isSize } from '../../notation/sizes/cells.js';
import { isOtherGrid } from '../../notation/sizes/recognize.js';
import { type Content, contentOf, gridAmongWords, isClassicGrid, isGrid, isWhole } from '../fields/field.js';
import { namesOnlyPuzzle, namesRuleList, namesSolution, puzzleNameRank } from '../fields/names.js';
import { type Holder, RoleChooser, type Roles } from '../fields/roles.js';
import { MAX_COLUMNS } from '../limits.js';
import type { ReadOptions } from '../options.js';
import { puzzleOfResults } from '../results.js';
import { findNamedCells } from './named-cells.js';
import { cellSpans, gridAt, isWide, orderOf, type Row, type Span } from './spans.js';

export interface TableLayout {
  /** How many rows hold a grid where this layout expects one. */
  support: number;
  /** How many of those are readable. A wrong delimiter finds things like grids, but no grids. */
  readable: number;
  /** How many rows stand above the data: titles, empty rows and the header. */
  preamble: number;
  header?: string[];
  /** How many fields most rows have. */
  width: number;
  /** The fields of a row, in order, as far as the header and the first rows show them. */
  spans: (Span & Holder)[];
  roles: Roles;
}

/** Finds the grid in a field: as all of it, or among its words too. */
type Search = (row: Row, span: Span, name?: string) => GridOrDamage | undefined;

const amongWords: Search = (row, span, name = 'puzzle') =>
  gridAt(row, span) ?? gridAmongWords({ name, value: row[span.start] });

function gridColumn(row: Row, search: Search): number {
  const grids = row.map((_, start) => search(row, { start, width: 1 }));
  const classic = grids.findIndex(isClassicGrid);
  return classic >= 0 && isOtherGrid(grids.find(Boolean)) ? classic : grids.findIndex(Boolean);
}

/** A column holds grids if a fair share of the rows have one there. Otherwise empty fields do not count. */
function columnContent(rows: Row[], span: Span, name: string, search: Search): Content {
  const mayBeOther = namesOnlyPuzzle(name) || namesSolution(name);
  const contents = rows.map((row) => {
    const grid = namesRuleList(name) ? undefined : search(row, span, name);
    // Beside a 9×9 grid, a square of another size is some list or code of the user's.
    const isStray =
      isOtherGrid(grid) &&
      !mayBeOther &&
      (isWide(row) ? !span.size : row.some((_, start) => isClassicGrid(gridAt(row, { start, width: 1 }))));
    return contentOf({ name, value: row[span.start], grid: isStray ? undefined : grid });
  });
  const grids = contents.filter(isGrid);
  if (grids.length * 4 >= rows.length) return commonest(grids) ?? 'nothing';
  const others = contents.filter((content) => content !== 'nothing' && !isGrid(content));
  return commonest(others) ?? 'nothing';
}

/** Gives each name once, and one to a column that has none. */
export function columnName(header: Row | undefined, column: number, taken: Set<string>): string {
  const name = header?.[column] || `column_${column + 1}`;
  const prefixed = [name, `input_${name}`, `input_input_${name}`].find((other) => !taken.has(other));
  const unique = prefixed ?? `${name}_${column + 1}`;
  taken.add(unique);
  return unique;
}

/** Cuts a row's columns into fields, and sees what each holds in the sample. */
function spansOf(
  data: Row[],
  header: Row | undefined,
  width: number,
  first: number,
  search: Search,
  named?: Span[],
): (Span & Holder)[] {
  const wide = data.filter(isWide);
  const ofCells = named ?? (wide.length * 2 > data.length ? cellSpans(wide, header) : []);
  const taken = new Set<string>();
  const spans: (Span & Holder)[] = [];
  for (let start = first; start < Math.min(Math.max(width, header?.length ?? 0), MAX_COLUMNS); ) {
    const cells = ofCells.find((other) => other.start === start);
    const span = cells ? { ...cells, order: orderOf(cells, header) } : { start, width: 1 };
    const name = columnName(header, cells?.order?.[0] ?? start, taken);
    spans.push({ ...span, name, content: columnContent(data, span, name, search) });
    start += span.width;
  }
  return spans;
}

/** Among the rows above the first grid, tells the header from titles and from damaged records. */
function findHeader(above: Row[], first: Row, column: number): number {
  const filled = (row: Row): number => row.filter((field) => field.trim() !== '').length;
  const numbers = (row: Row): string[] => row.filter((field) => /^\s*[\d.]+\s*$/.test(field));
  const numbered = (row: Row): boolean =>
    numbers(row).length > 1 &&
    numbers(row).every((field, index, all) => Number(field) === Number(all[0]) + index);
  const fits = (row: Row): boolean =>
    row.length > 1 &&
    filled(row) > 0 &&
    (numbers(row).length === 0 || numbered(row) || puzzleNameRank(row[column] ?? '') > 0);

  const named = (row: Row): boolean =>
    row.some((field) => /^\W*\w+\W*$/.test(field) && puzzleNameRank(field) > 0);
  const full = (row: Row): boolean => filled(row) >= Math.max(filled(first) - 1, 2) && row[column] !== '';
  const tests = [
    (row: Row) => named(row) && full(row),
    full,
    (row: Row) => named(row) && row.length > column,
  ];
  for (const test of tests) {
    const index = above.findLastIndex((row) => fits(row) && test(row));
    if (index >= 0) return index;
  }
  return -1;
}

function isRowOfCells(row: Row): boolean {
  return isSize(row.length) && row.some(Boolean) && row.every((field) => field.length <= 2);
}

function layoutBy(
  search: Search,
  rows: string[][],
  delimiter: string,
  options: ReadOptions,
): TableLayout | undefined {
  const asked = options.puzzleField ?? options.checkField;
  const isTable = options.format === 'table' || asked !== undefined;
  const holdsGrid = (row: Row): boolean =>
    isWide(row) || ((row.length > 1 || isTable) && gridColumn(row, search) >= 0);
  const found = findNamedCells(rows);
  const hasClassic = (row: Row): boolean =>
    isClassicGrid(search(row, { start: gridColumn(row, search), width: 1 }));
  const named = found && !rows.slice(found.headerIndex + 1).some(hasClassic) ? found : undefined;
  const data = named
    ? rows.slice(named.headerIndex + 1).filter((row) => gridAt(row, named.spans[0]))
    : rows.filter(holdsGrid);
  if (data.length === 0) return undefined;
  const firstData = rows.indexOf(data[0]);
  const above = rows.slice(0, firstData);
  const askedIndex = above.findLastIndex((row) => row.some((field) => field.trim() === asked));
  const headerIndex =
    named?.headerIndex ??
    (askedIndex >= 0 ? askedIndex : findHeader(above, data[0], gridColumn(data[0], search)));
  const header = headerIndex < 0 ? undefined : rows[headerIndex].map((name) => name.trim());
  // In a sheet of drawn grids, two stray quotes may make one field of a grid's rows.
  if (!header && !isTable && rows.filter(isRowOfCells).length > 4 * data.length) return undefined;
  const width = commonest(data.map((row) => row.length)) ?? 0;
  // A Markdown table begins each line with its delimiter.
  const spans = spansOf(
    data,
    header,
    width,
    delimiter === '|' && header?.[0] === '' ? 1 : 0,
    search,
    named?.spans,
  );
  if (!spans.some(({ content }) => isGrid(content))) return undefined;
  // A line of many puzzles is a list, and not a row.
  const alone = data.every((row) => row.filter((field) => field.trim() !== '').length === 1);
  const open = spans.filter(({ content }) => content === 'open');
  if (!header && !isTable && (open.length > 1 || alone)) return undefined;
  const chosen = new RoleChooser(options).choose(spans) as Roles;
  // No row can have lost its puzzle where the table has no column for one: its complete grids are what it offers.
  const first = spans.findIndex(({ content }) => isGrid(content));
  const roles =
    chosen.puzzle >= 0
      ? chosen
      : (new RoleChooser({ ...options, puzzleField: spans[first].name }).choose(spans) as Roles);
  const firstFull = rows.findIndex((row) => row.length === width && row.every((field) => field !== ''));
  return {
    support: data.length,
    readable: data.filter((row) => isWhole(search(row, spans[roles.puzzle]))).length,
    preamble: header ? headerIndex + 1 : Math.min(firstData, firstFull >>> 0),
    header,
    width,
    spans,
    roles,
  };
}

/** Our own results are a table even where no row shows a grid. */
function layoutOfResults([header = [], ...rows]: string[][], options: ReadOptions): TableLayout | undefined {
  if (options.puzzleField !== undefined || puzzleOfResults(header.map((name) => ({ name }))) < 0)
    return undefined;
  const width = header.length;
  const spans = spansOf(rows, header, width, 0, gridAt, []);
  const roles = new RoleChooser(options).choose(spans);
  return roles && { support: rows.length, readable: rows.length, preamble: 1, header, width, spans, roles };
}

/** Works out from a file's first rows whether they are a table of puzzles, and where it keeps them. */
export function findLayout(
  rows: string[][],
  delimiter: string,
  options: ReadOptions,
): TableLayout | undefined {
  const layout = layoutOfResults(rows, options) ?? layoutBy(gridAt, rows, delimiter, options);
  // Without a header that says so, lines with a grid among words are plain text.
  const named = (name: string): boolean => name === options.puzzleField || namesOnlyPuzzle(name.trim());
  if (layout || !rows.some((row) => row.some((field) => field.length < 40 && named(field)))) return layout;
  const worded = layoutBy(amongWords, rows, delimiter, options);
  return worded && named(worded.spans[worded.roles.puzzle].name) ? worded : undefined;
}
