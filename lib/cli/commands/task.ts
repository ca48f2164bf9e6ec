import type { Puzzle } from '../../puzzle/puzzle.js';
import { type JobOptions, type OptionTexts, readOptionsOf } from '../../tasks/options.js';
import { TASKS, type TaskName } from '../../tasks/table.js';
import type { WriterName } from '../../write/writers.js';
import type { ExitStatus } from '../exit-status.js';
import type { TaskFlags } from '../file/run-task.js';
import { readFlags } from '../io/flags.js';
import { readGridArgument } from '../io/grid-argument.js';
import type { DescribeLine } from '../io/results.js';
import { targetOf } from '../io/target.js';
import type { ShowOptions } from '../render/show-result.js';

/** How a task's results are shown to a person. */
interface View {
  draw(puzzle: Puzzle, options: JobOptions, flags: ShowOptions): Promise<ExitStatus>;
  /** With this, a file's results are text by default. */
  describeLine?: DescribeLine;
}

/** Without a view, one grid gives rows, as a file would. */
const VIEWS: Partial<Record<TaskName, () => Promise<View>>> = {
  solve: () => import('./solve.js'),
  rate: () => import('./rate.js'),
  audit: () => import('./audit.js'),
  explain: () => import('./explain.js'),
};

/** The command of any task. */
export async function runTask(
  task: TaskName,
  argument: string,
  flags: TaskFlags & OptionTexts,
): Promise<ExitStatus> {
  const options = await readFlags(flags, task);
  const { onlyWriter } = TASKS[task];
  const writers: WriterName[] = onlyWriter ? [onlyWriter] : ['csv', 'jsonl', 'parquet'];
  const grid = readGridArgument(argument, readOptionsOf(task, options));
  const loadView = VIEWS[task];
  if (grid && !('code' in grid) && loadView && flags.against === undefined) {
    // An ending that promises a table gets the grid's row.
    const { format } = targetOf(flags, ['text', 'json', ...writers]);
    if (flags.json || format === 'text' || format === 'json')
      return (await loadView()).draw(grid, options, flags);
  }
  const describeLine = onlyWriter && (await loadView?.())?.describeLine;
  const target = targetOf(flags, describeLine ? ['text', ...writers] : writers);
  const { runOnRows } = await import('../file/run-task.js');
  return runOnRows(argument, { task, options, target, describeLine }, flags);
}
