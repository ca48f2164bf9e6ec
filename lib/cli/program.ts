import { availableParallelism } from 'node:os';
import { Command, InvalidArgumentError, Option, type ParseOptionsResult } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { PAPERS, PUZZLES_PER_PAGE } from '../drawing/book/paper.js';
import { SYMMETRIES } from '../generator/symmetry.js';
import { LEVELS } from '../logic/scale.js';
import { STYLES } from '../logic/wording/style.js';
import { MAX_BUDGET } from '../solver/methods.js';
import { type KeyedOption, optionsOf } from '../tasks/options.js';
import { BUCKET_TASKS, DEFAULT_TASK, TASK_NAMES, TASKS } from '../tasks/table.js';
import { EXIT, type ExitStatus } from './exit-status.js';
import { ClosedPipe } from './failure.js';
import { looksLikeGrid } from './looks-like-grid.js';
import { inert } from './render/terminal.js';

const MAX_THREADS = 256;
/** Each puzzle is remembered, to rule out repeats. */
const MAX_COUNT = 10_000_000;

const EPILOGUE = `
Examples:
  sudoku solve puzzles.txt --out results.csv
  sudoku explain ..8...4..1...5...6.7..1..9.3.........4.7..6....76.9....2....9..5....3..4..32.8.6.
  sudoku generate --level hard --count 100 | sudoku rate -

Exit status: 0 if every record was read, 1 if some were unreadable (or failed --strict),
2 if the command or the whole file failed.`;

/** A grid whose first cell is blank may begin with `-`, which otherwise starts an option. */
class PuzzleCommand extends Command {
  override parseOptions(args: string[]): ParseOptionsResult {
    const { operands, unknown } = super.parseOptions(args);
    const grids = unknown.filter(looksLikeGrid);
    return { operands: [...operands, ...grids], unknown: unknown.filter((arg) => !grids.includes(arg)) };
  }
}

function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

function rating(text: string): number {
  if (/^\d+(\.\d+)?$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a number such as 4.5.');
}

function parsedJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InvalidArgumentError('It must be JSON.');
  }
}

/** An empty value is nearly always a shell variable that was not set. */
function notEmpty(text: string): string {
  if (text === '') throw new InvalidArgumentError('It must not be empty.');
  return text;
}

/** In any letter case, as people write `A4`. */
function choice(flags: string, help: string, choices: readonly string[]): Option {
  const option = new Option(flags, help).choices(choices);
  const { parseArg } = option;
  return option.argParser((text, previous) => parseArg?.(text.toLowerCase(), previous));
}

const out = (): Option =>
  new Option('-o, --out <file>', 'write here, in the format that the ending names; .gz compresses').argParser(
    notEmpty,
  );
const json = (what: string): Option => new Option('--json', what);
const strict = (): Option =>
  new Option(
    '--strict',
    'exit with 1 unless every puzzle is unique, every supplied solution correct, and an audit finds no repeat',
  );
const threads = (): Option =>
  new Option('--threads <n>', 'how many cores to use')
    .argParser(wholeNumber(1, MAX_THREADS))
    .default(availableParallelism(), 'all');

/** Their values are checked by the command, as the bucket checks the same options in metadata. */
function withJobOptions(command: Command, options: KeyedOption[]): Command {
  for (const { name, value, help } of options) command.option(`--${name} <${value}>`, help);
  return command;
}

