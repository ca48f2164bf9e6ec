import { drawPuzzle } from '../drawing/board.js';
import { prove, withWarning } from '../drawing/proof.js';
import { svgDocument } from '../drawing/svg-text.js';
import type { GridInput, PuzzleOptions } from '../notation/parse.js';
import { PUZZLE_OPTIONS, readCall, type Signature } from './arguments.js';

export interface SvgOptions extends PuzzleOptions {
  /** A line of text above the grid. */
  title?: string | number;
  /** Fills the blanks with the solution, and sets the givens in bold. */
  solution?: boolean;
  /** `false` leaves out the warning under a puzzle that is not unique, and the search that it takes. */
  warn?: boolean;
  /** The search steps after which the puzzle counts as not proven. */
  budget?: number;
}

const SIGNATURE: Signature<SvgOptions> = {
  name: 'svg',
  options: {
    title: ['heading', 'caption'],
    solution: ['solutions', 'solved', 'showSolution', 'answer'],
    warn: ['warning', 'warnings'],
    budget: ['maxSteps'],
    ...PUZZLE_OPTIONS,
  },
};

/** The text of an SVG file that shows the puzzle and states its rules. Throws a `GridError` as `solve` does. */
export function svg(input: GridInput): string;
export function svg(input: GridInput, options?: SvgOptions | null): string;
export function svg(input: GridInput, ...rest: unknown[]): string {
  const { puzzle, options } = readCall(SIGNATURE, input, rest);
  const { title = '', solution = false, warn = true, budget } = options;
  if (typeof title !== 'string' && typeof title !== 'number') throw new RangeError('"title" must be text.');
  for (const [name, value] of Object.entries({ solution, warn }))
    if (typeof value !== 'boolean')
      throw new RangeError(
        `"${name}" must be true or false. Of a puzzle's record, pass only { rules, box, symbols }.`,
      );

  const proof = solution || warn ? prove(puzzle, budget) : undefined;
  const drawing = drawPuzzle(puzzle, solution ? proof?.solution : undefined);
  return svgDocument(proof && warn ? withWarning(drawing, proof) : drawing, String(title));
}
