// Grids that stand whole on one line: as a word, as an array, or with their cells apart.

import { isRoundedGrid, shownAs, squareOfCells, squareOfRows } from '../assemble.js';
import { BLANK_MARKS, BLANK_WORDS, joined } from '../cell.js';
import { CANDIDATES, IN_THREES } from '../fault.js';
import { perSizing, type Sizing } from '../sizing.js';
import { type Found, isPlausible, isRegionMap, textOf } from '../square.js';
import { cellsOf, groupsOf, INNERMOST_LISTS, isInThrees } from './tokeniser.js';

/** A grid, or something like one, and where it stands in a line. */
export interface Match {
  grid: Found;
  start: number;
  end: number;
}

const WORD = /\d[.,]\d+E\+\d\d\b|[^\s,;:|=#/"'`[\]{}()<>&\\“”‘’]{5,}(?<!-(?=>))/gi;
const NO_DIGIT = new RegExp(`[^1-9${BLANK_MARKS}]`);
const BETWEEN_NESTED = /(?<=[\]})] ?[\]})]),? ?(?=[[{(] ?[[{(])/;

const patternsOf = perSizing(({ size, cells, characters, groups, symbols }) => {
  // Fewer cells than this are a row of grids side by side.
  const fewest = Math.min(Math.max((2 * cells) / 3, 4 * size + 1), cells - 1);
  const inArray = `[\\s,"'[\\]{}()1-9${BLANK_MARKS}]|${BLANK_WORDS}|np\\.\\w+\\(|(?<=\\d)(?:;|e\\+0)|(?<![a-z])[a-z](?![a-z])`;
  const array = `(?!\\[\\d{0,2}\\][\\s[{=])[[{(](?:${inArray}|(?<=["'])[${characters}]{${size}}(?=["'])){${Math.ceil(1.2 * cells)},}`;
  // A pair may be one number, so pairs come last.
  const lengths = groups.toReversed().sort((a, b) => Number(a === 2) - Number(b === 2));
  const grouped = lengths.map((length) => {
    // Any letter goes on with cells that stand apart, so that part of a larger grid is not taken for a whole one.
    const one = `-1|${size > 9 ? '[12]\\d|' : ''}[A-Za-z${characters}]`;
    const group = `(?:${length > 1 ? `[${characters}]{${length}}` : one})(?![\\w.*?-])`;
    return `(?<![\\w.*?-])${group}(?:(?:[\\s|/,;"']|\\\\n){1,4}${group}){${Math.ceil(fewest / length) - 1},}`;
  });
  const cell = symbols ? '[.]' : `[0-${Math.min(size, 9)}.]`;
  const quoted = `["']?${cell}["']?`;
  const plain = groups
    .filter((length) => length !== 2)
    .map((length) => `(?:${cell}{${length}}[ ,|/]){${cells / length - 1}}${cell}{${length}}`)
    .concat(`[[{](?:[[{](?:${quoted}, ?){${size - 1}}${quoted}[\\]}],? ?){${size}}[\\]}][, ]*`);
  return {
    fewest,
    spread: [new RegExp(array, 'gi'), ...grouped.map((form) => new RegExp(form, 'g'))],
    /** Exactly one grid of digits and dots, which needs no tokeniser. */
    plain: new RegExp(`^(?=.*[1-9])(?!(?:\\d\\d[1-9]\\W){8})(?:${plain.join('|')})$`),
  };
});

/** Each step of reading asks about the same word. */
let lastClassic = '';

/** Whether a word is a 9×9 grid in digits, which is read in a text of any size. A line of dashes or stars is not. */
export function isClassicWord(word: string): boolean {
  if (word.length !== 81) return false;
  if (word !== lastClassic && (NO_DIGIT.test(word) || !/[\d.]/.test(word))) return false;
  lastClassic = word;
  return true;
}

/** Whether a word was probably meant as a grid, of any size, and is not an id, a hash or a link. */
export function resemblesGrid(word: string, sizing: Sizing): boolean {
  const { length } = word;
  if (isRoundedGrid(word) || isPlausible(word)) return true;
  const isAbout = Math.abs(length - sizing.cells) <= sizing.cells / 8;
  if (length < 20 && !isAbout) return false;
  const valid = sizing.countValid(word);
  if (isAbout && valid * 8 >= length * 7) return /\w|\.\./.test(word) && !/^_+$/.test(word);
  if (!/\d/.test(word)) return isAbout && (isRegionMap(word) || isPlausible(word.replaceAll('+', '.')));
  if (length < 40)
    return /^(?:[\d.]+|[\d_]+|[\d*]+|[\dx]+)$/i.test(word) && !/^\d{1,3}\.\d{15,19}$/.test(word);
  const side = Math.sqrt(length);
  if (Number.isInteger(side) && side > 10 && /^(?:[\dA-Z._*-]+|[\da-p._*-]+)$/.test(word))
    return word.includes('.') || new Set(word).size * 2 > side;
  const strays = word.replace(/[\d._*xX·?+-]/g, '');
  return word.replace(/\D/g, '').length > 3 && (valid * 10 > length * 9 || new Set(strays).size < 3);
}

/** A word's grid, without a player's digits, or the full stop that ends a sentence after it. */
export function readWord(word: string, sizing: Sizing): Found {
  if (isClassicWord(word) && !sizing.symbols) return word;
  if (word.length === sizing.cells * sizing.size && /^[\d.]+$/.test(word))
    return { ...CANDIDATES, text: word };
  const bare = word.length === sizing.cells + 1 && /^\w+[.?!]$/.test(word) ? word.slice(0, -1) : word;
  const cells = bare.includes('+') && !isRoundedGrid(bare) ? cellsOf(bare, sizing, sizing.cells) : bare;
  return shownAs(squareOfCells(cells, sizing), () => word);
}

/** Givens as `row column digit`, each in three digits, come in rising order and have no blanks. */
function areTriples(groups: string[]): boolean {
  return groups.every((group, at) => /^\d\d[1-9]$/.test(group) && (at === 0 || group > groups[at - 1]));
}

/** A text that is one grid. Rows that are set off must each be whole, so that a short one cannot make up for a long one. */
export function readOneLine(text: string, sizing: Sizing): Found {
  const { size, cells } = sizing;
  if (isRoundedGrid(text.trim())) return squareOfCells(text.trim(), sizing);
  const groups = groupsOf(text, sizing);
  if (isInThrees(text) || (groups.length > size && areTriples(groups))) return { ...IN_THREES, text };
  const lists = (text.match(INNERMOST_LISTS) ?? []).map((list) => cellsOf(list, sizing));
  const isPart = ({ length }: { length: number }): boolean => length % size === 0 || size % length === 0;
  const areRows = lists.length === size || (lists.length > 1 && !lists.every(isPart));
  if (areRows) return squareOfRows(lists, sizing);
  if (groups.length === size && groups.every(({ length }) => length * 2 > size))
    return squareOfRows(groups, sizing);
  return squareOfCells(cellsOf(text, sizing, cells), sizing);
}

/** A pattern takes longer to remove the gaps between so many cells. */
function digitsAndDots(text: string): string {
  const codes: number[] = [];
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === 46 || (code >= 48 && code <= 57)) codes.push(code);
  }
  return String.fromCharCode(...codes);
}

/** One grid, or several end to end. */
function readSpread(match: string, sizing: Sizing): Found[] {
  const { size, cells } = sizing;
  const { plain, fewest } = patternsOf(sizing);
  if (plain.test(match)) return [digitsAndDots(match)];
  // What follows the last bracket, such as `.reshape`, is no cell.
  const text = match.replace(/(?<=[\]})])[^\]})]{1,9}$/, '');
  const word = joined(cellsOf(text, sizing, cells));
  const hasGivens = /[1-9a-w]/i.test(word);
  if (isInThrees(text)) return hasGivens ? [{ ...IN_THREES, text }] : [];
  const rows = text.match(INNERMOST_LISTS) ?? [];
  if (
    (word.length < fewest && rows.length !== size) ||
    (!hasGivens && (word.length !== cells || /^-+$/.test(word)))
  )
    return [];
  const nested = word.length > cells ? text.split(BETWEEN_NESTED) : [];
  if (nested.length > 1) return nested.flatMap((part) => readSpread(part, sizing));
  const areSeveral = word.length > cells && word.length % cells === 0;
  if (!areSeveral || rows.some((row) => cellsOf(row, sizing).length % size !== 0))
    return [shownAs(readOneLine(text, sizing), () => text)];
  return Array.from({ length: word.length / cells }, (_, at) =>
    squareOfCells(word.slice(at * cells, (at + 1) * cells), sizing),
  );
}

