// What the fields beside a grid say of its rules, in a call's options, a request, or a record that was pasted.

import type { Doubt } from '../notation/doubts/doubt.js';
import { asksForRules, doubtTest } from '../notation/doubts/in-fields.js';
import { saysListed } from '../notation/options.js';
import { entryOf, type GridInput, type PuzzleOptions, parsePuzzle } from '../notation/parse.js';
import { GridError } from '../puzzle/grid-error.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import { saysNoRule } from '../rules/classic-words.js';
import { shown } from '../rules/parameters.js';

type Fields = Record<string, unknown>;

/** A caller who writes `variant` or `rules` asks for them, where a file's column may only describe its puzzles. */
function doubtsOf(fields: Fields, known: readonly string[]): Doubt[] {
  const others = Object.keys(fields).filter((name) => !known.includes(name));
  return others.flatMap((name) => {
    const value = fields[name];
    const doubts = saysListed(value) ? [] : doubtTest(name)(value);
    const where = name.slice(0, 40);
    if (doubts.length === 0 || !asksForRules(name)) return doubts.map((doubt) => ({ ...doubt, where }));
    const remedy = known.includes('rules')
      ? 'they are read only from "rules"'
      : 'only classic Sudoku is supported here';
    return {
      kind: 'stated',
      cause: `"${where}" asks for extra rules (${[value].flat().slice(0, 3).map(shown).join(', ')}), and ${remedy}`,
      where,
    };
  });
}

/** A grid under the fields that came with it. Those that are `known` are not looked into. Throws a `GridError`. */
export function puzzleBeside(input: GridInput, fields: Fields, known: readonly string[]): Puzzle {
  const { rules, solution } = fields;
  const options = known.includes('rules')
    ? fields
    : { rules: saysListed(rules) || saysNoRule(rules) ? rules : undefined };
  const doubts = doubtsOf(fields, known);
  const stored = doubts.length > 0 && solution ? entryOf(solution, {}).grid : undefined;
  return parsePuzzle(input, options as PuzzleOptions, {
    doubts,
    stored: typeof stored === 'string' ? stored : undefined,
  });
}

/** Where there is no puzzle to solve, nothing can settle a doubt. Throws a `GridError` for any. */
export function refuseRules(fields: Fields, known: readonly string[]): void {
  const [doubt] = doubtsOf(fields, known);
  if (doubt) throw new GridError('unsupported_variant', doubt.cause, doubt.where);
}
