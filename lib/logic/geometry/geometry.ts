import type { Grid } from '../../puzzle/grid.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import { type Cells, CLASSIC, type Shape } from '../../puzzle/shape.js';
import { compile } from '../../rules/compile.js';
import type { Model } from '../../rules/model.js';
import { perRules } from '../../rules/per-rules.js';
import { members } from '../masks.js';
import { type Clue, cluesOf } from './clues.js';
import { linksOf, Relations, type WeakLink } from './links.js';
import { type Unit, unitsOf } from './units.js';

/** A puzzle's model in the three forms that the ladder reasons with: units, weak links between cells, and clues. */
export class Geometry {
  readonly shape: Shape;
  readonly size: number;
  readonly allDigits: number;
  /** The rows, then the columns, then the boxes, and then any others. */
  readonly units: readonly Unit[];
  readonly firstColumn: number;
  readonly firstBox: number;
  /** For each cell, its row, column, box and further units; and its place in each, as a set. */
  readonly unitsOf: readonly number[][];
  readonly placesOf: readonly number[][];
  readonly relations = new Relations();
  /** For each cell, those that lead from it. */
  readonly links: readonly WeakLink[][];
  /** The stated ones come first. */
  readonly clues: readonly Clue[];
  /** Whether it has units, or whole-grid rules of cells that differ, beyond its rows, columns and boxes. */
  readonly hasFurtherUnits: boolean;
  private readonly hasPlainUnits: boolean;
  private readonly seen: Uint8Array;

  constructor(model: Model, puzzle: Pick<Puzzle, 'shape' | 'rules'>) {
    const { shape } = model;
    const { size, cells } = shape;
    this.shape = shape;
    this.size = size;
    this.allDigits = (2 << size) - 2;
    this.firstColumn = size;
    this.firstBox = 2 * size;
    this.units = unitsOf(model, puzzle);
    this.unitsOf = Array.from({ length: cells }, () => []);
    this.placesOf = Array.from({ length: cells }, () => []);
    this.seen = new Uint8Array(cells * cells);
    for (const [unit, { cells: own }] of this.units.entries()) {
      for (const [place, cell] of own.entries()) {
        this.unitsOf[cell].push(unit);
        this.placesOf[cell].push(1 << place);
        for (const peer of own) this.seen[cell * cells + peer] = Number(peer !== cell);
      }
    }
    const { links, hasChessMoves } = linksOf(model, puzzle, this.relations, this.seen);
    this.links = links;
    this.hasFurtherUnits = hasChessMoves || this.units.length > 3 * size;
    const boxes = new Set(shape.units.slice(this.firstBox).map(String));
    this.hasPlainUnits = this.units.slice(this.firstBox).every((unit) => boxes.has(String(unit.cells)));
    this.clues = cluesOf(model, puzzle, this);
  }

  /** Whether the two must differ, under any rule. */
  sees(cell: number, other: number): boolean {
    return this.seen[cell * this.shape.cells + other] === 1;
  }

  /** The units that hold all of these cells. */
  commonUnits([first, ...others]: Cells): number[] {
    return this.unitsOf[first].filter((unit) => others.every((cell) => this.unitsOf[cell].includes(unit)));
  }

  cellsAt(unit: number, places: number): number[] {
    return members(places).map((place) => this.units[unit].cells[place]);
  }

  /** A cell's place in one of its own units, as a set. */
  placeIn(unit: number, cell: number): number {
    return this.placesOf[cell][this.unitsOf[cell].indexOf(unit)];
  }

  /** The unit that a nudge points to for a cell, without giving the cell away. */
  boxAround(cell: number): number {
    return this.unitsOf[cell][2];
  }

  /** The unit and the digit of one of the kernel's constraints. Nothing for a cell's, which come first. */
  subjectOf(constraint: number): [unit: number, digit: number] | undefined {
    const index = constraint - this.shape.cells;
    return index < 0 ? undefined : [Math.floor(index / this.size), (index % this.size) + 1];
  }

  /** Whether it asks nothing of the blank cells beyond the usual rows, columns and boxes. */
  isPlainUnder(givens: Grid): boolean {
    const { hasPlainUnits, links, clues } = this;
    return (
      hasPlainUnits &&
      links.every((own, cell) => own.every(({ other }) => givens[cell] && givens[other])) &&
      clues.every(({ cells, area }) => area || cells.every((cell) => givens[cell]))
    );
  }
}

const plain = new Map<Shape, Geometry>();

export function plainGeometry(shape: Shape = CLASSIC): Geometry {
  const puzzle = { shape, rules: [] };
  const geometry = plain.get(shape) ?? new Geometry(compile(puzzle), puzzle);
  plain.set(shape, geometry);
  return geometry;
}

const ruledGeometry = perRules((puzzle) => new Geometry(compile(puzzle), puzzle));

/** Rules that change nothing are left out, so that they change no step. */
export function geometryOf(puzzle: Puzzle): Geometry {
  const geometry = puzzle.rules.length > 0 ? ruledGeometry(puzzle) : undefined;
  return !geometry || geometry.isPlainUnder(puzzle.givens) ? plainGeometry(puzzle.shape) : geometry;
}