function matches(text: string, pattern: RegExp, read: (match: string) => Found[], offset = 0): Match[] {
  const all: Match[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const [start, end] = [offset + match.index, offset + pattern.lastIndex];
    for (const grid of read(match[0])) all.push({ grid, start, end });
  }
  return all;
}

/** Adds the grids whose cells stand apart, in each form in turn, from the gaps that the earlier ones leave. */
function withSpreadGrids(text: string, known: Match[], sizing: Sizing): Match[] {
  let found = known;
  for (const pattern of patternsOf(sizing).spread) {
    const earlier = found;
    found = [];
    for (let at = 0; at <= earlier.length; at++) {
      const [start, end] = [earlier[at - 1]?.end ?? 0, earlier[at]?.start ?? text.length];
      if (end - start > sizing.cells)
        for (const match of matches(
          text.slice(start, end),
          pattern,
          (part) => readSpread(part, sizing),
          start,
        ))
          found.push(match);
      if (at < earlier.length) found.push(earlier[at]);
    }
  }
  return found;
}

/** Beside a grid, a short run of digits is an id or a time, but a rounded number was a grid. */
function isFullSize(grid: Found, { size, cells }: Sizing): boolean {
  if (typeof grid === 'string' || isRoundedGrid(textOf(grid))) return true;
  return textOf(grid).length > Math.max(cells / 2, Math.min(4 * size, cells * 0.85));
}

