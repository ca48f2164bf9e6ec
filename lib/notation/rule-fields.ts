import { isClassic, isContainer, isNothing, MAX_DEPTH, parsed } from '../rules/classic-words.js';
import { beginsWithCells, groupsCells, listsCells, mapsRegions, SHORTEST_LIST } from './cell-lists.js';
import { extraRuleIn, isVariantName } from './rule-words.js';

/** Names are compared as lower-case words: `antiKnight`, `anti_knight` and `Anti-Knight` are one name. */
function wordsOf(name: string): string {
  return name
    .slice(name.lastIndexOf('.') + 1)
    .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
    .toLowerCase()
    .replace(/[^a-z]+/g, ' ')
    .trim();
}

const RULE_WORD =
  '(?:little ?)?killer(?: ?(?:cage|sum))?|cage|jigsaw|irregular|nonomino|(?:extra ?)?regions|extra ?region|' +
  'region ?sum(?:line)?|diagonal|windoku|hyper|disjoint(?: ?group)?|anti ?(?:knight|king|queen|diagonal)|' +
  'non ?consecutive|consecutive|thermo(?:meter)?|arrow|kropki|(?:white|black) ?dot|xv|sandwich(?: ?sum)?|' +
  'renban|palindrome|whisper|between ?line|quadruple|greater ?than|inequalit(?:y|ie)|skyscraper|even ?odd|odd ?even';

/** A rule's name, with the words that programs put around one. Some are a rule only when they stand alone. */
const NAMES_RULE = new RegExp(
  `^(?:(?:is|has|use|with|german|dutch|main|positive|negative) )?(?:${RULE_WORD})s?` +
    '(?: (?:sudoku|cell|line|dot|sum|clue|map|layout|rule|constraint|mode|positive|negative|[pn])s?)?$|' +
    '^(?:even|odd|dots|all dots|all xv|between|clone|sudoku x|x sudoku|is x|parity|(?:even|odd) cells)$',
);
/** Words that make a name one of a rule wherever they stand in it, as in `cageIds` and `sandwich_rows`. */
const HOLDS_RULE_WORD =
  /\b(?:cages?|thermos?|thermometers?|kropki|renban|windoku|sandwich|jigsaw|fortress|x ?sums?|(?:knight|king)s? moves?|anti ?(?:knight|king)|outside clues?|region (?:map|ids?))\b/;
const NAMES_RULES =
  /^(?:(?:extra|additional|special|custom|global|variant|puzzle|game|sudoku) ?)?(?:rules?|rule ?set|constraints?)(?: text)?$|^variants?$/;
const NAMES_KIND =
  /\b(?:kind|(?:sub)?type|variant|variation|mode|style|genre|family|category|tag|flag|feature|modifier|restriction)s?(?: name)?$/;
/** Fields that grade a puzzle, or tell of solving it. Cells and rules' names mean something else in them. */
const NAMES_COMMENTARY =
  /\b(?:id|difficulty|level|grade|rating|author|source|url|file|hint|move|action|step|order|pencil|clue position|history|undo|redo|select(?:ed|ion)|error|mistake|wrong|conflict|empty|blank|hole|given|fixed|locked|candidate|mark|redundant|suspect|detail|technique|solution|answer|response|completion|prediction|output|assistant|reasoning|explanation|trace|thought)s?\b/;

const OTHER_KIND = new RegExp(
  `\\b(?:${RULE_WORD}|samurai|kenken|calcudoku|latinsquare|wordoku|crossword|sudoku ?x|x ?sudoku)s?(?:sudoku)?\\b(?! symm)|^x$`,
);

/** A word or two, such as a title, state no rule, unless they are the name of a variant or a link. */
function textCarriesRules(text: string): boolean {
  if (text.length < SHORTEST_LIST) return false;
  if (beginsWithCells(text) || isVariantName(text)) return true;
  return / \S+ \S+ \S|doku|puzzles\.com/i.test(text) && extraRuleIn(text) !== undefined;
}

function contentCarriesRules(value: unknown, depth: number): boolean {
  if (typeof value === 'string') return textCarriesRules(value);
  if (!isContainer(value) || depth >= MAX_DEPTH) return false;
  if (listsCells(value)) return true;
  if (!Array.isArray(value))
    return Object.entries(value).some(([name, item]) => ruleTest(name, depth + 1)(item));
  return (
    mapsRegions(value) || value.some((item) => groupsCells(item) || contentCarriesRules(item, depth + 1))
  );
}

function namesOneRule(words: string): boolean {
  return NAMES_RULE.test(words) || HOLDS_RULE_WORD.test(words);
}

function namesOtherKind(value: unknown): boolean {
  // In a list of tags, a skyscraper is the solving technique.
  const items = Array.isArray(value)
    ? value.filter((item) => item !== 'skyscraper' && item !== 'Skyscraper')
    : [value];
  return items.some(
    (item) => typeof item === 'string' && OTHER_KIND.test(wordsOf(item.replaceAll('.', ' '))),
  );
}

/** Whether a field's name alone makes it a place for rules, such as `rules`, `variant` or `cages`. */
export function namesRules(name: string): boolean {
  const words = wordsOf(name);
  return NAMES_RULES.test(words) || namesOneRule(words);
}

/** How long a text under this name must be to carry rules, so that a fast reader can pass over shorter ones. */
export function shortestRuleText(name: string): number {
  const words = wordsOf(name);
  if (namesRules(name) || NAMES_KIND.test(words)) return 1;
  return NAMES_COMMENTARY.test(words) ? Number.POSITIVE_INFINITY : SHORTEST_LIST;
}

/** `carriesRules` for one name. A file asks about the same name in each of its records. */
export function ruleTest(name: string, depth = 0): (value: unknown) => boolean {
  const words = wordsOf(name);
  if (NAMES_RULES.test(words)) return (value) => !isClassic(parsed(value), depth);
  if (namesOneRule(words)) return (value) => !isNothing(parsed(value), depth);
  if (NAMES_COMMENTARY.test(words)) return () => false;
  if (!NAMES_KIND.test(words)) return (value) => contentCarriesRules(parsed(value), depth);
  return (value) => namesOtherKind(value) || contentCarriesRules(parsed(value), depth);
}

/**
 * Whether a field beside a puzzle may give it rules beyond the classic ones, so that a classic verdict could be wrong:
 * by its name, by listing cells, or in prose. The value is text, or anything that JSON holds.
 */
export function carriesRules(name: string, value: unknown): boolean {
  return ruleTest(name)(value);
}
