// The one way from text to cells, for every size.

import { LARGEST } from '../../puzzle/shape.js';
import { isCandidateRow } from '../assemble.js';
import { BLANK_WORDS, characterOf, isBlank, type TypedCells } from '../cell.js';
import type { Sizing } from '../sizing.js';

export const BARS = /[|!¦│┃║┆┊╎]/;
const DECORATION = /(?:[\s|!¦+,;:/[\]{}()"'`“”‘’→⇒\u2500-\u257f\u200b]|(?<=\s)[-=]{1,3}>)+/;
const BRACKETS = /^[^\S\t]*[[{(][\s[{(]*|[\]})][\s\]}),;]{0,20}$/g;
export const INNERMOST_LISTS = /[[{(][^[\]{}()]*[\]})]/g;

const BLANK_WORD = new RegExp(`(?<![\\w.*?-])(?:${BLANK_WORDS})(?![\\w.*?-])`, 'gi');
const THREE = '[[{(]\\s*(?:[^\\s,[\\]{}()]{1,9}[\\s,]+){2}[^\\s,[\\]{}()]{1,9}[\\s,]*[\\]})]';
/** Brackets with nothing but spaces between them draw boxes, unless they are inside another. */
const LISTS_OF_THREE = new RegExp(`${THREE}\\s*,\\s*${THREE}|[[{(]\\s*${THREE}\\s*${THREE}`);

export function isInThrees(text: string): boolean {
  return LISTS_OF_THREE.test(text);
}

/** HoDoKu writes `+5` for a digit that the player placed, which is no given. Crosses may also part boxes or rows. */
function withoutPlaced(text: string): string {
  if (!/\+\w/.test(text) || !/\d/.test(text) || /\b\d\.\d+E\+\d\d\b/i.test(text)) return text;
  const parts = text.split(/[+|]/).map((part) => part.replace(/[\s"']/g, '').length);
  const lengths = new Set(parts.filter(Boolean));
  if (lengths.size === 1 && !lengths.has(1) && !/^\s*\+[^+]*$/.test(text)) return text;
  return text.replace(/(?<=^|[\s,;|])\+[12]\d(?=$|[\s,;|])|\+[1-9A-P]/gi, '.');
}

/** Writes the blanks of programming languages (`null`, `""`) as dots, and drops what else they add to cells. */
function unquote(text: string, { size }: Sizing): string {
  return (
    withoutPlaced(text)
      .replace(/\\n|\\$/g, ' ')
      .replace(/\[ {1,2}\](?= ?\[)|(?<=\] ?)\[ {1,2}\]/g, '[.]')
      // From 14×14 up, `NA` and `nil` may be cells that stand together.
      .replace(BLANK_WORD, (word) => (size > 13 && word.length < 4 && !/[,;\t]/.test(text) ? word : '.'))
      .replace(/\bnp\.\w+\(([^()]{1,4})\)/g, '$1')
      .replace(/(?<=^|[\s|])\*\*(\w\w?)\*\*(?=$|[\s|])/g, (bold, cell) =>
        /\| \*\*|\*\* \|/.test(text) ? cell : bold,
      )
      .replace(/"""|'''/g, '')
      .replace(/(["'])([^"']*)\1/g, (_, _quote, inner: string) => inner.trim() || '.')
  );
}

/** Spreadsheets write a blank as an empty field. Where blanks have a mark, empty fields are only padding. */
export function cellsOfFields(fields: readonly string[], sizing: Sizing): readonly string[] | undefined {
  const { size, cells } = sizing;
  const bad = fields.filter((field) => characterOf(field, LARGEST) === undefined).length;
  // One bad field in a row is reported in its place.
  if (bad > 0) return bad === 1 && fields.length === size && !fields.includes('') ? fields : undefined;
  if (fields.length < 4) return undefined;
  // A field too many in front may number the row from 0, and above 9×9 a 0 may be a digit.
  const own = fields.length === size + 1 ? fields.slice(1) : fields;
  const isMark = (field: string): boolean =>
    field !== '' && isBlank(field) && (size <= 9 || /[^0x]/i.test(field));
  if (!own.some(isMark)) return fields.length === cells + 1 && !fields[cells] ? fields.slice(0, -1) : fields;
  const filled = fields.filter(Boolean);
  const inner = fields.slice(fields.indexOf(filled[0]), fields.findLastIndex(Boolean) + 1);
  return filled.length % size === 0 ? filled : inner;
}

function cutAtDelimiters(bare: string, sizing: Sizing): TypedCells | undefined {
  const delimiter = /[,;\t]/.exec(bare)?.[0];
  const parts = delimiter
    ? bare.replace(BRACKETS, '').split(delimiter)
    : bare
        .trim()
        .replace(/^[|│┃║]|[|│┃║]$/g, '')
        .split(BARS);
  // Between bars, pairs are likelier the boxes of a grid than numbers, unless they make a row.
  if (!delimiter && parts.length < sizing.size) return undefined;
  return cellsOfFields(
    parts.map((part) => part.trim()),
    sizing,
  );
}

/** The cells of a row such as `| 5 3   |   7   |       |`, where only their places show the blanks. */
function cutByPlace(text: string, { size }: Sizing): TypedCells | undefined {
  const boxes = text.split(BARS);
  if (boxes.length < 2 || boxes.length > size + 2) return undefined;
  if ((size > 9 ? /[^a-z\d ]/i : /[^a-z1-9 ]/i).test(boxes.join(''))) return undefined;
  const isFramed =
    boxes.length > 3 && (boxes[0] + boxes.at(-1)).trim() === '' && size % (boxes.length - 2) === 0;
  if (isFramed) boxes.splice(0, boxes.length, ...boxes.slice(1, -1));
  const width = Math.max(...boxes.map(({ length }) => length));
  // Without a frame, the outer boxes need no margin.
  if (!isFramed && boxes[0].length === width - 1) boxes[0] = ` ${boxes[0]}`;
  if (!isFramed && boxes.at(-1)?.length === width - 1) boxes.push(`${boxes.pop()} `);
  const count = size / boxes.length;
  const step = Math.floor((width + 1) / count);
  if (!Number.isInteger(count) || width > count * step + 1 || boxes.some(({ length }) => length !== width))
    return undefined;
  const cells = boxes.flatMap((box) =>
    Array.from({ length: count }, (_, at) =>
      box.slice(at * step, at < count - 1 ? (at + 1) * step : width).trim(),
    ),
  );
  return cells.every((cell) => characterOf(cell, size)) ? cells : undefined;
}

/** The runs of characters between spaces, bars, commas and the like. */
export function groupsOf(text: string, sizing: Sizing): string[] {
  return unquote(text, sizing).split(DECORATION).filter(Boolean);
}

/** `12 34` is two numbers, or four digits. Where most cells stand apart, `12` is one cell, if a bad one. */
function cutAtGaps(bare: string, sizing: Sizing, wanted: number): TypedCells {
  const groups = bare.split(DECORATION).filter(Boolean);
  const word = groups.join('');
  const isCell = (group: string): boolean => characterOf(group, sizing.size) !== undefined;
  if (groups.length < 4)
    return (bare.includes(',') || /^\s*[12]\d\s*$/.test(bare)) && groups.every(isCell) ? groups : word;
  // So short a line may have spaces for its blanks.
  if (bare.length <= sizing.size) return word;
  if (groups.filter((group) => group.length === 1).length * 2 > groups.length) return groups;
  const miss = ({ length }: TypedCells): number => Math.abs(length - wanted);
  const areCells = groups.every(isCell) || isCandidateRow(groups, sizing);
  return areCells && (miss(groups) <= miss(word) || groups.some(({ length }) => length !== 2))
    ? groups
    : word;
}

/** The cells of a row, or with `wanted` of a whole grid. Where a text can be cut in two ways, that count decides. */
export function cellsOf(text: string, sizing: Sizing, wanted = sizing.size): TypedCells {
  const bare = unquote(text, sizing);
  const cells = cutAtDelimiters(bare, sizing) ?? cutAtGaps(bare, sizing, wanted);
  if (cells.length === wanted) return cells;
  // Among letters, a cross may be a blank.
  const crossed =
    /^[\sa-z+]+$/i.test(text) && /\w/.test(text) && text.replace(/\s/g, '').replaceAll('+', '.');
  return crossed && crossed.length === wanted ? crossed : (cutByPlace(text, sizing) ?? cells);
}
