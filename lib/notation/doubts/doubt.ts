import type { RuleType } from '../../puzzle/rule.js';
import type { Fault } from '../fault.js';

/** A sign that a puzzle has more rules than were read. */
export interface Doubt {
  /**
   * A `stated` rule that cannot be read leaves no verdict, and nor does a doubt about the `boxes`. Any `other` rule
   * only removes solutions, so a puzzle that has one solution without it is still solved.
   */
  kind: 'stated' | 'boxes' | 'other';
  /** What was seen, as a clause: `the field "knight" may name a rule`. */
  cause: string;
  /** That of its refusal, if it is not `unsupported_variant`. */
  code?: Fault['code'];
  /** The option or field that raised it. */
  where?: string;
  /** The doubt is lifted if the puzzle has a rule of one of these types. */
  types?: readonly RuleType[];
}

export type Doubts = readonly Doubt[];

export const NO_DOUBTS: Doubts = [];

/** Doubts that say the same are kept once, so that a long file does not pile them up. */
export function joinDoubts(some: Doubts = NO_DOUBTS, more: Doubts = NO_DOUBTS): Doubts {
  if (more.length === 0 || some.length === 0) return more.length === 0 ? some : more;
  const keyOf = ({ kind, types }: Doubt): string => `${kind} ${types}`;
  const known = new Set(some.map(keyOf));
  return [...some, ...more.filter((doubt) => !known.has(keyOf(doubt)) && known.add(keyOf(doubt)))];
}

/** The doubts that a puzzle's rules do not lift. */
export function openDoubts(doubts: Doubts, rules: readonly { type: RuleType }[]): Doubts {
  return doubts.filter(({ types }) => !rules.some(({ type }) => types?.includes(type)));
}

/** The refusal that some doubts call for, whatever the solver finds. */
export function refusalFor(doubts: Doubts): Fault | undefined {
  const doubt = doubts.find(({ kind }) => kind !== 'other');
  const cure =
    'give the rules in "rules", or pass over this with "listed" (--rules listed), or over all with "classic" (--rules classic)';
  return (
    doubt && {
      code: doubt.code ?? 'unsupported_variant',
      message: `${doubt.cause}; ${cure}`,
      where: doubt.where,
    }
  );
}

/** A user's text within a cause. */
export function quoted(text: string): string {
  const short = text.trim().replace(/\s+/g, ' ');
  return JSON.stringify(short.length > 60 ? `${short.slice(0, 60)}…` : short);
}
