import { type HintOptions, hint } from '../../library/hint.js';
import type { Hint } from '../../logic/hint.js';
import { type Grid, gridText } from '../../puzzle/grid.js';
import type { OptionTexts } from '../../tasks/options.js';
import type { ExitStatus } from '../exit-status.js';
import { Failure } from '../failure.js';
import { readOneGrid } from '../io/argument.js';
import { readFlags } from '../io/flags.js';
import { describeStep, wrap } from '../render/describe-logic.js';
import { type Dress, describeVerdict, picture } from '../render/describe-verdict.js';
import { type ShowOptions, showResult } from '../render/show-result.js';

interface HintFlags
  extends ShowOptions,
    Omit<HintOptions, 'progress'>,
    Omit<OptionTexts, 'budget' | 'style'> {
  progress?: string;
  nudge?: number;
}

/** `position` is the grid as the player sees it, before the hint. */
function describeHint(
  { puzzle, mistakes, step }: Hint,
  position: string,
  dress: Dress,
  nudge?: number,
): string[] {
  if (mistakes.length > 0) {
    const cells = mistakes.map(({ cell }) => cell);
    return [...picture(position, { puzzle, dress, cells, as: 'wrong' }), ...mistakes.map(({ text }) => text)];
  }
  if (!step) return [...picture(position, { puzzle, dress }), 'The grid is complete and right.'];
  const nudges = step.nudges.slice(0, Math.min(nudge ?? 0, 2)).flatMap((text) => wrap(text));
  if (nudge && nudge < 3) return [...picture(position, { puzzle, dress }), ...nudges];
  const cells = [...step.placements, ...step.eliminations].map(({ cell }) => cell);
  const onward =
    step.placements.length > 0
      ? []
      : ['', 'This fills no cell yet. For the steps after it:', `  sudoku explain ${position}`];
  return [...picture(position, { puzzle, dress, cells }), ...nudges, ...describeStep(step), ...onward];
}

function readProgress(argument: string): Promise<Grid> {
  return readOneGrid(argument, '--progress', { rules: 'listed' }).catch((error) => {
    throw error instanceof Failure ? new Failure(`--progress: ${error.message}`) : error;
  });
}

export async function run(argument: string, { budget, style, ...options }: HintFlags): Promise<ExitStatus> {
  const givens = await readOneGrid(argument, 'hint', await readFlags(options));
  const progress = options.progress === undefined ? givens : await readProgress(options.progress);
  const position = gridText(progress.map((digit, cell) => digit || givens[cell]));
  const { candidates } = options;
  const result = hint(givens, { progress, candidates, style, budget });
  return showResult(result, options, (dress) =>
    result.status === 'unique'
      ? describeHint(result, position, dress, options.nudge)
      : [...describeVerdict(result, dress), 'Only a puzzle with exactly one solution has hints.'],
  );
}
