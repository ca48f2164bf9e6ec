import type { DigitRule } from './checks/digits.js';
import type { PairRule } from './checks/pairs.js';
import type { RepeatRule } from './checks/repeats.js';
import type { SumRule } from './checks/sums.js';

/**
 * A rule beyond rows, columns and boxes, as plain data. Each is declared beside its checker, which is what defines
 * it. `parseRules` makes one only if it suits its shape.
 */
export type Rule = RepeatRule | PairRule | SumRule | DigitRule;

export type RuleType = Rule['type'];

/** The rules of one type, or of several. */
export type RuleOf<Type extends RuleType> = Rule & { type: Type };
