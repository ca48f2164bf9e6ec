import type { Grid } from '../puzzle/grid.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import { type Geometry, geometryOf } from './geometry/geometry.js';
import { type Candidate, candidate, lowest } from './masks.js';
import { type Words, wordsFor } from './wording/words.js';

/** A grid with its pencil marks, kept both by cell and by unit so that either view is one read. */
export class Board {
  readonly grid: Grid;
  /** The digits that each cell may still hold; none once it is filled. */
  readonly candidates: Int32Array;
  /** The blank places of each unit. */
  readonly open: Int32Array;
  blanks: number;
  private readonly placesByDigit: Int32Array;

  /** It starts with the puzzle's givens, and every candidate that they allow at once. */
  constructor(
    readonly puzzle: Puzzle,
    readonly geometry: Geometry = geometryOf(puzzle),
    readonly words: Words = wordsFor(geometry, puzzle),
  ) {
    const { shape, units, allDigits } = geometry;
    this.grid = new Uint8Array(shape.cells);
    this.candidates = new Int32Array(shape.cells).fill(allDigits);
    this.open = new Int32Array(units.length).fill(allDigits >> 1);
    this.placesByDigit = new Int32Array(units.length << 5).fill(allDigits >> 1);
    this.blanks = shape.cells;
    for (let cell = 0; cell < shape.cells; cell++)
      if (puzzle.givens[cell]) this.place(cell, puzzle.givens[cell]);
  }

  copy(): Board {
    const copy = new Board(this.puzzle, this.geometry, this.words);
    copy.grid.set(this.grid);
    copy.candidates.set(this.candidates);
    copy.open.set(this.open);
    copy.placesByDigit.set(this.placesByDigit);
    copy.blanks = this.blanks;
    return copy;
  }

  /** Where in a unit a digit may still go; nowhere once it is placed there. */
  places(unit: number, digit: number): number {
    return this.placesByDigit[(unit << 5) | digit];
  }

  /** The same, as cells. */
  cellsFor(unit: number, digit: number): number[] {
    return this.geometry.cellsAt(unit, this.places(unit, digit));
  }

  has(cell: number, digit: number): boolean {
    return (this.candidates[cell] & (1 << digit)) !== 0;
  }

  /** The candidates that these cells have among these digits. */
  candidatesIn(cells: readonly number[], digits: number): Candidate[] {
    const found: Candidate[] = [];
    for (const cell of cells) {
      for (let rest = this.candidates[cell] & digits; rest; rest &= rest - 1) {
        found.push(candidate(cell, lowest(rest)));
      }
    }
    return found;
  }

  eliminate(cell: number, digit: number): void {
    if (!this.has(cell, digit)) return;
    const [units, places] = [this.geometry.unitsOf[cell], this.geometry.placesOf[cell]];
    this.candidates[cell] ^= 1 << digit;
    for (let at = 0; at < units.length; at++) this.placesByDigit[(units[at] << 5) | digit] ^= places[at];
  }

  eliminateAll(cell: number, digits: number): void {
    for (let rest = this.candidates[cell] & digits; rest; rest &= rest - 1)
      this.eliminate(cell, lowest(rest));
  }

  place(cell: number, digit: number): void {
    const { units, unitsOf, placesOf, links, relations } = this.geometry;
    this.grid[cell] = digit;
    this.blanks--;
    this.eliminateAll(cell, -1);
    for (const [at, unit] of unitsOf[cell].entries()) {
      this.open[unit] &= ~placesOf[cell][at];
      for (let rest = this.places(unit, digit); rest; rest &= rest - 1)
        this.eliminate(units[unit].cells[lowest(rest)], digit);
    }
    for (const { other, relation, atOnce } of links[cell])
      if (atOnce) this.eliminateAll(other, relations.denials[relation][digit]);
  }
}
