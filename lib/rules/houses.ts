// Where the rules that name no cells apply. The plain checkers work this out for themselves.

import type { Cells, Shape } from '../puzzle/shape.js';
import type { Houses } from './model.js';
import type { RuledShape } from './row.js';

export function regionsOf({ size }: Shape, map: Cells): Cells[] {
  const regions = Array.from({ length: size }, (): number[] => []);
  for (let cell = 0; cell < map.length; cell++) regions[map[cell]].push(cell);
  return regions;
}

export function housesOf({ shape, rules }: RuledShape): Houses {
  const { size, units } = shape;
  const jigsaw = rules.find((rule) => rule.type === 'jigsaw');
  const boxes = jigsaw ? regionsOf(shape, jigsaw.regions) : units.slice(2 * size);
  const boxOf = new Array<number>(shape.cells).fill(0);
  for (let box = 0; box < size; box++) for (const cell of boxes[box]) boxOf[cell] = box;
  const boxRules = jigsaw ? [rules.indexOf(jigsaw)] : [];
  return { rows: units.slice(0, size), columns: units.slice(size, 2 * size), boxes, boxOf, boxRules };
}

/** Each cell with the one that lies `down` rows and `across` columns on, where there is one. */
export function cellsApart({ size }: Shape, down: number, across: number): Cells[] {
  const pairs: Cells[] = [];
  for (let row = 0; row + down < size; row++) {
    for (let column = Math.max(0, -across); column < size - Math.max(0, across); column++) {
      pairs.push([row * size + column, (row + down) * size + column + across]);
    }
  }
  return pairs;
}

/** The pairs of cells that share an edge. */
export function neighbours(shape: Shape): Cells[] {
  return [...cellsApart(shape, 0, 1), ...cellsApart(shape, 1, 0)];
}
