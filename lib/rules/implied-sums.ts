// Whole houses have a known sum. Less the cages that they hold, that leaves a sum of a few cells: those inside
// which no such cage covers (a player's innies), less those outside which one does (the outies).

import type { Cells, Shape } from '../puzzle/shape.js';
import type { Area, Constraint, Equation, Model } from './model.js';

const MAX_LINES = 8;
const MAX_BOXES = 4;
const MAX_TERMS = 10;

/** Cells with a stated sum, or else one cell that no such tile covers. */
interface Tile {
  cells: Cells;
  sum?: number;
  rules: readonly number[];
}

/** Ways to treat the cages that lie partly in an area: one counts if less than this share of its cells is outside. */
const SHARES = [0, 1, 0.5];

function tileOf(constraint: Constraint): Tile | undefined {
  const { rules } = constraint;
  if (constraint.kind === 'sum' && constraint.minus.length === 0)
    return { cells: constraint.plus, sum: constraint.total, rules };
  if (constraint.kind === 'pair' && constraint.total !== undefined)
    return { cells: constraint.cells, sum: constraint.total, rules };
  return undefined;
}

/** Tiles that cover the grid once; or none, if no rule states a sum. */
function tilesOf({ shape, constraints }: Model): Tile[] {
  const tiles: Tile[] = [];
  const covered = new Uint8Array(shape.cells);
  const stated = constraints.flatMap((constraint) => tileOf(constraint) ?? []);
  // A tile as large as a house may say nothing new, so it must not take the place of one that does.
  const isLarge = ({ cells }: Tile): number => Number(cells.length === shape.size);
  for (const tile of stated.sort((a, b) => isLarge(a) - isLarge(b))) {
    if (tile.cells.some((cell) => covered[cell])) continue;
    for (const cell of tile.cells) covered[cell] = 1;
    tiles.push(tile);
  }
  if (tiles.length === 0) return tiles;
  for (let cell = 0; cell < shape.cells; cell++)
    if (!covered[cell]) tiles.push({ cells: [cell], sum: undefined, rules: [] });
  return tiles;
}

/** Every set of up to `most` houses that hangs together, as a bit for each house, and how many it has. */
function areasOf({ size, cells }: Shape, houseBit: Cells, most: number): Map<number, number> {
  const neighbours = new Map<number, number>();
  const join = (a: number, b: number): unknown => neighbours.set(a, (neighbours.get(a) ?? 0) | b);
  for (let cell = 0; cell < cells; cell++) {
    for (let step = 1; step <= size; step += size - 1) {
      if ((step === 1 ? cell % size : cell) < step || houseBit[cell] === houseBit[cell - step]) continue;
      join(houseBit[cell], houseBit[cell - step]);
      join(houseBit[cell - step], houseBit[cell]);
    }
  }
  const areas = new Map([...neighbours.keys()].map((house) => [house, 1]));
  for (const [area, count] of areas) {
    if (count === most) break;
    neighbours.forEach((touched, house) => {
      if (touched & area && !(house & area)) areas.set(area | house, count + 1);
    });
  }
  return areas;
}

/** The tiles that an area's sum leaves open, how many cells each has inside, and what those cells add up to. */
interface Remainder {
  tiles: Tile[];
  insides: number[];
  total: number;
}

/** The tiles over one kind of house: each cell's house as a bit, and the rule that the houses come from. */
interface Tiling {
  tiles: Tile[];
  houseBit: Cells;
  firstUnit: number;
  houseRules: readonly number[];
}

/** A killer has hundreds, so the rules that one rests on are worked out only when they are asked for. */
class ImpliedSum implements Equation {
  readonly kind = 'sum';
  readonly implied = true;
  readonly plus: Cells;
  readonly minus: Cells;
  readonly total: number;

  constructor(
    { plus, minus, total }: Equation,
    private readonly tiling: Tiling,
    private readonly houses: number,
    private readonly share: number,
  ) {
    this.plus = plus;
    this.minus = minus;
    this.total = total;
  }

  get area(): Area {
    return { first: this.tiling.firstUnit, houses: this.houses };
  }

  get rules(): number[] {
    const { tiles, houseBit, houseRules } = this.tiling;
    const used = tiles.filter((tile) => {
      const inside = tile.cells.filter((cell) => houseBit[cell] & this.houses).length;
      return inside === tile.cells.length || counts(tile, inside, this.share);
    });
    return [...houseRules, ...used.flatMap(({ rules }) => rules)].sort((a, b) => a - b);
  }
}

