// Our own results, read again. Their rows must give the puzzles and the verdicts that they were written with.

import { RESTATED } from '../chunk/chunk.js';
import type { Entry } from '../notation/entry.js';
import { parsedJson } from '../notation/parsed-json.js';
import { CLASSIC, isSize } from '../puzzle/shape.js';
import { type Field, textOf } from './fields/field.js';
import { termOf } from './fields/names.js';
import { NO_TERMS, type Terms, withField } from './fields/terms.js';

/** The status of a row whose record was no puzzle. */
export const REFUSED = 'unreadable';
const STILL_REFUSED = 'an earlier run could not read this record (once it is mended, clear its status)';

/** Where `puzzle` is among the columns of results, as a task, `shuffle` or `explain` begins them; or -1. */
export function puzzleOfResults(fields: readonly { name: string }[]): number {
  const line = fields.findIndex(({ name }) => name === 'line');
  if (line < 0) return -1;
  const [second, third] = [fields[line + 1]?.name, fields[line + 2]?.name];
  if (second === 'puzzle' && (third === 'status' || third === 'solution')) return line + 1;
  return second === 'status' && third === 'puzzle' ? line + 2 : -1;
}

function textNamed(fields: readonly Field[], wanted: string): string {
  return textOf(fields.find(({ name }) => name === wanted)?.value);
}

/** A refused row shows how its record began. That may be a whole grid, but it was not the whole puzzle. */
export function earlierRefusal(fields: readonly Field[], puzzle?: Field): Entry | undefined {
  if (puzzle?.name !== 'puzzle' || textNamed(fields, 'status') !== REFUSED) return undefined;
  const cause = textNamed(fields, 'detail');
  const message = cause.startsWith(STILL_REFUSED) ? cause : `${STILL_REFUSED}${cause && `: ${cause}`}`;
  return { grid: { code: 'cell_count', message, text: textOf(puzzle.value) } };
}

/**
 * Results end with `rules` and `box` where the user's columns say too little, or something else. Of the columns
 * before those two, only the last that gives symbols still counts.
 */
function withoutOverruled(fields: readonly Field[]): readonly Field[] {
  const rules = fields.findLastIndex(({ name }) => name === 'rules');
  if (rules < 0 || fields[rules + 1]?.name !== 'box' || !fields[rules + 1].value) return fields;
  const symbols = fields.slice(0, rules).findLast(({ name }) => termOf(name) === 'symbols');
  return [...(symbols ? [symbols] : []), ...fields.slice(rules)];
}

/** What the columns of a row of results say of its puzzle, over the terms that it has without them. */
export function termsOfColumns(fields: readonly Field[], start = NO_TERMS): Terms {
  return withoutOverruled(fields).reduce((terms, { name, value }) => withField(terms, name, value), start);
}

export function termsOfResults(row: readonly Field[], puzzle: Field): Terms {
  const detail = textNamed(row, 'detail');
  const at = detail.lastIndexOf(`${RESTATED}{`);
  // What is cut short is no JSON, and so becomes rules that cannot be read.
  const json = detail.slice(at + RESTATED.length);
  if (at >= 0)
    return termsOfColumns(
      Object.entries(parsedJson(json) ?? { rules: json }).map(([name, value]) => ({ name, value })),
    );
  // Its length is the grid's size, where in another file 64 cells may be a damaged 9×9.
  const size = Math.sqrt(
    typeof puzzle.value === 'string' && /^[a-z\d.]+$/i.test(puzzle.value) ? puzzle.value.length : 0,
  );
  const start = size !== CLASSIC.size && isSize(size) ? { ...NO_TERMS, size } : NO_TERMS;
  return termsOfColumns(
    row.filter((field) => field !== puzzle && field.name !== 'solution'),
    start,
  );
}
