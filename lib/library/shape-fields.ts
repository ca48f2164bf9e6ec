import { namesRules } from '../notation/doubts/in-fields.js';
import { gridText } from '../puzzle/grid.js';
import { GridError } from '../puzzle/grid-error.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import { CLASSIC } from '../puzzle/shape.js';

/** A puzzle as far as other fields may speak of it. */
export type ShapeAndSymbols = Pick<Puzzle, 'shape' | 'symbols'>;

/** The fields that describe a shape, each with its true values. Their parts have commas between them. */
const SHAPE_FIELDS: [name: RegExp, truths: (grid: ShapeAndSymbols) => unknown[]][] = [
  [
    /^(?:(?:grid|board|puzzle)[_-]?)?(?:size|dimensions?)$/i,
    ({ shape: { size, cells } }) => [size, cells, [size, size]],
  ],
  [/^(?:box|block)[_-]?(?:height|rows)$/i, ({ shape }) => [shape.box[0]]],
  [/^(?:box|block)[_-]?(?:width|cols|columns)$/i, ({ shape }) => [shape.box[1]]],
  [
    /^(?:box|block)(?:[_-]?(?:size|shape))?$/i,
    ({ shape: { box } }) => (box[0] === box[1] ? [box, box[0]] : [box]),
  ],
  [
    /^(?:symbols|alphabet)$/i,
    ({ shape, symbols }) => {
      const text = gridText(
        Uint8Array.from(shape.units[0], (cell) => cell + 1),
        symbols,
      );
      return [text, [...text]];
    },
  ],
];

export function describesShape(name: string): boolean {
  return SHAPE_FIELDS.some(([pattern]) => pattern.test(name));
}

function says(value: unknown, truths: unknown[]): boolean {
  const parts = typeof value === 'object' ? Object.values(value ?? {}) : [value];
  if (parts.some((part) => typeof part === 'object')) return false;
  return truths.map(String).includes(parts.join().replace(/ ?[x×,] ?/gi, ','));
}

/** Why a field's shape cannot be had, by the options that the caller takes. */
function misfit({ shape: { size, box } }: ShapeAndSymbols, known: readonly string[]): string {
  if (known.includes('size')) return 'is not read; "size" and "box" set the shape, in the usual symbols';
  return known.includes('rules')
    ? `does not fit a ${size}x${size} grid with boxes of ${box.join('x')}; the grid sets the size, and "box" and "symbols" the rest`
    : 'asks for another shape; only 9×9 with boxes of 3×3 and the digits 1 to 9 is supported here';
}

/** Whether the field is about shape or rules, and so is no option. Throws if it asks for another shape. */
function isStatement(name: string, value: unknown, grid: ShapeAndSymbols, known: readonly string[]): boolean {
  const where = name.slice(0, 40);
  const truths = SHAPE_FIELDS.find(([pattern]) => pattern.test(name))?.[1](grid);
  if (truths) {
    if (says(value, truths)) return true;
    throw new GridError('unsupported_size', `"${where}" ${misfit(grid, known)}`, where);
  }
  return namesRules(name);
}

/**
 * Gives the fields without those that speak of shape or rules, and throws a `GridError` for a shape that would
 * otherwise be ignored. `known` ones are not looked into.
 */
export function withoutStatements(
  fields: Record<string, unknown>,
  known: readonly string[] = [],
  grid: ShapeAndSymbols = { shape: CLASSIC },
): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(fields).filter(
      ([name, value]) =>
        known.includes(name) ||
        value === undefined ||
        value === null ||
        !isStatement(name, value, grid, known),
    ),
  );
}
