import { type PuzzleOptions, parseBox, rulesBeside, saysClassic } from '../notation/options.js';
import { puzzleOf } from '../notation/parse.js';
import type { Damage } from '../notation/reading.js';
import { CELLS } from '../puzzle/classic.js';
import { gridFromText } from '../puzzle/grid.js';
import { GridError } from '../puzzle/grid-error.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import type { PuzzleRecord } from './record.js';

/** Gives each record's grid its box and its rules: the record's own, and those that the file's options state. */
export class Frames {
  /** Whether the options leave a 9×9 grid in digits a classic puzzle. */
  readonly classic: boolean;
  private readonly options: PuzzleOptions;
  /** The last puzzle that had only the options' box and rules, which the next of its size shares. */
  private last?: Puzzle;

  constructor(options: PuzzleOptions) {
    this.options = options;
    const { rules, box, symbols } = options;
    this.classic = (!rules || saysClassic(rules)) && !box && !symbols;
  }

  /** A classic puzzle stays the text that it is. */
  puzzleOf({ puzzle: grid, symbols, rules, box }: PuzzleRecord): string | Puzzle | Damage {
    if (typeof grid !== 'string') return grid;
    const plain = rules === undefined && box === undefined;
    if (plain && this.classic && !symbols && grid.length === CELLS) return grid;
    const givens = gridFromText(grid);
    if (plain && this.last?.shape.cells === grid.length) return { ...this.last, givens, symbols };
    try {
      const { options } = this;
      const puzzle = puzzleOf(
        { givens, symbols },
        parseBox(options.box ?? box),
        rulesBeside(rules, options.rules),
      );
      if (plain) this.last = puzzle;
      return puzzle;
    } catch (error) {
      if (error instanceof GridError)
        return { fault: { code: error.code, message: error.message }, text: grid };
      throw error;
    }
  }
}
