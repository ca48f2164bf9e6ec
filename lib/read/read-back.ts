import type { AddedColumns } from '../chunk/chunk.js';
import { readAnyGrid } from '../notation/parse.js';
import { gridText, USUAL_SYMBOLS } from '../puzzle/grid.js';
import { GridError } from '../puzzle/grid-error.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import { CLASSIC, defaultBox } from '../puzzle/shape.js';
import { parseRules } from '../rules/parse.js';
import { type Frame, FrameFinder } from './fields/frame.js';
import { withoutOverruled } from './results.js';

function isInDigits({ shape, symbols }: Puzzle): boolean {
  return shape.size === CLASSIC.size && !symbols;
}

function givesRulesAndBox({ rules = [], box, unread, badRules }: Frame, puzzle: Puzzle): boolean {
  const { shape } = puzzle;
  if (unread || badRules || String(box ?? defaultBox(shape.size)) !== String(shape.box)) return false;
  try {
    return JSON.stringify(parseRules(rules, shape)) === JSON.stringify(puzzle.rules);
  } catch (error) {
    if (error instanceof GridError) return false;
    throw error;
  }
}

/** Whether the grid alone, as results write it, is read in its own symbols. */
function showsSymbols({ shape, givens, symbols }: Puzzle): boolean {
  if (!symbols && (shape.size <= 9 || givens.some((digit) => digit > 0 && digit <= 9))) return true;
  // Letters among 81 cells may be taken for damage to a classic grid.
  if (shape.size === CLASSIC.size) return false;
  const read = readAnyGrid(gridText(givens, symbols), { size: shape.size, ruled: true });
  return 'givens' in read && read.symbols === symbols;
}

/** Tries whether each puzzle of a file would be read again from its grid and the user's columns, without options. */
export class ReadBack {
  private readonly frames = new FrameFinder({});
  /** The last puzzle that was not 9×9 in digits. The next of its size may be taken to have its symbols. */
  private last?: Puzzle;

  /** The columns that the puzzle's row needs beside these, which are the user's. */
  lacks(puzzle: Puzzle, names: readonly string[] = [], values: readonly string[] = []): AddedColumns {
    const fields = withoutOverruled(names.map((name, column) => ({ name, value: values[column] ?? '' })));
    const frame = this.frames.frameOf(fields.filter(({ name, value }) => this.frames.bearsOn(name, value)));
    // Beside 9×9 digits, a malformed `box` or `symbols` is just some column.
    const malformed = isInDigits(puzzle) ? undefined : frame.fault?.where;
    return {
      rules: malformed !== undefined || !givesRulesAndBox(frame, puzzle),
      symbols: !this.givesSymbols(frame, puzzle) || malformed === 'symbols',
    };
  }

  private givesSymbols({ symbols: stated }: Frame, puzzle: Puzzle): boolean {
    if (isInDigits(puzzle)) return !stated || /^0?1234567890?$/.test(stated);
    const { last } = this;
    const { shape, symbols } = puzzle;
    this.last = puzzle;
    if (stated) return stated === (symbols ?? USUAL_SYMBOLS.slice(0, shape.size));
    return (last?.shape.size !== shape.size || last.symbols === symbols) && showsSymbols(puzzle);
  }
}
