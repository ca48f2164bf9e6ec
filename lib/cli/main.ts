#!/usr/bin/env node
import { CommanderError } from 'commander';
import { GridError } from '../grid/grid-error.js';
import { EXIT } from './exit-status.js';
import { ClosedPipe, Failure } from './failure.js';
import { runProgram } from './program.js';
import { say } from './terminal.js';

/** The one place where an error becomes a message and an exit status. */
function report(error: unknown): number {
  // The command has said what a run that is cut short is worth.
  if (error instanceof ClosedPipe) return Number(process.exitCode ?? EXIT.ok);
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.ok : EXIT.failed;
  const expected = error instanceof Failure || error instanceof GridError;
  say(`sudoku: ${expected ? error.message : ((error as Error)?.stack ?? error)}`);
  return EXIT.failed;
}

process.on('uncaughtException', (error) => process.exit(report(error)));
// With nowhere to put messages, the results and the exit status still count.
process.stderr.on('error', () => {});

const status = await runProgram(process.argv).catch(report);
// Standard input may still be open, so the process is ended, once the messages are out.
process.stderr.write('', () => process.exit(status));
