// What a row of results says of its puzzle beside the givens, so that it can be read again.

import type { AddedColumns, Chunk } from '../chunk/chunk.js';
import { TextBuffer } from '../chunk/texts.js';
import type { PuzzleKind } from '../chunk/variant.js';
import { USUAL_SYMBOLS } from '../puzzle/grid.js';
import { CLASSIC, shapeOf } from '../puzzle/shape.js';
import { writeRules } from '../rules/write.js';
import type { Column } from '../write/columns.js';

export type Restatement = Record<'symbols' | 'rules' | 'box', string>;

function restatementOf({ box, rules, symbols }: PuzzleKind): Restatement {
  const shape = shapeOf(box[0] * box[1], box);
  return {
    symbols: symbols ?? USUAL_SYMBOLS.slice(0, shape.size),
    rules: JSON.stringify(writeRules(rules, shape)),
    box: box.join('x'),
  };
}

const OF_CLASSIC = restatementOf({ box: CLASSIC.box, rules: [] });

/** By row. An unreadable one has none. */
export function restatements({ lines, unreadable, variants }: Chunk): (Restatement | undefined)[] {
  const all = new Array<Restatement | undefined>(lines.length).fill(OF_CLASSIC);
  for (const { row } of unreadable) all[row] = undefined;
  for (const [index, { row, frame }] of variants.entries()) {
    const before = variants[index - 1];
    all[row] = frame === before?.frame ? all[before.row] : restatementOf(frame);
  }
  return all;
}

export function addedNames({ symbols, rules }: AddedColumns): (keyof Restatement)[] {
  return [...(symbols ? (['symbols'] as const) : []), ...(rules ? (['rules', 'box'] as const) : [])];
}

/** The columns that end the results, for all of a chunk's rows or for those listed. */
export function addedColumns(chunk: Chunk, added: AddedColumns, rows?: number[]): Column[] {
  const names = addedNames(added);
  if (names.length === 0) return [];
  const all = restatements(chunk);
  const wanted = rows?.map((row) => all[row]) ?? all;
  return names.map((name) => {
    const text = new TextBuffer();
    const ends = Uint32Array.from(wanted, (restatement) => {
      text.write(restatement?.[name] ?? '');
      return text.length;
    });
    return {
      name,
      type: 'text',
      texts: { bytes: text.written(), ends },
      first: 0,
      stride: 1,
      required: false,
    };
  });
}

/** By row, the JSON that ends the `detail` of a puzzle that came too late for those columns. */
export function lateRestatements(chunk: Chunk): Map<number, string> {
  const all = chunk.restated.length > 0 ? restatements(chunk) : [];
  return new Map(
    chunk.restated.map(({ row }) => {
      const { symbols, rules, box } = all[row] as Restatement;
      return [row, `{"symbols":"${symbols}","rules":${rules},"box":"${box}"}`];
    }),
  );
}
