import { GridError } from './grid-error.js';
import type { Puzzle } from './puzzle.js';
import { CLASSIC } from './shape.js';

type Refusal = Pick<GridError, 'code' | 'message'>;

/** Why `subject`, which knows only classic 9×9 in the digits 1 to 9, cannot take a puzzle; nothing if it can. */
export function whyNotClassic({ shape, rules, symbols }: Puzzle, subject: string): Refusal | undefined {
  const fault = (code: Refusal['code'], what: string): Refusal => ({
    code,
    message: `${subject} takes only classic 9x9 Sudoku, and this puzzle ${what}`,
  });
  if (shape.size !== CLASSIC.size) return fault('unsupported_size', `is ${shape.size}x${shape.size}`);
  if (rules.length > 0) {
    return fault(
      'unsupported_variant',
      `has rules: ${[...new Set(rules.map(({ type }) => type))].join(', ')}`,
    );
  }
  if (shape !== CLASSIC) return fault('unsupported_size', `has boxes of ${shape.box.join('x')}`);
  return symbols ? fault('unsupported_size', `is written in the symbols ${symbols}`) : undefined;
}

export function requireClassic(puzzle: Puzzle, subject: string): Puzzle {
  const fault = whyNotClassic(puzzle, subject);
  if (fault) throw new GridError(fault.code, fault.message);
  return puzzle;
}
