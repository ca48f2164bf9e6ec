import { isNothing, saysNoRule, wordsBeyondClassic } from '../../rules/classic-words.js';
import { rowOf } from '../../rules/table.js';
import type { WrittenRule } from '../../rules/written.js';
import { isCounting } from '../text/labels.js';
import { areasIn, doubtsOfAreas } from './areas.js';
import { type Doubt, quoted } from './doubt.js';
import { doubtsOfNames, mayNameRule } from './names.js';

/** Names of fields that grade a puzzle, or tell of solving it. Cells and rules' names mean something else in them. */
const COMMENTARY =
  /\b(?:id|seed|hash|difficulty|level|grade|rating|symmetry|symmetric|time|score|count|stat|version|theme|author|publisher|by|source|url|file|hint|move|action|step|order|pencil|position|history|undo|redo|select(?:ed|ion)|error|mistake|wrong|conflict|empty|blank|hole|given|fixed|locked|mask|candidate|mark|redundant|suspect|detail|technique|solution|answer|response|completion|prediction|output|assistant|reasoning|explanation|trace|thought)s?\b/;

/** In such a name, a hint or a mask is a rule's. */
const OF_CLUES = /\b(?:(?:row|col|column|side) hint|sum|even|odd)s?\b/;
/** A person's or a paper's name says nothing of the rules. */
const CREDIT =
  /\b(?:[Bb]y|(?:[Aa]uthor|[Ss]etter|[Ss]ource|[Pp]ublisher)["']? ?[:=])(?: ["']?[A-Z][\w.]{0,30}){1,3}/g;
/** `Rules: …` and `type=x`, up to the end of the value. */
const STATEMENT =
  /\b(?:(rules?|variant|constraints?)|type|kind|mode)["']? ?[:=] ?["'[]{0,2}([^"'&;|=:\]}]{1,200})/gi;

