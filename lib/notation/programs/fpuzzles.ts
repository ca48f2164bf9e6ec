import { GridError } from '../../puzzle/grid-error.js';
import { regionOfEachCell } from '../../puzzle/layout.js';
import { nameOfCell, type Shape, shapeOf } from '../../puzzle/shape.js';
import { shown } from '../../rules/parameters.js';
import { MAX_RULES, type WrittenRule } from '../../rules/written.js';
import { otherSize } from '../assemble.js';
import { extraRuleIn } from '../rule-words.js';
import { isSize } from '../sizes/cells.js';
import {
  type Document,
  linesOf,
  listOf,
  MARKS,
  marksOf,
  negativeRules,
  SWITCHES,
  TWINNED,
} from './fpuzzles-rules.js';
import { type Imported, unsupported } from './imported.js';

const DRAWINGS = ['line', 'text', 'circle', 'rectangle', 'cage'];
const OTHER_KEYS = [
  ...['size', 'grid', 'nonconsecutive', 'negative', 'title', 'author', 'ruleset', 'solution'],
  ...['disabledlogic', 'truecandidatesoptions', 'highlightConflicts', 'successMessage'],
];
const CELL_KEYS = [
  ...['value', 'given', 'region', 'c', 'cArray', 'highlight', 'highlightArray'],
  ...['centerPencilMarks', 'cornerPencilMarks', 'candidates'],
];
/** Rules that are neither drawn nor listed when a setter states them in prose alone. */
const IN_PROSE: [words: RegExp, types: RegExp][] = [
  [/knight/i, /anti-knight/],
  [/\bking|anti.?king/i, /anti-king/],
  [/non.?consecutive/i, /non-consecutive|all-dots|whisper/],
  [/disjoint/i, /disjoint/],
];

