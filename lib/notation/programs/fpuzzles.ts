import { gridText, USUAL_SYMBOLS } from '../../puzzle/grid.js';
import { GridError } from '../../puzzle/grid-error.js';
import { regionOfEachCell } from '../../puzzle/layout.js';
import { isSize, nameOfCell, type Shape, shapeOf } from '../../puzzle/shape.js';
import { shown } from '../../rules/parameters.js';
import { MAX_RULES, type WrittenRule } from '../../rules/written.js';
import type { Doubt } from '../doubts/doubt.js';
import { doubtsInRuleset, doubtsInText } from '../doubts/in-text.js';
import type { Entry } from '../entry.js';
import { faultOf, otherSize, unsupported } from '../fault.js';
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

const DRAWINGS = ['line', 'text', 'circle', 'rectangle', 'cage'];
const OTHER_KEYS = [
  ...['size', 'grid', 'nonconsecutive', 'negative', 'title', 'author', 'ruleset', 'solution'],
  ...['disabledlogic', 'truecandidatesoptions', 'highlightConflicts', 'successMessage'],
  // Fog hides cells from the player, and constrains no digit.
  ...['fogofwar', 'foglight'],
];
const CELL_KEYS = [
  ...['value', 'given', 'region', 'c', 'cArray', 'highlight', 'highlightArray'],
  ...['centerPencilMarks', 'cornerPencilMarks', 'candidates'],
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

function refuseUnknown(holder: Document, known: readonly string[], where: string): [] {
  const key = Object.keys(holder).find((name) => !known.includes(name) && isSet(holder[name]));
  if (key !== undefined)
    unsupported(`this f-puzzles puzzle has ${shown(key)}${where}, which is not among the supported rules`);
  return [];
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

/** Each part gives some rules or throws, so that one that cannot be stated leaves the others. `rules` are those so far. */
function* partsOf(
  document: Document,
  cells: Document[],
  shape: Shape,
  rules: WrittenRule[],
): Generator<() => WrittenRule[]> {
  yield () =>
    refuseUnknown(
      document,
      [...OTHER_KEYS, ...DRAWINGS, ...Object.keys(MARKS), ...Object.keys(SWITCHES)],
      '',
    );
  yield () => cells.flatMap((cell, at) => refuseUnknown(cell, CELL_KEYS, ` at ${nameOfCell(shape, at)}`));
  yield () => jigsawOf(cells, shape);
  const both = document['diagonal+'] && document['diagonal-'];
  if (both) yield () => [{ type: 'diagonal' }];
  for (const key of Object.keys(SWITCHES).slice(both ? 2 : 0)) {
    if (key === 'disjointgroups' && document[key] && rules[0]?.type === 'jigsaw')
      yield () =>
        unsupported(
          'this f-puzzles puzzle has disjoint groups on irregular regions, which no supported rule can state',
        );
    else if (document[key]) yield () => [SWITCHES[key]];
  }
  for (const [key, convert] of Object.entries(MARKS)) {
    const marks = marksOf(document, key);
    for (const mark of marks) yield () => convert(mark, shape, marks);
  }
  yield () => negativeRules(document, shape, rules);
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

function doubtsOf(document: Document, rules: WrittenRule[]): Doubt[] {
  const textOf = (value: unknown): string => (typeof value === 'string' ? value.slice(0, 5000) : '');
  const notes = marksOf(document, 'cage').map(({ value }) => /^rules:(.*)/is.exec(textOf(value))?.[1] ?? '');
  const drawings = drawingsOf(document).join(', ');
  return [
    ...doubtsInText(textOf(document.title), 'the title'),
    ...doubtsInRuleset([textOf(document.ruleset), ...notes].join(' '), rules),
    ...(drawings
      ? [
          {
            kind: 'other',
            cause: `the puzzle has drawings (${drawings}) whose rule may be only in its prose`,
          } as const,
        ]
      : []),
  ];
}

/** Throws a `GridError` if the grid cannot be read. A rule that cannot be stated is a doubt that leaves no verdict. */
export function importFPuzzles(document: unknown): Entry {
  if (!isRecord(document) || typeof document.size !== 'number')
    throw new GridError('bad_link', 'the link holds no f-puzzles puzzle');
  const cells = cellsOf(document);
  const shape = shapeOf(document.size);
  const grid = gridText(Uint8Array.from(cells, (cell, at) => givenOf(cell, nameOfCell(shape, at), shape)));
  const { solution } = document;
  const isStored =
    Array.isArray(solution) && solution.length === shape.cells && solution.every(Number.isInteger);
  const stored = isStored ? gridText(Uint8Array.from(solution)) : undefined;
  const rules: WrittenRule[] = [];
  const doubts: Doubt[] = [];
  for (const part of partsOf(document, cells, shape, rules)) {
    try {
      for (const rule of part()) rules.push(rule);
    } catch (error) {
      const { code, message } = faultOf(error);
      if (doubts.length === 0) doubts.push({ kind: 'stated', code, cause: message });
    }
    if (rules.length > MAX_RULES) break;
  }
  if (doubts.length === 0) doubts.push(...doubtsOf(document, rules));
  return { grid, symbols: USUAL_SYMBOLS.slice(0, shape.size), rules, doubts, stored };
}
