import type { Grid } from '../../puzzle/grid.js';
import { GridError } from '../../puzzle/grid-error.js';
import type { WrittenRule } from '../../rules/written.js';

/** A puzzle in another program's format. Its rules are yet to be checked by `parseRules`. */
export interface Imported {
  givens: Grid;
  rules: WrittenRule[];
  /** Why the verdict may not be the setter's. */
  warnings?: string[];
}

/** A verdict that left the rule out could be wrong. */
export function unsupported(message: string): never {
  throw new GridError('unsupported_variant', message);
}
