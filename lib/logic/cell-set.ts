import type { Board } from './board.js';
import type { Geometry } from './geometry/geometry.js';
import { lowest } from './masks.js';

/** So few that a word stays one of the engine's small integers. */
const WORD = 30;

const peerSets = new WeakMap<Geometry, CellSet[]>();

/** A set of one grid's cells, a bit for each. */
export class CellSet {
  private constructor(private readonly words: readonly number[]) {}

  static of({ shape }: Geometry, cells: readonly number[] = []): CellSet {
    const words: number[] = [];
    while (words.length * WORD < shape.cells) words.push(0);
    for (const cell of cells) words[(cell / WORD) | 0] |= 1 << (cell % WORD);
    return new CellSet(words);
  }

  /** The cells that have a digit as a candidate. */
  static holding(board: Board, digit: number): CellSet {
    const cells: number[] = [];
    for (let cell = 0; cell < board.grid.length; cell++) if (board.has(cell, digit)) cells.push(cell);
    return CellSet.of(board.geometry, cells);
  }

  /** The same for every digit, by digit. */
  static holdingEach(board: Board): CellSet[] {
    return Array.from({ length: board.geometry.size + 1 }, (_, digit) => CellSet.holding(board, digit));
  }

  /** For each cell, those that must differ from it under any rule. */
  static peers(geometry: Geometry): readonly CellSet[] {
    const known = peerSets.get(geometry);
    if (known) return known;
    const all = [...geometry.unitsOf.keys()];
    const peersOf = (cell: number): number[] => all.filter((other) => geometry.sees(cell, other));
    const sets = all.map((cell) => CellSet.of(geometry, peersOf(cell)));
    peerSets.set(geometry, sets);
    return sets;
  }

  /** The cells that see every one of these. */
  static seeing(geometry: Geometry, cells: readonly number[]): CellSet {
    const peers = CellSet.peers(geometry);
    return cells.map((cell) => peers[cell]).reduce((common, own) => common.and(own));
  }

  and(other: CellSet): CellSet {
    return new CellSet(this.words.map((word, at) => word & other.words[at]));
  }

  or(other: CellSet): CellSet {
    return new CellSet(this.words.map((word, at) => word | other.words[at]));
  }

  without(other: CellSet): CellSet {
    return new CellSet(this.words.map((word, at) => word & ~other.words[at]));
  }

  meets({ words }: CellSet): boolean {
    for (let at = 0; at < words.length; at++) if (words[at] & this.words[at]) return true;
    return false;
  }

  covers({ words }: CellSet): boolean {
    for (let at = 0; at < words.length; at++) if (words[at] & ~this.words[at]) return false;
    return true;
  }

  cells(): number[] {
    const { words } = this;
    const cells: number[] = [];
    for (let at = 0; at < words.length; at++)
      for (let rest = words[at]; rest; rest &= rest - 1) cells.push(at * WORD + lowest(rest));
    return cells;
  }
}
