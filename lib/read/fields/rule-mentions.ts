import { namesRules } from '../../notation/rule-fields.js';
import type { RuleType } from '../../puzzle/rule.js';
import { ruleTypeOf } from '../../rules/table.js';
import type { Field } from './field.js';

/** Words that titles and descriptions have for rules, and the types of which one must then be listed. */
const MENTIONS: [words: RegExp, types: RuleType[]][] = [
  [/killer|cage/, ['cage', 'little-killer']],
  [/diagonal|sudoku\W?x\b|\bx\W?sudoku/, ['diagonal', 'little-killer', 'region']],
  [/knight/, ['anti-knight']],
  [/(?:\b|anti)king/, ['anti-king']],
  [/non\W?consecutive/, ['non-consecutive', 'all-dots']],
  [/jigsaw|irregular|nonomino|squiggly/, ['jigsaw']],
  [/windoku|hyper/, ['windoku', 'region']],
  [/disjoint/, ['disjoint-groups']],
  [/thermo/, ['thermometer']],
  [/arrow/, ['arrow', 'little-killer']],
  [/kropki|(?:white|black) dot/, ['white-dot', 'black-dot', 'all-dots']],
  [/\bxv\b/, ['x', 'v', 'all-xv']],
  [/sandwich/, ['sandwich']],
  [/whisper/, ['whisper']],
  [/renban/, ['renban']],
  [/palindrome/, ['palindrome']],
  [/skyscraper|samurai|queen|kenken|calcudoku|clone|modular|entrop|\bfog\b/, []],
];

/**
 * Whether a field that may hold rules only tells of those that are listed, as the title "Killer Sudoku" does beside
 * a list of cages. One that lists cells, or names a rule that is not listed, may hold more.
 */
export function describes({ name, value }: Field, listed: readonly unknown[]): boolean {
  const words = [value].flat();
  if (listed.length === 0 || words.some((word) => typeof word === 'object')) return false;
  const text = `${name} ${words.join(' ')}`.toLowerCase().replaceAll('_', ' ');
  const isCountOrFlag = String(value) === '1' || /^(?:n|num|number of|total) ?\D+\d+$|count \d+$/.test(text);
  if (namesRules(name) && /\d/.test(text) && !isCountOrFlag) return false;
  if (/^\S+ \W*(?:r\d+c\d+|[a-i]\d\b|\(\d)/.test(text)) return false;
  const types = new Set(listed.map((rule) => ruleTypeOf(String(Object(rule).type ?? rule))));
  const mentioned = MENTIONS.filter(([pattern]) => pattern.test(text));
  if (mentioned.length === 0) return !namesRules(name) || types.has(ruleTypeOf(words.join()));
  return mentioned.every(([, needed]) => needed.some((type) => types.has(type)));
}