function isRecord(value: unknown): value is Document {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Other programs also keep a `size` and a `grid` of objects, but they write something into a blank cell. */
export function isFPuzzles(value: unknown): value is Document {
  if (!isRecord(value) || typeof value.size !== 'number' || !Array.isArray(value.grid)) return false;
  const cells = value.grid.flat();
  if (cells.length === 0 || !cells.every(isRecord)) return false;
  const isOwn = (key: string): boolean => CELL_KEYS.includes(key) || key === 'givenPencilMarks';
  const blanksAreBare = cells.every(
    (cell) => !('value' in cell) || (typeof cell.value === 'number' && cell.value > 0),
  );
  const showsGivens = cells.some(({ given }) => given) || cells.every((cell) => !('value' in cell));
  const isCell = (cell: Document): boolean => Object.keys(cell).every(isOwn);
  return (
    ['ruleset', ...Object.keys(MARKS)].some((key) => key in value) ||
    (blanksAreBare && showsGivens && cells.every(isCell))
  );
}

function isSet(value: unknown): boolean {
  return Array.isArray(value) ? value.length > 0 : Boolean(value);
}

function refuseUnknown(holder: Document, known: readonly string[], where: string): void {
  const key = Object.keys(holder).find((name) => !known.includes(name) && isSet(holder[name]));
  if (key !== undefined)
    unsupported(`this f-puzzles puzzle has ${shown(key)}${where}, which is not among the supported rules`);
}

function cellsOf({ size, grid }: Document): Document[] {
  if (!isSize(Number(size))) throw new GridError('unsupported_size', otherSize(Number(size)).message);
  const rows = listOf(grid).map((row) => listOf(row));
  if (rows.length !== size || rows.some((row) => row.length !== size || !row.every(isRecord)))
    throw new GridError(
      'row_count',
      `the "grid" of this f-puzzles puzzle is not ${size} rows of ${size} cells`,
    );
  return rows.flat() as Document[];
}

/** A `value` without `given` is a player's. */
function givenOf({ value, given }: Document, where: string, { size }: Shape): number {
  if (!given || value === undefined) return 0;
  const digit = typeof value === 'object' ? Number.NaN : Number(value);
  if (Number.isInteger(digit) && digit >= 1 && digit <= size) return digit;
  throw new GridError('bad_cell', `${shown(value)} at ${where} is not a digit from 1 to ${size}`, where);
}

/** A cell names its region only where that is not its box. The regions of a prime size start as its rows. */
function jigsawOf(cells: Document[], shape: Shape): WrittenRule[] {
  const boxes = regionOfEachCell({ shape, rules: [] });
  if (cells.some(({ region }) => region === null))
    unsupported('this f-puzzles puzzle has cells in no region');
  const regions = cells.map(({ region }, cell) =>
    region === undefined ? boxes[cell] : Number(shown(region)),
  );
  if (!shape.box.includes(1) && regions.every((region, cell) => region === boxes[cell])) return [];
  return [{ type: 'jigsaw', regions: regions.map((region) => region + 1).join(' ') }];
}

function rulesOf(document: Document, cells: Document[], shape: Shape): WrittenRule[] {
  const rules = jigsawOf(cells, shape);
  if (rules.length > 0 && document.disjointgroups)
    unsupported(
      'this f-puzzles puzzle has disjoint groups on irregular regions, which no supported rule can state',
    );
  const switches = Object.keys(SWITCHES).filter((key) => document[key]);
  const both = document['diagonal+'] && document['diagonal-'];
  if (both) rules.push({ type: 'diagonal' });
  rules.push(...switches.slice(both ? 2 : 0).map((key) => SWITCHES[key]));
  for (const [key, convert] of Object.entries(MARKS)) {
    const marks = marksOf(document, key);
    for (const mark of marks) {
      if (rules.push(...convert(mark, shape, marks)) > MAX_RULES)
        throw new GridError('bad_rule', `this f-puzzles puzzle has more than ${MAX_RULES} rules`);
    }
  }
  return [...rules, ...negativeRules(document, shape, rules)];
}

/** The kinds of drawing that stand for no rule in the data. A cage without cells holds a note for SudokuPad. */
function drawingsOf(document: Document): string[] {
  const twins = new Set(TWINNED.flatMap((key) => marksOf(document, key).flatMap(linesOf)).map(String));
  return DRAWINGS.filter((key) =>
    marksOf(document, key).some((mark) =>
      key === 'line' ? linesOf(mark).some((cells) => !twins.has(String(cells))) : isSet(mark.cells),
    ),
  );
}

function warningsOf(document: Document, rules: WrittenRule[]): string[] | undefined {
  const drawings = drawingsOf(document);
  const remedy = 'a rule that is only in the prose of "ruleset" was not applied';
  if (drawings.length > 0) return [`The f-puzzles puzzle has drawings (${drawings.join(', ')}); ${remedy}.`];
  const prose = typeof document.ruleset === 'string' ? document.ruleset.slice(0, 5000) : '';
  const unlisted = IN_PROSE.find(
    ([words, types]) => words.test(prose) && !rules.some(({ type }) => types.test(type)),
  );
  const words = rules.length === 0 ? extraRuleIn(prose) : unlisted?.[0].exec(prose)?.[0];
  return words
    ? [`The f-puzzles puzzle speaks of ${shown(words)}, and lists no such rule; ${remedy}.`]
    : undefined;
}

/** Throws a `GridError` for whatever cannot be stated. With `classic`, only the givens are read. */
export function importFPuzzles(document: unknown, classic: boolean): Imported {
  if (!isRecord(document) || typeof document.size !== 'number')
    throw new GridError('bad_link', 'the link holds no f-puzzles puzzle');
  const cells = cellsOf(document);
  const shape = shapeOf(document.size);
  const givens = Uint8Array.from(cells, (cell, at) => givenOf(cell, nameOfCell(shape, at), shape));
  if (classic) return { givens, rules: [] };
  refuseUnknown(document, [...OTHER_KEYS, ...DRAWINGS, ...Object.keys(MARKS), ...Object.keys(SWITCHES)], '');
  for (const [at, cell] of cells.entries()) refuseUnknown(cell, CELL_KEYS, ` at ${nameOfCell(shape, at)}`);
  const rules = rulesOf(document, cells, shape);
  return { givens, rules, warnings: warningsOf(document, rules) };
}
