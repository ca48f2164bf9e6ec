import { commonest } from '../../notation/commonest.js';
import { sizeOf } from '../../notation/square.js';
import { isSize } from '../../puzzle/shape.js';
import {
  type Content,
  contentOf,
  entryAmongWords,
  type Field,
  fieldWith,
  isGrid,
  isNineByNine,
  isWhole,
  withOneSize,
} from '../fields/field.js';
import { namesOnlyPuzzle, puzzleNameRank } from '../fields/names.js';
import { type Holder, RoleChooser, type Roles } from '../fields/roles.js';
import { MAX_COLUMNS } from '../limits.js';
import type { ReadOptions } from '../options.js';
import { puzzleOfResults } from '../results.js';
import { entryAt, findNumberedCells, isWide, type Span, type TableRow, valueAt, wideSpans } from './spans.js';

/** One field of every row. */
export interface Column {
  name: string;
  span: Span;
}

export interface TableLayout {
  /** How many rows hold a grid where this layout expects one. */
  support: number;
  /** How many of those are readable. A wrong delimiter finds things like grids, but no grids. */
  readable: number;
  /** The size of most of them. */
  size?: number;
  /** How many rows stand above the data: titles, empty rows and the header. */
  preamble: number;
  header?: string[];
  /** How many fields most rows have. */
  width: number;
  /** As far as the header and the first rows show them. */
  columns: Column[];
  roles: Roles;
}

/** A row's field with its grid: as all of it, or among its words too. */
type Search = (row: TableRow, column: Column) => Field;

const alone: Search = (row, { name, span }) => fieldWith(name, valueAt(row, span), entryAt(row, span));

const amongWords: Search = (row, column) => {
  const field = alone(row, column);
  return { ...field, entry: field.entry ?? entryAmongWords(field) };
};

/** The first field of a row that holds a grid. */
function gridColumn(row: TableRow, search: Search): number {
  const fields = row.map((_, column) => search(row, { name: 'puzzle', span: [column] }));
  const first = fields.findIndex(({ entry }) => entry);
  return isWhole(fields[first]?.entry) && fields.some(isNineByNine) ? fields.findIndex(isNineByNine) : first;
}

/** A column holds grids if a fair share of the rows have one there. Otherwise empty fields do not count. */
function columnContent(contents: Content[]): Content {
  const grids = contents.filter(isGrid);
  const others = contents.filter((content) => content !== 'nothing' && !isGrid(content));
  return commonest(grids.length * 4 >= contents.length ? grids : others) ?? 'nothing';
}

/** Gives each name once, and one to a column that has none. */
export function columnName(header: TableRow | undefined, column: number, taken: Set<string>): string {
  const name = header?.[column] || `column_${column + 1}`;
  const prefixed = [name, `input_${name}`, `input_input_${name}`].find((other) => !taken.has(other));
  const unique = prefixed ?? `${name}_${column + 1}`;
  taken.add(unique);
  return unique;
}

function columnsOf(header: TableRow | undefined, first: number, width: number, ofCells: Span[]): Column[] {
  const taken = new Set<string>();
  const inSpans = new Set(ofCells.flat());
  const columns: Column[] = [];
  for (let at = first; at < Math.max(width, header?.length ?? 0) && columns.length < MAX_COLUMNS; at++) {
    const span = inSpans.has(at) ? ofCells.find(([cell]) => cell === at) : [at];
    if (span) columns.push({ name: columnName(header, at, taken), span });
  }
  return columns;
}

/** Among the rows above the first grid, tells the header from titles and from damaged records. */
function findHeader(above: TableRow[], first: TableRow, column: number): number {
  const filled = (row: TableRow): number => row.filter((field) => field.trim() !== '').length;
  const fits = (row: TableRow): boolean => {
    const numbers = row.filter((field) => /^\s*[\d.]+\s*$/.test(field)).map(Number);
    const counts = numbers.length !== 1 && numbers.every((number, index) => number === numbers[0] + index);
    return row.length > 1 && filled(row) > 0 && (counts || puzzleNameRank(row[column] ?? '') > 0);
  };
  const named = (row: TableRow): boolean =>
    row.some((field) => /^\W*\w+\W*$/.test(field) && puzzleNameRank(field) > 0);
  const full = (row: TableRow): boolean =>
    filled(row) >= Math.max(filled(first) - 1, 2) && row[column] !== '';
  const tests = [
    (row: TableRow) => named(row) && full(row),
    full,
    (row: TableRow) => named(row) && row.length > column,
  ];
  return (
    tests.map((test) => above.findLastIndex((row) => fits(row) && test(row))).find((index) => index >= 0) ??
    -1
  );
}

