// The law of leftovers. Some rows hold each digit as often as do as many regions. So the cells of the rows outside
// those regions hold the same digits as the cells of the regions outside those rows.

import type { Cells } from '../puzzle/shape.js';
import type { Area, Equation, Model } from './model.js';

/** More cells than this on a side leave out no digit until the puzzle is nearly solved. */
const MOST_ON_A_SIDE = 6;

/** `plus` are in the area's lines, and `minus` in its regions. */
export interface Leftovers extends Equation {
  area: Area;
  rules: readonly number[];
}

export function leftoversOf({ shape: { size }, houses }: Model): Leftovers[] {
  const { boxes, boxOf, boxRules: rules } = houses;
  const found = new Map<string, Leftovers>();
  const add = (lines: readonly Cells[], firstUnit: number): void => {
    const cells = lines.flat();
    const inside = boxes.map(() => 0);
    for (const cell of cells) inside[boxOf[cell]]++;
    const regions = [...boxes.keys()].sort((a, b) => inside[b] - inside[a]).slice(0, lines.length);
    const plus = cells.filter((cell) => !regions.includes(boxOf[cell]));
    if (plus.length === 0 || plus.length > MOST_ON_A_SIDE) return;
    const minus = regions.flatMap((region) => boxes[region].filter((cell) => !cells.includes(cell)));
    const key = String([...plus, ...minus].sort());
    const area = {
      first: firstUnit - (firstUnit % size),
      houses: ((1 << lines.length) - 1) << (firstUnit % size),
    };
    if (!found.has(key)) found.set(key, { plus, minus, total: 0, area, rules });
  };
  // Fewer lines come first, so that each is told in its simplest way.
  for (let count = 1; rules.length > 0 && count < size; count++) {
    for (let first = 0; first + count <= size; first++) {
      add(houses.rows.slice(first, first + count), first);
      add(houses.columns.slice(first, first + count), size + first);
    }
  }
  return [...found.values()];
}