/** Parses the arguments and runs the command. Each command's code is loaded only when it runs. */
export async function runProgram(argv: string[]): Promise<ExitStatus> {
  let status: ExitStatus = EXIT.ok;
  const lazily =
    <Args extends unknown[]>(load: () => Promise<{ run(...args: Args): Promise<ExitStatus> }>) =>
    async (...args: unknown[]): Promise<void> => {
      const { strict } = (args.at(-1) as Command).opts();
      status = await (await load()).run(...(args as Args)).catch((error) => {
        if (!(error instanceof ClosedPipe)) throw error;
        // The reader of our output has left early, so the rest was never checked.
        return strict ? EXIT.flawed : EXIT.ok;
      });
    };

  const program = new Command('sudoku')
    .description('Solve, rate, audit, explain, generate and print Sudoku puzzles.')
    .version(manifest.version)
    .addHelpText('after', EPILOGUE)
    .configureOutput({ outputError: (text, write) => write(inert(text.replace(/^error/, 'sudoku'))) })
    .exitOverride();

  const puzzleCommand = (name: string, description: string): Command => {
    const command = new PuzzleCommand(name)
      .copyInheritedSettings(program)
      .description(description)
      .argument('<input>', 'a file, a grid (in quotes if it has spaces), or - for standard input')
      .showHelpAfterError(`It takes one file, or one grid in quotes. See: sudoku ${name} --help`);
    program.addCommand(command);
    return command;
  };

  /** One that reads puzzles, and checks no supplied solutions. */
  const uncheckedCommand = (name: string, description: string): Command =>
    withJobOptions(
      puzzleCommand(name, description),
      optionsOf().filter(({ key }) => key !== 'checkField'),
    );

  for (const task of TASK_NAMES) {
    const { description, findsDuplicates } = TASKS[task];
    const command = withJobOptions(puzzleCommand(task, description), optionsOf(task))
      .addOption(out())
      .addOption(threads())
      .addOption(json('JSON, not a drawing or CSV: one line for each puzzle'))
      .addOption(strict());
    if (findsDuplicates)
      command.option('--against <file>', 'also look for each puzzle in this file', notEmpty);
    command.action(
      lazily(async () => ({ run: (await import('./commands/task.js')).runTask.bind(null, task) })),
    );
  }

  uncheckedCommand('hint', "point out a player's mistakes, or else the easiest next step")
    .option('--progress <input>', "the player's grid, or a file that holds it")
    .option('--candidates <json>', "the player's pencil marks, as --json gives them", parsedJson)
    .addOption(
      choice('--style <style>', 'named prefers the patterns that players know to a bare chain', STYLES),
    )
    .option('--budget <inferences>', 'how much work the search for a step may do', wholeNumber(0, MAX_BUDGET))
    .option(
      '--nudge <n>',
      'say only where to look (1), or also what to look for (2); 3 adds the step',
      wholeNumber(1, 3),
    )
    .addOption(json('JSON, as the API gives it'))
    .addOption(strict())
    .action(lazily(() => import('./commands/hint.js')));

  program
    .command('generate')
    .description('make new puzzles, each with exactly one solution, one a line')
    .showHelpAfterError('It takes only flags, such as --level hard. See: sudoku generate --help')
    .addOption(choice('--level <level>', 'how hard', LEVELS))
    .option('--min-rating <rating>', 'the lowest rating allowed', rating)
    .option('--max-rating <rating>', 'the highest rating allowed', rating)
    .option('--technique <name>', 'the hardest that a puzzle needs, such as x_wing')
    .option('--min-clues <n>', 'the fewest givens allowed', wholeNumber(0, 625))
    .option('--max-clues <n>', 'the most givens allowed', wholeNumber(0, 625))
    .option('--size <n>', 'the cells in a row; 9 by default', wholeNumber(4, 25))
    .option('--box <box>', "a box's height and width, such as 2x3", notEmpty)
    .option('--rules <rules>', 'names such as killer, jigsaw or diagonal, or a .json file', notEmpty)
    .option('--count <n>', 'how many', wholeNumber(1, MAX_COUNT), 1)
    .option('--seed <text>', 'the same seed and options give the same puzzles')
    .addOption(choice('--symmetry <symmetry>', 'of the givens and cages (default: rotational)', SYMMETRIES))
    .option('--budget <grids>', 'how many random grids to try before giving up', wholeNumber(1, 1e15))
    .addOption(out())
    .addOption(threads())
    .addOption(json('JSON Lines, with each solution and rating; puzzles with rules always are'))
    .action(lazily(() => import('./commands/generate.js')));

  uncheckedCommand('print', 'make a PDF book of puzzles, or an SVG picture of one')
    .requiredOption('-o, --out <file>', 'the .pdf or .svg file to write', notEmpty)
    .addOption(choice('--per-page <n>', 'puzzles on a page', PUZZLES_PER_PAGE.map(String)))
    .addOption(choice('--page <size>', 'the paper, by default a4', Object.keys(PAPERS)))
    .option('--title <text>', 'at the top of every page')
    .option('--title-font <file>', 'a font for the title, if the usual one lacks its letters', notEmpty)
    .option('--budget <steps>', 'the search steps to prove each puzzle', wholeNumber(0, MAX_BUDGET))
    .option('--no-solutions', 'leave out the solutions at the back')
    .option('--strict', 'exit with 1 unless every puzzle is unique')
    .action(lazily(() => import('./commands/print.js')));

  program
    .command('serve')
    .description('run the API, the playground and a watched folder, on 127.0.0.1')
    .option('--port <n>', 'the port, or 0 for any that is free', wholeNumber(0, 65_535), 3000)
    .option('--bucket <folder>', 'the folder that stands in for the bucket', notEmpty, './bucket')
    .action(lazily(() => import('./commands/serve.js')));

  const submit = program
    .command('submit')
    .description("upload a file to your stack's bucket, follow the job, and download its results")
    .argument('<file>', 'the puzzles')
    .requiredOption('--bucket <name>', "the stack's BucketName", notEmpty)
    .addOption(out())
    .addOption(strict())
    .option('--start-timeout <seconds>', 'how long to wait for the job to start', wholeNumber(1, 86_400), 120)
    .option(
      '--stall-timeout <seconds>',
      'how long to wait for a sign of progress',
      wholeNumber(1, 604_800),
      3600,
    )
    .action(lazily(() => import('./commands/submit.js')));
  for (const task of BUCKET_TASKS.filter((name) => name !== DEFAULT_TASK)) {
    const others = BUCKET_TASKS.filter((name) => name !== task);
    submit.addOption(new Option(`--${task}`, TASKS[task].description).conflicts(others));
  }
  withJobOptions(submit, [...new Set(BUCKET_TASKS.flatMap(optionsOf))]);

  await program.parseAsync(argv);
  return status;
}
