import { saysClassic } from '../notation/options.js';
import { type CodeMatch, findCode, findDocument } from '../notation/programs/find.js';
import type { Damage, GridOrDamage } from '../notation/reading.js';
import { gridText } from '../puzzle/grid.js';
import { GridError } from '../puzzle/grid-error.js';
import type { Collector } from './collector.js';
import type { PuzzleRecord, Reader } from './record.js';

/** A field that is a link, a code or a document of another program. To whoever knows only grids, it is damage. */
interface CodeField extends Damage {
  code: CodeMatch;
}

/** The shortest code that is read: a JSudoku killer of 4×4. */
const SHORTEST = 38;

export function isCodeField(grid: GridOrDamage | undefined): grid is CodeField {
  return typeof grid === 'object' && 'code' in grid;
}

/** Only what is read counts: a link that holds no puzzle may be any column of the user's. */
export function codeField(value: unknown): CodeField | undefined {
  const isText = typeof value === 'string';
  if (isText && (value.length < SHORTEST || !/N4I|:k:|^\s*\{/.test(value))) return undefined;
  const code = isText ? findCode(value.trim()) : findDocument(value);
  if (!code || code.refused || code.start > 0) return undefined;
  const fault = {
    code: 'wrong_type',
    message: "this is another program's puzzle where a grid belongs",
  } as const;
  return { fault, text: isText ? value : JSON.stringify(value), code };
}

/** The record of a link, a code or a document. `text` is shown if it cannot be read. */
export function recordOfCode(
  collector: Collector,
  code: CodeMatch,
  text: string,
  line: number,
): PuzzleRecord {
  try {
    const { givens, rules, warnings } = code.read(saysClassic(collector.options.rules));
    if (warnings) collector.notes.add('prose', line);
    return { line, puzzle: gridText(givens), rules };
  } catch (error) {
    if (!(error instanceof GridError)) throw error;
    return { line, puzzle: { fault: { code: error.code, message: error.message }, text } };
  }
}

/** The reader of a file that is one f-puzzles document, if `text` is that. It has all that it needs already. */
export function documentReader(text: string, collector: Collector): Reader | undefined {
  const code = findDocument(text);
  return (
    code && {
      format: 'json',
      write: () => {},
      end: () => collector.add(recordOfCode(collector, code, text, 1)),
    }
  );
}
