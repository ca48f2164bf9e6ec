/** A box's height and width. */
export type Box = readonly [height: number, width: number];

/** Indices into a grid. Their order matters on a line: an arrow's circle and a thermometer's bulb come first. */
export type Cells = readonly number[];

/** A size and its box, with all that follows from them. Cells, rows, columns and boxes count from 0. */
export interface Shape {
  /** The cells in a row, which is also the highest digit. */
  readonly size: number;
  readonly box: Box;
  readonly cells: number;
  /** The cells of each unit, in reading order: `size` rows, then as many columns, then as many boxes. */
  readonly units: readonly (readonly number[])[];
  /** For each cell, the other cells that share a unit with it. */
  readonly peers: readonly (readonly number[])[];
}

export const SMALLEST = 4;
export const LARGEST = 25;

export function isSize(size: number): boolean {
  return Number.isInteger(size) && size >= SMALLEST && size <= LARGEST;
}

const shapes = new Map<string, Shape>();

/** The squarest box that is no taller than wide. A prime size has only `[1, size]`, whose boxes are its rows. */
export function defaultBox(size: number): Box {
  let height = Math.floor(Math.sqrt(size));
  while (size % height !== 0) height--;
  return [height, size / height];
}

/** Each shape is worked out once, so equal shapes are the same object. The box must hold `size` cells. */
export function shapeOf(size: number, box: Box = defaultBox(size)): Shape {
  const key = box.join('x');
  const shape = shapes.get(key) ?? buildShape(size, box);
  shapes.set(key, shape);
  return shape;
}

/** The row, column and box of a cell, as indices into a shape's `units`. */
export function unitsOfCell(
  { size, box }: Pick<Shape, 'size' | 'box'>,
  cell: number,
): [number, number, number] {
  const [height, width] = box;
  const [row, column] = [Math.floor(cell / size), cell % size];
  return [row, size + column, 2 * size + row - (row % height) + Math.floor(column / width)];
}

function buildShape(size: number, [height, width]: Box): Shape {
  const box = [height, width] as const;
  const cells = size * size;
  const unitsByCell = Array.from({ length: cells }, (_, cell) => unitsOfCell({ size, box }, cell));
  const units = Array.from({ length: 3 * size }, (): number[] => []);
  for (const [cell, own] of unitsByCell.entries()) for (const unit of own) units[unit].push(cell);
  const peers = unitsByCell.map((own, cell) =>
    [...new Set(own.flatMap((unit) => units[unit]))].filter((peer) => peer !== cell),
  );
  return { size, box, cells, units, peers };
}

/** 9×9, in boxes of 3×3. */
export const CLASSIC: Shape = shapeOf(9);

/** `r1c1` and so on: people count from 1. */
export function nameOfCell({ size }: Pick<Shape, 'size'>, cell: number): string {
  return `r${Math.floor(cell / size) + 1}c${(cell % size) + 1}`;
}

/** `row 1`, `column 5` or `box 9`. */
export function nameOfUnit({ size }: Shape, unit: number): string {
  return `${['row', 'column', 'box'][Math.floor(unit / size)]} ${(unit % size) + 1}`;
}

/** `a 6x6 grid` or `an 8x8 grid`. */
export function nameOfSize(size: number): string {
  return `${[8, 11, 18].includes(size) ? 'an' : 'a'} ${size}x${size} grid`;
}
