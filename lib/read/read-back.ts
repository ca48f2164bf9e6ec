import type { AddedColumns } from '../chunk/chunk.js';
import { openDoubts } from '../notation/doubts/doubt.js';
import { isFault } from '../notation/fault.js';
import { symbolsOf } from '../notation/symbols.js';
import { gridText, USUAL_SYMBOLS } from '../puzzle/grid.js';
import { GridError } from '../puzzle/grid-error.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import { CLASSIC, defaultBox } from '../puzzle/shape.js';
import { parseRules } from '../rules/parse.js';
import { boxIn, symbolsIn, type Terms } from './fields/terms.js';
import { termsOfColumns } from './results.js';

function isInDigits({ shape, symbols }: Puzzle): boolean {
  return shape.size === CLASSIC.size && !symbols;
}

/** A doubt that the puzzle has anyway will be settled in the same way again. */
function givesRulesAndBox(terms: Terms, { shape, rules, doubts }: Puzzle): boolean {
  if (String(boxIn(terms, shape.size) ?? defaultBox(shape.size)) !== String(shape.box)) return false;
  if (!doubts && openDoubts(terms.doubts, rules).length > 0) return false;
  try {
    return JSON.stringify(parseRules(terms.rules ?? [], shape)) === JSON.stringify(rules);
  } catch (error) {
    if (error instanceof GridError) return false;
    throw error;
  }
}

/** Whether the grid alone, as results write it, is read in its own symbols. */
function showsSymbols({ shape, givens, symbols }: Puzzle): boolean {
  if (!symbols && (shape.size <= 9 || givens.some((digit) => digit > 0 && digit <= 9))) return true;
  // Letters among 81 cells may be taken for damage to a classic grid.
  const shown = shape.size !== CLASSIC.size && symbolsOf(gridText(givens, symbols));
  return !isFault(shown) && shown === (symbols ?? USUAL_SYMBOLS.slice(0, shape.size));
}

/** Tries whether each puzzle of a file would be read again from its grid and the user's columns, without options. */
export class ReadBack {
  /** The last puzzle that was not 9×9 in digits. The next of its size may be taken to have its symbols. */
  private last?: Puzzle;

  /** The columns that the puzzle's row needs beside these, which are the user's. */
  lacks(puzzle: Puzzle, names: readonly string[] = [], values: readonly string[] = []): AddedColumns {
    const terms = termsOfColumns(names.map((name, column) => ({ name, value: values[column] ?? '' })));
    // Beside 9×9 digits, a malformed `box` or `symbols` is just some column.
    const malformed = isInDigits(puzzle) ? undefined : terms.fault?.where;
    return {
      rules: malformed !== undefined || !givesRulesAndBox(terms, puzzle),
      symbols: !this.givesSymbols(terms, puzzle) || malformed === 'symbols',
    };
  }

  private givesSymbols(terms: Terms, puzzle: Puzzle): boolean {
    if (isInDigits(puzzle)) return !symbolsIn(terms);
    const { last } = this;
    const { shape, symbols } = puzzle;
    this.last = puzzle;
    if (terms.symbols) return terms.symbols === (symbols ?? USUAL_SYMBOLS.slice(0, shape.size));
    return (last?.shape.size !== shape.size || last.symbols === symbols) && showsSymbols(puzzle);
  }
}