/** The sums that one kind of house implies. */
function sumsOfHouses(
  shape: Shape,
  tiles: Tile[],
  [houses, firstUnit]: [readonly Cells[], number],
  most: number,
  isWanted: (equation: Equation) => boolean,
  houseRules: readonly number[] = [],
): ImpliedSum[] {
  const houseBit = new Array<number>(shape.cells).fill(0);
  for (let house = 0; house < shape.size; house++) {
    for (const cell of houses[house]) houseBit[cell] = 1 << house;
  }
  const touched = tiles.map(({ cells }) => cells.reduce((set, cell) => set | houseBit[cell], 0));
  const tiling = { tiles, houseBit, firstUnit, houseRules };
  const equations: ImpliedSum[] = [];

  areasOf(shape, houseBit, most).forEach((count, area) => {
    const open: Remainder = { tiles: [], insides: [], total: (count * shape.size * (shape.size + 1)) / 2 };
    for (let index = 0; index < tiles.length; index++) {
      if (!(touched[index] & area)) continue;
      const { cells, sum } = tiles[index];
      if (sum !== undefined && !(touched[index] & ~area)) {
        open.total -= sum;
        continue;
      }
      let inside = 0;
      for (const cell of cells) if (houseBit[cell] & area) inside++;
      open.insides.push(inside);
      if (open.tiles.push(tiles[index]) > MAX_TERMS) return;
    }
    for (const share of SHARES) {
      const terms = termsOf(open, share);
      if (terms === 0 || terms > MAX_TERMS) continue;
      const equation = equationOf(open, share, houseBit, area);
      if (isWanted(equation)) equations.push(new ImpliedSum(equation, tiling, area, share));
    }
  });
  return equations;
}

function counts({ cells, sum }: Tile, inside: number, share: number): boolean {
  return sum !== undefined && cells.length - inside < share * cells.length;
}

function termsOf({ tiles, insides }: Remainder, share: number): number {
  let terms = 0;
  for (let index = 0; index < tiles.length; index++) {
    const inside = insides[index];
    terms += counts(tiles[index], inside, share) ? tiles[index].cells.length - inside : inside;
  }
  return terms;
}

function equationOf(
  { tiles, insides, total }: Remainder,
  share: number,
  houseBit: Cells,
  area: number,
): Equation {
  const plus: number[] = [];
  const minus: number[] = [];
  for (let index = 0; index < tiles.length; index++) {
    const { cells, sum = 0 } = tiles[index];
    const counted = counts(tiles[index], insides[index], share);
    if (counted) total -= sum;
    for (const cell of cells) if (!(houseBit[cell] & area) === counted) (counted ? minus : plus).push(cell);
  }
  return plus.length > 0 ? { plus, minus, total } : { plus: minus, minus: plus, total: -total };
}

/** The same for a sum and its negation. Should two others share one, a sum is left out, which changes no answer. */
function hashOf({ plus, minus }: Equation): number {
  let hash = 0;
  for (const cell of plus) hash += scattered(cell);
  for (const cell of minus) hash -= scattered(cell);
  return Math.abs(hash);
}

function scattered(cell: number): number {
  const mixed = Math.imul(cell + 1, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 6;
}

export function impliedSums(model: Model): (Constraint & Equation & { area: Area })[] {
  const { shape, houses } = model;
  const tiles = tilesOf(model);
  if (tiles.length === 0) return [];
  const seen = new Set<number>();
  const isNew = (equation: Equation): boolean => seen.size < seen.add(hashOf(equation)).size;
  const isHouse = ({ plus, minus, total }: Equation): boolean =>
    minus.length === 0 && plus.length === shape.size && 2 * total === shape.size * (shape.size + 1);
  const isWanted = (equation: Equation): boolean => !isHouse(equation) && isNew(equation);
  return [
    ...sumsOfHouses(shape, tiles, [houses.rows, 0], MAX_LINES, isWanted),
    ...sumsOfHouses(shape, tiles, [houses.columns, shape.size], MAX_LINES, isWanted),
    ...sumsOfHouses(shape, tiles, [houses.boxes, 2 * shape.size], MAX_BOXES, isWanted, houses.boxRules),
  ];
}
