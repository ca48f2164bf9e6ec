import { WriteStream } from 'node:tty';
import { drawGrid, type Paint } from '../../notation/draw.js';
import { warningOf } from '../../puzzle/doubts.js';
import { gridFromText, gridText } from '../../puzzle/grid.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import { nameOfCell } from '../../puzzle/shape.js';
import type { Conclusion } from '../../solver/verdict.js';
import { counted, inert } from './terminal.js';

const COLOURS = { given: 1, found: 36, marked: 7, wrong: '1;31' };

/** Two grids of this width fit side by side in 80 columns. */
const WIDEST_PAIR = 38;

export type Dress = (text: string, as: keyof typeof COLOURS) => string;

/** Colours only add to what the words say, so nothing is lost without them. */
export function dressFor({ isTerminal }: { isTerminal: boolean }): Dress {
  return isTerminal && WriteStream.prototype.hasColors()
    ? (text, as) => `\x1b[${COLOURS[as]}m${text}\x1b[0m`
    : (text) => text;
}

/** What a picture needs beside the grid's characters. */
export type Backdrop = Omit<Puzzle, 'givens'>;

/** A grid, as a character for each cell, with the puzzle's givens set apart, and the named cells picked out. */
export function picture(
  grid: string,
  { puzzle, dress, cells = [], as = 'marked', backdrop }: PictureOptions,
): string[] {
  const { shape, symbols } = backdrop;
  const paint: Paint = (character, cell) => {
    if (cells.includes(nameOfCell(shape, cell))) return dress(character, as);
    return character === '.' ? character : dress(character, puzzle[cell] === '.' ? 'found' : 'given');
  };
  return drawGrid(gridFromText(grid, symbols), paint, backdrop);
}

interface PictureOptions {
  puzzle: string;
  dress: Dress;
  cells?: string[];
  as?: 'marked' | 'wrong';
  backdrop: Backdrop;
}

function describeConclusion(
  verdict: Conclusion & { puzzle: string },
  dress: Dress,
  backdrop: Backdrop,
): string[] {
  const style = { puzzle: verdict.puzzle, dress, backdrop };
  switch (verdict.status) {
    case 'unique':
      return [...picture(verdict.solution, style), 'unique: this is the only solution.'];
    case 'multiple': {
      const { solution, alternative, differing } = verdict;
      const [left, right] = [solution, alternative].map((grid) =>
        picture(grid, { ...style, cells: differing }),
      );
      const where = differing.length > 12 ? counted(differing.length, 'cell') : differing.join(', ');
      return [
        ...(left[0].length > WIDEST_PAIR
          ? [...left, '', ...right]
          : left.map((line, index) => `${line}   ${right[index]}`)),
        `multiple: there is more than one solution. These two differ in ${where}.`,
      ];
    }
    case 'unsolvable':
      return [
        ...picture(verdict.puzzle, style),
        `unsolvable: the givens ${backdrop.rules.length ? 'break no rule' : 'repeat no digit'}, but nothing completes them.`,
      ];
    case 'invalid': {
      const cells = verdict.conflicts.flatMap((conflict) => conflict.cells);
      return [
        ...picture(verdict.puzzle, { ...style, cells, as: 'wrong' }),
        `invalid: the givens ${verdict.conflicts.some(({ reason }) => reason) ? 'break a rule' : 'repeat a digit'}.`,
        ...verdict.conflicts.map(({ digit, unit, cells, reason }) => {
          const what = reason
            ? `${unit}: ${reason}`
            : `${gridText(Uint8Array.of(digit), backdrop.symbols)} in ${unit}`;
          return `  ${what}: ${cells.join(', ')}`;
        }),
      ];
    }
    case 'gave_up': {
      const known = verdict.solution
        ? 'This is a solution, but there may be others'
        : 'There may still be a solution';
      return [
        ...picture(verdict.solution ?? verdict.puzzle, style),
        `gave_up: the search ran out of budget. ${known}.`,
      ];
    }
  }
}

export function describeDoubts({ doubts = [] }: Backdrop): string[] {
  return doubts.map((doubt) => inert(`Warning: ${warningOf(doubt)}`));
}

/** The lines that show a verdict to a person: the grid, then the status and what it means. */
export function describeVerdict(
  verdict: Conclusion & { puzzle: string },
  dress: Dress,
  backdrop: Backdrop,
): string[] {
  return [...describeConclusion(verdict, dress, backdrop), ...describeDoubts(backdrop)];
}