/** The rows that hold puzzles, the header above them, and any columns of cells. */
function findData(
  rows: TableRow[],
  search: Search,
  options: ReadOptions,
): { data: TableRow[]; headerIndex: number; spans?: Span[] } {
  // Our own results are a table even where no row shows a grid.
  if (options.puzzleField === undefined && puzzleOfResults((rows[0] ?? []).map((name) => ({ name }))) >= 0)
    return { data: rows.slice(1), headerIndex: 0, spans: [] };
  const numbered = findNumberedCells(rows);
  const below = rows.slice((numbered?.headerIndex ?? 0) + 1);
  const hasClassic = (row: TableRow): boolean =>
    isNineByNine(search(row, { name: 'puzzle', span: [gridColumn(row, search)] }));
  if (numbered && (numbered.spans[0].length === 81 || !below.some(hasClassic)))
    return { ...numbered, data: below.filter((row) => entryAt(row, numbered.spans[0])) };
  const asked = options.puzzleField ?? options.checkField;
  const isTable = options.format === 'table' || asked !== undefined;
  const data = rows.filter(
    (row) => isWide(row) || ((row.length > 1 || isTable) && gridColumn(row, search) >= 0),
  );
  if (data.length === 0) return { data, headerIndex: -1 };
  const above = rows.slice(0, rows.indexOf(data[0]));
  const askedIndex = above.findLastIndex((row) => row.some((field) => field.trim() === asked));
  return {
    data,
    headerIndex: askedIndex >= 0 ? askedIndex : findHeader(above, data[0], gridColumn(data[0], search)),
  };
}

function isRowOfCells(row: TableRow): boolean {
  return isSize(row.length) && row.some(Boolean) && row.every((field) => field.length <= 2);
}

function layoutBy(
  search: Search,
  rows: TableRow[],
  options: ReadOptions,
  isMarkdown: boolean,
): TableLayout | undefined {
  const { data, headerIndex, spans } = findData(rows, search, options);
  if (data.length === 0) return undefined;
  const header = rows[headerIndex]?.map((name) => name.trim());
  const width = commonest(data.map((row) => row.length)) ?? 0;
  const wide = spans ? [] : data.filter(isWide);
  const ofCells = spans ?? (wide.length * 2 > data.length ? wideSpans(wide, header) : []);
  // A Markdown table begins each line with its delimiter.
  const columns = columnsOf(header, isMarkdown && header?.[0] === '' ? 1 : 0, width, ofCells);
  const sample = data.map((row) => withOneSize(columns.map((column) => search(row, column))));
  const holders = columns.map(
    ({ name }, place): Holder => ({
      name,
      content: columnContent(sample.map((fields) => contentOf(fields[place]))),
    }),
  );
  if (!header && options.format !== 'table' && (options.puzzleField ?? options.checkField) === undefined) {
    // A line of many puzzles is a list. In a sheet of drawn grids, two stray quotes may make one field of a grid's rows.
    const isList = holders.filter(({ content }) => content === 'open').length > 1;
    const areAlone = data.every((row) => row.filter((field) => field.trim() !== '').length === 1);
    if (isList || areAlone || rows.filter(isRowOfCells).length > 4 * data.length) return undefined;
  }
  const first = holders.find(({ content }) => isGrid(content));
  const chosen = first || spans?.length === 0 ? new RoleChooser(options).choose(holders) : undefined;
  // A table without a column of puzzles has its complete grids solved, where a record of JSON would be unreadable.
  const roles =
    chosen?.puzzle === -1
      ? new RoleChooser({ ...options, puzzleField: first?.name }).choose(holders)
      : chosen;
  if (!roles) return undefined;
  const firstFull = rows.findIndex((row) => row.length === width && row.every((field) => field !== ''));
  const grids = sample
    .map((fields) => fields[roles.puzzle]?.entry?.grid)
    .filter((grid) => typeof grid === 'string');
  return {
    support: data.length,
    readable: grids.length,
    size: commonest(grids.map(sizeOf)),
    preamble: header ? headerIndex + 1 : Math.min(rows.indexOf(data[0]), firstFull >>> 0),
    header,
    width,
    columns,
    roles,
  };
}

/** Works out from a file's first rows whether they are a table of puzzles, and where it keeps them. */
export function findLayout(
  rows: TableRow[],
  options: ReadOptions,
  isMarkdown = false,
): TableLayout | undefined {
  const layout = layoutBy(alone, rows, options, isMarkdown);
  // Without a header that says so, lines with a grid among words are plain text.
  const named = (name: string): boolean => name === options.puzzleField || namesOnlyPuzzle(name.trim());
  if (layout || !rows.some((row) => row.some((field) => field.length < 40 && named(field)))) return layout;
  const worded = layoutBy(amongWords, rows, options, isMarkdown);
  return worded && named(worded.columns[worded.roles.puzzle].name) ? worded : undefined;
}
