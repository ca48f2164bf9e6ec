// Every file that a command reads or writes is noted here, so that none can be both. Files are compared by their
// identity on the disk, which links and other spellings of a path share.

import { fstatSync, openSync, type Stats } from 'node:fs';
import { Failure } from '../failure.js';

const STDIN = 0;

const inputs: Stats[] = [];
const outputs: Stats[] = [];

export function isSameFile(one: Stats, other: Stats): boolean {
  return one.dev === other.dev && one.ino === other.ino;
}

/** A terminal or a socket carries both directions apart. */
function isAmong(files: Stats[], file: Stats): boolean {
  return !file.isCharacterDevice() && !file.isSocket() && files.some((other) => isSameFile(file, other));
}

/** The only way that a command opens a file to read. Without a path, standard input. It stays open. */
export function openInput(path?: string): { fd: number; stats: Stats } {
  const fd = path === undefined ? STDIN : openSync(path, 'r');
  const stats = fstatSync(fd);
  if (isAmong(outputs, stats)) throw new Failure('that is the output file');
  inputs.push(stats);
  return { fd, stats };
}

/** Throws if the file that is about to be written or replaced is an input. */
export function claimOutput(stats: Stats): void {
  if (isAmong(inputs, stats)) throw new Failure('that is the input file');
  outputs.push(stats);
}
