// Whether a line is a row of a grid, a box line, or text.

import { isCandidateRow } from '../assemble.js';
import { isBlank, joined, type TypedCells } from '../cell.js';
import { perSizing, type Sizing } from '../sizing.js';
import { isCounting } from './labels.js';
import { bareLine, COLUMN_NAMES, DATE, hasWords, KEY, NOTE, TITLE, withoutMargin } from './margins.js';
import { BARS, cellsOf, INNERMOST_LISTS, isInThrees } from './tokeniser.js';

/** A line that holds nothing but cells, or a box line, which has none. */
export interface Row {
  cells: TypedCells;
  /** Without its margins. */
  text: string;
  /** Whether it has a row's cells, nearly so, or another number of them. A `plain` row is one that needs no check. */
  fit: 'plain' | 'exact' | 'near' | 'far';
  /** Set where it may as well be something else: a date, a count, a word, a heading of column numbers. */
  doubtful: boolean;
  /** Set where all its cells are one mark, which also draws box lines: `---|---|---` may be either. */
  mark?: string;
  /** The number or letter that names it, as in `Row 3:`. */
  key?: string;
}

const BOX_LINE = /^[-=_*.~#+:'`|!¦–—\s\u2500-\u257f[\]{}(),;"\\]*$/;

const plainRowOf = perSizing(({ size, groups, symbols }) => {
  const cell = symbols ? '[.]' : `[0-${Math.min(size, 9)}.]`;
  // Pairs may be numbers.
  const forms = groups
    .filter((group) => group <= size && group !== 2)
    .map((group) => `${cell}{${group}}(?:[ |]+${cell}{${group}}){${size / group - 1}}`);
  return new RegExp(`^(?=.*\\d)[ |[{]*(?:${forms.join('|')}|${cell}(?:, *${cell}){${size - 1}})[ |\\]},]*$`);
});

/** Reads the commonest drawings of a row with a digit in it, at a fraction of the cost of `rowsOf`. */
export function plainRow(text: string, sizing: Sizing): Row | undefined {
  if (!plainRowOf(sizing).test(text)) return undefined;
  let cells = text.length === sizing.size ? text : '';
  for (let at = 0; cells.length < sizing.size; at++) if (text[at] > '-' && text[at] <= '9') cells += text[at];
  return { cells, text, fit: 'plain', doubtful: isCounting(cells), mark: undefined, key: undefined };
}

/** Letters are cells, and no words, if they have one case and stand in groups of one length. */
function isSpelledOut(text: string): boolean {
  if (/[A-Z][a-w]{2}|[a-w]{2}[A-W]/.test(text)) return false;
  const lengths = text.match(/[^\s|│┃║,;[\]"']{2,}/g)?.map(({ length }) => length);
  return new Set(lengths).size < 2;
}

/** Whether a line in unknown symbols is still a row: it has blanks, cells apart or many repeats, unlike a word. */
function isForeignRow(word: string, text: string): boolean {
  if (!/^[\w.*?-]+$/.test(word)) return /^\d*([^\d=~])(?:\d|\1)*$/.test(word) && /\d/.test(word);
  return /[._*-]|\S[\s|,]+\S+[\s|,]+\S/.test(text) || new Set(word).size * 3 <= word.length * 2;
}

function fitOf(cells: TypedCells, text: string, sizing: Sizing): Row['fit'] | undefined {
  const { size } = sizing;
  const { length } = cells;
  if (isCandidateRow(cells, sizing)) return 'exact';
  const hasSpacesForBlanks = text.length <= size && /^(?=.*(?:\d| {2}))[\dA-P ]+$/.test(text);
  if (
    typeof cells === 'string' &&
    !hasSpacesForBlanks &&
    hasWords(text) &&
    (length < size - 1 || !isSpelledOut(text))
  )
    return undefined;
  const valid = sizing.countValid(cells);
  if (valid === length) {
    const filled =
      typeof cells === 'string'
        ? cells
        : cells.slice(cells.findIndex(Boolean), cells.findLastIndex(Boolean) + 1);
    // A sheet may have empty columns around a grid, and between its boxes.
    const isPadded =
      typeof cells !== 'string' && cells.includes('') && (filled.length <= size || length < 1.5 * size);
    if (length === size || (length > size && isPadded)) return 'exact';
  }
  if (length >= size - (size < 8 ? 1 : 2) && length <= size + 2) {
    const isNear = valid >= length - (size < 8 ? 1 : 2) || (length > size && valid >= size);
    if (isNear || (length === size && isForeignRow(joined(cells), text))) return 'near';
  }
  return valid === length || (length > size + 2 && /^[\dA-Z._*-]+$/.test(joined(cells))) ? 'far' : undefined;
}

/** The row that some cells make, if they make one. */
export function rowOf(cells: TypedCells, text: string, sizing: Sizing): Row | undefined {
  const { size } = sizing;
  const boxLine: Row = { cells: '', text, fit: 'far', doubtful: true, mark: undefined, key: undefined };
  const mark =
    /^([-_*.]?)\1?$/.test(cells[0]) && [...cells].every((cell) => cell === cells[0]) ? cells[0] : undefined;
  if (BOX_LINE.test(text)) {
    if (mark === undefined || /[\u2500\u2501\u2550]|:-/.test(text)) return boxLine;
    const isDotted = mark === '.' && cells.length <= size + 1;
    if (cells.length % size !== 0 && !isDotted && !(mark === '' && cells.length > size)) return boxLine;
  }
  const fit = fitOf(cells, text, sizing);
  const doubtful = fit !== 'exact' || mark !== undefined || isCounting(cells);
  return fit && { cells, text, fit, doubtful, mark, key: undefined };
}

/** A whole row beside words. They may as well end with a seed or a count, so it is doubtful. */
function amongWords(bare: string, sizing: Sizing): Row | undefined {
  const row = rowOf(cellsOf(bare, sizing), bare, sizing);
  const isLabelled = row?.cells.length === sizing.size + 1 && /^\s*\w+\W/.test(bare);
  const isRuled = (row?.mark ?? '.') !== '.' && (typeof row?.cells === 'string' || row?.mark === '');
  if (!row || (row.fit !== 'exact' && !isLabelled) || isRuled) return undefined;
  return { ...row, doubtful: true };
}

/** The rows of a line, which are several where an array has them side by side, and any words before or after them. */
interface LineRows {
  rows: Row[];
  title?: string;
  note?: string;
}

function rowAmongWords(line: string, bare: string, key: Row['key'], sizing: Sizing): LineRows | undefined {
  const note = NOTE.exec(bare)?.[0];
  const noted = note && amongWords(bare.slice(0, -note.length), sizing);
  if (noted) return { rows: [{ ...noted, key }], note };
  const title = line.length < 400 && TITLE.exec(line)?.[0];
  const titled = title && amongWords(bareLine(line.slice(title.length)), sizing);
  if (!titled) return undefined;
  return /[a-z]\s+$/i.test(title) ? { rows: [titled], note: title } : { rows: [titled], title };
}

export function rowsOf(line: string, sizing: Sizing): LineRows | undefined {
  const { size } = sizing;
  if (line.length > 40 * size + 400 || DATE.test(line) || COLUMN_NAMES.test(line)) return undefined;
  const named = KEY.exec(withoutMargin(line));
  const key = named?.[1] ?? named?.[2];
  const bare = bareLine(named ? withoutMargin(line).slice(named[0].length) : line);
  const lists = isInThrees(bare) ? [] : (bare.match(INNERMOST_LISTS) ?? []);
  const parts = lists.length > 1 && lists.every(({ length }) => length > 2 * size) ? lists : [bare];
  const rows = parts.flatMap((part) => rowOf(cellsOf(part, sizing), part, sizing) ?? []);
  const fit = rows[0]?.fit;
  const worded =
    !fit || (fit !== 'exact' && Array.isArray(rows[0].cells) && hasWords(bare))
      ? rowAmongWords(line, bare, key, sizing)
      : undefined;
  if (worded || !fit) return worded;
  if (named && fit === 'far') {
    const row = rowOf(cellsOf(line, sizing), line, sizing);
    return row && row.fit !== 'far' ? { rows: [row] } : undefined;
  }
  // A declaration names the grid that it opens.
  const title = named || !/^[\s>]*[a-z_][^=#]*=\s*\S*[[{("'`]/i.test(line) ? undefined : line.split('=')[0];
  const note = /\s(?:#|\/\/).*/.exec(line)?.[0];
  return { rows: rows.map((row) => ({ ...row, key })), title, note };
}

/** The marks that a row writes its blanks with. */
export function blanksOf({ cells }: Row): string[] {
  return [...cells].filter(isBlank);
}

export function isBarred({ text }: Row): boolean {
  return BARS.test(text) || text.includes('+');
}
