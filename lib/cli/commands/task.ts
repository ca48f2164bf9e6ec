import type { Puzzle } from '../../puzzle/puzzle.js';
import { type JobOptions, type OptionTexts, readOptionsOf } from '../../tasks/options.js';
import type { TaskName } from '../../tasks/table.js';
import type { ExitStatus } from '../exit-status.js';
import type { TaskFlags } from '../file/run-task.js';
import { readFlags } from '../io/flags.js';
import { readGridArgument } from '../io/grid-argument.js';
import { targetOf } from '../io/target.js';
import type { ShowOptions } from '../render/show-result.js';

type Draw = (puzzle: Puzzle, options: JobOptions, flags: ShowOptions) => Promise<ExitStatus>;

/** A task may have a way to show one grid to a person. Without one, the grid gives a row, as a file would. */
const DRAWINGS: Partial<Record<TaskName, () => Promise<{ draw: Draw }>>> = {
  solve: () => import('./solve.js'),
  rate: () => import('./rate.js'),
  audit: () => import('./audit.js'),
};

/** The command of any task. */
export async function runTask(
  task: TaskName,
  argument: string,
  flags: TaskFlags & OptionTexts,
): Promise<ExitStatus> {
  const options = await readFlags(flags, task);
  const grid = readGridArgument(argument, readOptionsOf(task, options));
  const drawing = flags.against === undefined && DRAWINGS[task];
  if (grid && !('code' in grid) && drawing) {
    // An ending that promises a table gets the grid's row.
    const { format } = targetOf(flags, ['text', 'json', 'csv', 'jsonl', 'parquet']);
    if (flags.json || format === 'text' || format === 'json')
      return (await drawing()).draw(grid, options, flags);
  }
  return (await import('../file/run-task.js')).runOnRows(argument, task, options, flags);
}
