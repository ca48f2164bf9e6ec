import type { Grid } from '../../puzzle/grid.js';
import type { Rule } from '../../puzzle/rule.js';
import type { Shape } from '../../puzzle/shape.js';
import { type Random, shuffled } from '../../symmetry/random.js';
import { partnerOf, type Symmetry } from '../symmetry.js';
import { neighboursOf } from './neighbours.js';

type Cage = readonly number[];

/** Cages are small at first, which leaves the fewest single cells. Then a few merge, for a newspaper's mix. */
const FIRST_SIZES = [2, 2, 3];
const CELLS_PER_MERGE = 13;
const LARGEST = 6;

export interface CageSetting {
  shape: Shape;
  solution: Grid;
  symmetry: Symmetry;
  /** Cells that the user's own cages and their twins hold. */
  taken: ReadonlySet<number>;
  acceptable(cages: Rule[]): boolean;
}

export function cageOver(cells: Cage, solution: Grid): Rule {
  return { type: 'cage', cells, sum: cells.reduce((sum, cell) => sum + solution[cell], 0) };
}

/** The cages that make the user's own symmetric. Nothing if one of them would overlap a cage of the user's. */
export function twinsOf(rules: readonly Rule[], symmetry: Symmetry, size: number): Cage[] | undefined {
  const sorted = (cells: Cage): Cage => cells.toSorted((a, b) => a - b);
  const own = rules.flatMap((rule) => (rule.type === 'cage' ? [sorted(rule.cells)] : []));
  const [known, taken] = [new Set(own.map(String)), new Set(own.flat())];
  const twins = own
    .map((cells) => sorted(cells.map((cell) => partnerOf(symmetry, size, cell))))
    .filter((cells) => !known.has(String(cells)));
  return twins.flat().some((cell) => taken.has(cell)) ? undefined : twins;
}

/** Cages over a solution. They start as single cells, which give it away, and are joined while it stays the only one. */
class Killer {
  private cageOf: Cage[];
  private readonly neighbours: number[][];
  /** Joins that were not acceptable, and so never will be. */
  private readonly refused = new Set<string>();

  constructor(
    private readonly setting: CageSetting,
    private readonly random: Random,
  ) {
    const { shape, taken } = setting;
    this.cageOf = Array.from({ length: shape.cells }, (_, cell) => (taken.has(cell) ? [] : [cell]));
    this.neighbours = neighboursOf(shape).map((cells) => cells.filter((cell) => !taken.has(cell)));
  }

  sizeAt(cell: number): number {
    return this.cageOf[cell].length;
  }

  hasNeighbours(cell: number): boolean {
    return this.neighbours[cell].length > 0;
  }

  /** The single cells beside a cell. */
  roomAt(cell: number): number {
    return this.neighbours[cell].filter((next) => this.sizeAt(next) === 1).length;
  }

  /** Joins the cell's cage to a neighbour, the smallest first, and gives whether that could be done. */
  grow(cell: number, largest: number): boolean {
    const cage = this.cageOf[cell];
    const { shape, symmetry } = this.setting;
    const { size } = shape;
    const beside = shuffled([...new Set(cage.flatMap((own) => this.neighbours[own]))], this.random)
      .filter((next) => !cage.includes(next) && cage.length + this.sizeAt(next) <= largest)
      .sort((a, b) => this.sizeAt(a) - this.sizeAt(b));
    return beside.some((next) =>
      this.join([cell, next], [partnerOf(symmetry, size, cell), partnerOf(symmetry, size, next)]),
    );
  }

  rules(cageOf = this.cageOf): Rule[] {
    return cageOf
      .filter((cage, cell) => cage[0] === cell)
      .map((cells) => cageOver(cells, this.setting.solution));
  }

  private join(...pairs: [number, number][]): boolean {
    const { solution, shape, acceptable } = this.setting;
    const cageOf = [...this.cageOf];
    let key = '';
    for (const [a, b] of pairs) {
      if (cageOf[a] === cageOf[b]) continue;
      const cage = [...cageOf[a], ...cageOf[b]].sort((x, y) => x - y);
      // A cage with every digit would say nothing.
      if (cage.length > Math.min(LARGEST, shape.size - 1)) return false;
      if (new Set(cage.map((cell) => solution[cell])).size < cage.length) return false;
      for (const cell of cage) cageOf[cell] = cage;
      key += `${cage};`;
    }
    if (this.refused.has(key)) return false;
    if (!acceptable(this.rules(cageOf))) return !this.refused.add(key);
    this.cageOf = cageOf;
    return true;
  }
}

/** A large grid cannot do with as few, since its cages say less. */
function mostSingles({ size, cells }: Shape): number {
  return size <= 9 ? 3 : cells / 8;
}

/** Connected, symmetric cages over every cell that is not taken. Nothing if too many single cells are left. */
export function drawCages(setting: CageSetting, random: Random): Rule[] | undefined {
  const killer = new Killer(setting, random);
  const { symmetry } = setting;
  const cells = shuffled([...setting.solution.keys()], random);
  const isSingle = (cell: number): boolean => killer.sizeAt(cell) === 1;

  for (let waiting = cells.filter(isSingle); waiting.length > 0; ) {
    // The most hemmed in goes first, before it is cut off.
    const cell = waiting.reduce((best, next) => (killer.roomAt(next) < killer.roomAt(best) ? next : best));
    const aim = FIRST_SIZES[random(FIRST_SIZES.length)];
    while (killer.sizeAt(cell) < aim && killer.grow(cell, aim));
    waiting = waiting.filter((other) => other !== cell && isSingle(other));
  }
  for (const cell of cells) if (isSingle(cell)) killer.grow(cell, LARGEST);
  const merges = Math.floor(cells.length / CELLS_PER_MERGE / (symmetry === 'none' ? 1 : 2));
  const caged = cells.filter((cell) => killer.sizeAt(cell) > 0);
  for (const cell of caged.slice(0, merges)) killer.grow(cell, LARGEST);
  const lonely = cells.filter((cell) => isSingle(cell) && killer.hasNeighbours(cell));
  return lonely.length > mostSingles(setting.shape) ? undefined : killer.rules();
}