/** Joins two pieces that are one grid with a space, a comma or the like typed into it. */
function mended(text: string, words: Match[], sizing: Sizing): Match[] {
  const [first, second] = words;
  const length = second?.start === first?.end + 1 ? second.end - first.start : 0;
  if (length < sizing.cells || length > sizing.cells + 1) return words;
  const grid = readWord(text.slice(first.start, second.end), sizing);
  return [{ grid, start: first.start, end: second.end }, ...words.slice(2)];
}

/** The words of a line that are grids, or like one. */
export function wordGrids(text: string, sizing: Sizing): Match[] {
  const read = (word: string): Found[] =>
    isClassicWord(word) || resemblesGrid(word, sizing) ? [readWord(word, sizing)] : [];
  return mended(text, matches(text, WORD, read), sizing);
}

/** The full-size grids on a line, in order. */
export function gridsOnLine(text: string, sizing: Sizing): Match[] {
  if (text.length * 2 <= sizing.cells && !text.includes('E+')) return [];
  let words = wordGrids(text, sizing).filter(({ grid }) => isFullSize(grid, sizing));
  // Beside a small grid, a number with higher digits is an id.
  if (sizing.size < 7 && words.some(({ grid }) => typeof grid === 'string'))
    words = words.filter(({ grid }) => typeof grid === 'string' || !/^\d*[7-9]\d*$/.test(textOf(grid)));
  if (words.length > 0 && text.length < (words.length + 1) * sizing.cells) return words;
  // Empty fields are blanks only where they make the whole line a grid.
  const fields = words.length === 0 && /[,;\t] ?[,;\t]/.test(text) ? cellsOf(text, sizing, sizing.cells) : '';
  if (fields.length === sizing.cells && /\w/.test(text))
    return [{ grid: squareOfCells(fields, sizing), start: 0, end: text.length }];
  return withSpreadGrids(text, words, sizing);
}