/** A key and the start of its value, as in `Symmetry: diagonal` or `"cages": []`. */
const PAIR =
  /(?<![\w-])([a-z][\w+-]{1,30})["']? ?[:=] *(\[\s*\]|\{\s*\}|"[^"]{0,60}"|[\w-]{1,30}(?![\w-]| [a-z]+\b(?! ?[:=])))/gi;

const CELL = 'r\\d\\d?c\\d\\d?';
/** A solver's log names cells too, but with a technique before them or a digit to strike after. */
const LISTS_CELLS = new RegExp(
  `^(?![^:=]*[a-z]{3} [a-z]+:|.*(?:<>|=>|≠)).{0,200}?(?:${CELL}[^a-z]{0,9}${CELL}|(?:\\(\\d\\d?, ?\\d\\d?\\)\\W{0,4}){2}|\\b(?:[a-i][1-9]\\W{1,4}){2}[a-i][1-9]\\b)`,
  'i',
);
/** More than a count, a size or a date: four numbers in a row, or a code in digits. */
const LISTS_NUMBERS =
  /(?<![\d.:/-])\d{1,4}(?:[\s,;()[\]]{1,4}\d{1,4}){3,}(?![\d:/]|\.\d)|(?<![\w.])\d{20}(?!\d{0,20}\.\d)/;

/** Signs between cells, which point both ways. */
const LISTS_SIGNS = /(?:<[ .,|_-]{0,4}>|>[ .,|_-]{0,4}<)[ .,|_-]{0,4}[<>]/;
/** A word with a character for each cell may be a map. */
const LONG_WORD = /(?<!\w)\w{25,625}(?!\w)/g;

/** Names are compared as lower-case words: `antiKnight`, `anti_knight` and `Anti-Knight` are one name. */
export function wordsOf(name: string): string {
  return name
    .slice(name.lastIndexOf('.') + 1)
    .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
    .toLowerCase()
    .replace(/[^a-z]+/g, ' ')
    .trim();
}

export function isCommentary(name: string): boolean {
  const words = wordsOf(name);
  return COMMENTARY.test(words) && !OF_CLUES.test(words);
}

/** Whatever a rule is called, it must say where it applies, in cells or in numbers. `1, 2, 3, 4` only counts. */
export function listsPlaces(text: string): boolean {
  if (text.length < 5) return false;
  if (!/\d/.test(text)) return LISTS_SIGNS.test(text);
  const numbers = LISTS_NUMBERS.exec(text)?.[0];
  return numbers ? !isCounting(numbers.split(/\D+/)) : LISTS_CELLS.test(text);
}

/** The kind of a puzzle, as in `type: X`, may leave out the word "sudoku". */
export function doubtsOfKind(kind: string, place: string): Doubt[] {
  return doubtsOfNames(`${kind} sudoku`, () => `${place} says ${quoted(kind)}, which may name a rule`);
}

function doubtsOfStatements(text: string, place: string): Doubt[] {
  return [...text.matchAll(STATEMENT)].slice(0, 20).flatMap(([statement, asks, value]): Doubt[] => {
    const named = doubtsOfKind(value.trim(), place);
    if (named.length > 0 || !asks || saysNoRule(value)) return named;
    // Everyone tells the classic rules in a few words of their own.
    if (wordsBeyondClassic(value).length * 3 < value.split(' ').length) return [];
    return [{ kind: 'other', types: [], cause: `${place} has ${quoted(statement)}, which may be a rule` }];
  });
}

/** A file often has the same words beside each grid. */
let lastHarmless = '';

/** What a title, a note or a sentence says of rules. `place` is `the text` or the like. */
export function doubtsInText(text: string, place: string): Doubt[] {
  if (text === lastHarmless) return [];
  const doubts = /[:=]/.test(text) ? doubtsOfStatements(text, place) : [];
  for (const word of text.length < 25 ? [] : (text.match(LONG_WORD)?.slice(0, 4) ?? []))
    doubts.push(...doubtsOfAreas(areasIn(word), place));
  if (mayNameRule(text) || listsPlaces(text)) {
    const said = text
      .replace(CREDIT, '')
      .replace(PAIR, (pair, name: string, value: string) =>
        isNothing(value.replaceAll('"', '').replace(/\s/g, ''), 0) || isCommentary(name) ? '' : pair,
      );
    doubts.push(...doubtsOfNames(said, (name) => `${place} says ${quoted(name)}, which may name a rule`));
    if (listsPlaces(said))
      doubts.push({ kind: 'other', cause: `${place} has ${quoted(said)}, which may be a rule's clues` });
  }
  if (doubts.length === 0) lastHarmless = text;
  return doubts;
}

/** The same without loose numbers, which speak only of the grid beside them. */
export function namesInText(text: string, place: string): Doubt[] {
  return doubtsInText(text, place).filter(({ types }) => types);
}

/** Words with which setters restate a rule, and that ask nothing of their own. */
const NEUTRAL =
  'are is be can cannot may not if given clue small top left corner total within which their them shown marked have fun good luck enjoy';

/** Prose says more than its puzzle's rules if it has a word that neither the classic rules nor those are told in. */
export function doubtsInRuleset(prose: string, rules: readonly WrittenRule[]): Doubt[] {
  const stem = (word: string): string => word.replace(/s$/, '');
  const rows = [...new Set(rules.map(({ type }) => type))].map(rowOf);
  const told = [
    NEUTRAL,
    ...rows.flatMap(({ names, means, form }) => [
      ...names,
      means,
      ...(form.needs ?? []),
      ...(form.may ?? []),
    ]),
  ]
    .join(' ')
    .toLowerCase();
  const known = new Set(told.match(/[a-z]+|\d+/g)?.map(stem));
  const word = wordsBeyondClassic(prose).find((other) => !known.has(stem(other)));
  const named = doubtsOfNames(
    prose,
    (name) => `the puzzle's prose says ${quoted(name)}, which may name a rule`,
  ).filter(({ kind, types }) => kind === 'boxes' || types?.length);
  if (!word) return named;
  const sentence = prose.split(/[.!?\n]/).find((part) => wordsBeyondClassic(part).includes(word)) ?? word;
  return [
    ...named,
    { kind: 'other', cause: `the puzzle's prose may say more than its rules: ${quoted(sentence)}` },
  ];
}
