// Our own results, read again. Their rows must give the puzzles and the verdicts that they were written with.

import { RESTATED } from '../chunk/chunk.js';
import { parsedJson } from '../notation/parsed-json.js';
import type { Damage } from '../notation/reading.js';
import { isSize } from '../notation/sizes/cells.js';
import { CLASSIC, defaultBox } from '../puzzle/shape.js';
import { type Field, textOf } from './fields/field.js';
import { framePartOf } from './fields/names.js';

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
export function earlierRefusal(fields: readonly Field[], puzzle?: Field): Damage | undefined {
  if (puzzle?.name !== 'puzzle' || textNamed(fields, 'status') !== REFUSED) return undefined;
  const cause = textNamed(fields, 'detail');
  const message = cause.startsWith(STILL_REFUSED) ? cause : `${STILL_REFUSED}${cause && `: ${cause}`}`;
  return { fault: { code: 'cell_count', message }, text: textOf(puzzle.value) };
}

/**
 * Results end with `rules` and `box` where the user's columns say too little, or something else. Of the columns
 * before those two, only the last that gives symbols still counts.
 */
export function withoutOverruled(fields: readonly Field[]): readonly Field[] {
  const rules = fields.findLastIndex(({ name }) => name === 'rules');
  if (rules < 0 || fields[rules + 1]?.name !== 'box' || !fields[rules + 1].value) return fields;
  const symbols = fields.slice(0, rules).findLast(({ name }) => framePartOf(name) === 'symbols');
  return [...(symbols ? [symbols] : []), ...fields.slice(rules)];
}

/** The fields of a row of results that may say more of its puzzle. */
export function fieldsThatCount(row: readonly Field[], puzzle: Field): readonly Field[] {
  const detail = textNamed(row, 'detail');
  const at = detail.lastIndexOf(`${RESTATED}{`);
  // What is cut short is no JSON, and so becomes rules that cannot be read.
  const json = detail.slice(at + RESTATED.length);
  if (at >= 0)
    return Object.entries(parsedJson(json) ?? { rules: json }).map(([name, value]) => ({ name, value }));
  const others = withoutOverruled(row.filter((field) => field !== puzzle && field.name !== 'solution'));
  // Its length is the grid's size, where in another file 64 cells may be a damaged 9×9.
  const size = Math.sqrt(typeof puzzle.value === 'string' ? puzzle.value.length : 0);
  if (size === CLASSIC.size || !isSize(size) || !/^[a-z\d.]+$/i.test(puzzle.value as string)) return others;
  return [{ name: 'box', value: defaultBox(size) }, ...others];
}
