// What the grids of one line are to each other, and the words around them.

import { isRoundedGrid } from '../assemble.js';
import { joinDoubts } from '../doubts/doubt.js';
import { doubtsInText, namesInText } from '../doubts/in-text.js';
import type { Sizing } from '../sizing.js';
import { continues, type Found, hasBlanks, isComplete, isRegionMap, textOf } from '../square.js';
import type { TextEntry } from './entries.js';
import type { Match } from './on-line.js';
import { countStrayDigits } from './prose.js';

type Span = Pick<Match, 'start' | 'end'>;

/** What a line gives its entry. The rest follows from where the line stands. */
export type LineEntry = Pick<TextEntry, 'grid'> & Partial<TextEntry>;

function tidy(text: string): string {
  if (text === '') return '';
  const start = text.search(/[^\s,;:|="'[\]{}()]/);
  if (start < 0 || (text[start] === '-' && /^\s*- [\s"']*$/.test(text))) return '';
  let end = text.length;
  while (text[end - 1] <= ' ' || `,;:|="'[{\u00a0`.includes(text[end - 1])) end--;
  return text.slice(text[start - 1] === '(' ? start - 1 : start, end);
}

/** The text before a line's first grid is its `id`, and the rest is its `note`. An id may be any number. */
export function wordsAround(
  text: string,
  spans: readonly Span[],
  line: number,
): Pick<TextEntry, 'id' | 'note' | 'doubts'> {
  const id = tidy(text.slice(0, spans[0].start));
  let note = '';
  for (let at = 0; at < spans.length; at++) {
    const words = tidy(text.slice(spans[at].end, spans[at + 1]?.start));
    note = note && words ? `${note} ${words}` : note || words;
  }
  const named = /[a-z]{2}/i.test(id) ? namesInText(id, `line ${line}`) : [];
  return { id, note, doubts: note === '' ? named : joinDoubts(named, doubtsInText(note, `line ${line}`)) };
}

/** Two grids on a line are a puzzle and its solution, in either order, unless they are unrelated puzzles. */
function pair(first: Found, second: Found, { symbols }: Sizing): LineEntry | undefined {
  const isOpen = hasBlanks(second) && !isComplete(second, symbols);
  if (isComplete(first, symbols) && isOpen) return { grid: second, solution: first };
  const isRelated = !isOpen || continues(first, second) || isRoundedGrid(textOf(second));
  return isRelated ? { grid: first, solution: second } : undefined;
}

/** The puzzles of a line that holds these grids. Only a line with one gives it an id and a note. */
export function entriesOfLine(text: string, matches: Match[], line: number, sizing: Sizing): LineEntry[] {
  const map =
    matches.length > 1
      ? matches.findLast(({ grid }) => typeof grid === 'string' && isRegionMap(grid))
      : undefined;
  const grids = map ? matches.filter((match) => match !== map) : matches;
  const { id, note, doubts } = wordsAround(text, matches, line);
  const rules = map && [{ type: 'jigsaw', regions: map.grid }];
  const one =
    grids.length === 2 ? pair(grids[0].grid, grids[1].grid, sizing) : grids.length === 1 && grids[0];
  if (one) {
    const { grid, solution } = one as LineEntry;
    const strayDigits = (id || note) && !solution && isComplete(grid) ? countStrayDigits(`${id} ${note}`) : 0;
    return [{ grid, solution, rules, id, note, doubts, label: id, strayDigits }];
  }
  return matches.map(({ grid, start }, at) => {
    const before = text.slice(matches[at - 1]?.end ?? 0, start);
    const label = /[a-z_]+(?=\W*$)/i.exec(before.slice(-40))?.[0];
    return { grid, doubts, label, strayDigits: countStrayDigits(before) };
  });
}
