// The arithmetic of a cage, an arrow, or the innies and outies of some units.

import { Look } from '../kernel/codes.js';
import { cellOf, count, lowest } from '../masks.js';
import { capitalised, list } from '../wording/words.js';
import { clueName, counted, type Reasoning, unitsOfArea } from './reasoning.js';

/** More ways than this are not listed. */
const MOST_WAYS = 8;

/** A sum's cells, or its open ones: `plus`, less `minus`, come to `total`. */
interface Terms {
  plus: number[];
  minus: number[];
  total: number;
}

/** `3 + r1c2 + r1c3 = 17`, or `r1c2 + r1c3 = r1c1 − 2`. A filled cell is written as the number in it. */
function equationText({ board }: Reasoning, { plus, minus, total }: Terms): string {
  const side = (cells: number[]): string =>
    cells.map((cell) => board.grid[cell] || board.words.cellName(cell)).join(' + ');
  if (minus.length === 0) return `${side(plus)} = ${total}`;
  return `${side(plus)} = ${side(minus)}${total === 0 ? '' : total > 0 ? ` + ${total}` : ` − ${-total}`}`;
}

function allTerms({ clue: { cells, plusCount, total } }: Reasoning): Terms {
  return { plus: cells.slice(0, plusCount), minus: cells.slice(plusCount), total };
}

function openTerms(reasoning: Reasoning): Terms {
  const { grid } = reasoning.board;
  const all = allTerms(reasoning);
  const [plus, minus] = [all.plus, all.minus].map((cells) => cells.filter((cell) => !grid[cell]));
  const [added, taken] = [all.plus, all.minus].map((cells) =>
    cells.reduce((sum, cell) => sum + grid[cell], 0),
  );
  const total = all.total - added + taken;
  return plus.length > 0 ? { plus, minus, total } : { plus: minus, minus: [], total: -total };
}

/** How the sum of some units and those of the cages in them leave this one. */
function derivation(reasoning: Reasoning, units: number[]): string {
  const { board, clue } = reasoning;
  const { words, geometry } = board;
  const isInside = (cell: number): boolean => geometry.unitsOf[cell].some((unit) => units.includes(unit));
  const whole = (units.length * geometry.size * (geometry.size + 1)) / 2;
  const covered = isInside(clue.cells[0]) ? whole - clue.total : whole + clue.total;
  const tiles = clue.source.rules.filter((rule) => !geometry.units[units[0]].rules.includes(rule));
  const sums = tiles.length <= 2 ? list(tiles.map(words.ruleName)) : counted(tiles.length, 'sum');
  const [innies, outies] = [clue.cells.filter(isInside), clue.cells.filter((cell) => !isInside(cell))];
  const ends = [
    ...(innies.length > 0 ? [`but for ${words.cellList(innies)}`] : []),
    ...(outies.length > 0 ? [`with ${words.cellList(outies)} outside`] : []),
  ];
  const [adds, them] = units.length > 1 ? ['add', 'them'] : ['adds', 'it'];
  const cover = `${capitalised(sums)} ${tiles.length > 1 ? 'cover' : 'covers'} ${them}, ${ends.join(' and ')}`;
  return `${capitalised(words.unitList(units))} ${adds} up to ${whole}. ${cover}${tiles.length > 1 ? `, and come to ${covered}` : ''}.`;
}

function opening(reasoning: Reasoning, open: Terms): string {
  const { board, clue } = reasoning;
  const equation = equationText(reasoning, allTerms(reasoning));
  const isUntouched = open.plus.length + open.minus.length === clue.cells.length;
  const isLast = open.plus.length + open.minus.length === 1;
  const rest = isUntouched || isLast ? '' : `, so ${equationText(reasoning, open)}`;
  if (clue.area) return `${derivation(reasoning, unitsOfArea(clue.area))} That makes ${equation}${rest}.`;
  const name = capitalised(clueName(board, clue));
  if (isUntouched && open.minus.length === 0 && name.includes(` of ${clue.total} `))
    return `${name} has ${counted(clue.cells.length, 'cell')}.`;
  return `${name} needs ${equation}${rest}.`;
}

/** The least and the most that a cell can be, by what the others can come to. */
function boundsText(reasoning: Reasoning, { plus, minus, total }: Terms, isBlind: boolean): string {
  const { board, changed, kernel, index, clue } = reasoning;
  const cell = cellOf(changed[0]);
  const supports = kernel.supports(index, isBlind)[clue.cells.indexOf(cell)];
  const [least, most] = [lowest(supports), 31 - Math.clz32(supports)];
  const from = isBlind ? 'digits' : 'candidates';
  if (count(supports) !== most - least + 1 || !plus.includes(cell) || minus.length > 0)
    return `Of the many ways to make that from their ${from}, none has any but ${board.words.digitList(supports, 'or')} in ${board.words.cellName(cell)}.`;
  return `With their ${from}, the cells other than ${board.words.cellName(cell)} can only come to between ${total - most} and ${total - least} of that.`;
}

function waysText(reasoning: Reasoning, open: Terms): string {
  const { board, kernel, index, look, clue } = reasoning;
  const { words, geometry } = board;
  const isBlind = look <= Look.Blind;
  const cells = clue.cells.filter((cell) => !board.grid[cell]);
  const inOrder =
    isBlind && open.minus.length === 0 ? undefined : kernel.fillings(index, isBlind, false, MOST_WAYS);
  const differ = cells.every((cell, at) => cells.slice(0, at).every((other) => geometry.sees(cell, other)));
  if (inOrder && (look === Look.Exact || open.minus.length > 0 || !differ)) {
    const ways = inOrder.map((digits) => `(${digits.map(words.digitName).join(', ')})`);
    return `${isBlind ? 'In' : 'With their candidates, and in'} the order ${cells.map(words.cellName).join(', ')}, the cells can only be ${list(ways, 'or')}.`;
  }
  const sets =
    differ && open.minus.length === 0 ? kernel.fillings(index, isBlind, true, MOST_WAYS) : undefined;
  if (!sets)
    return look <= Look.Exact ? boundsText(reasoning, open, isBlind) : 'There are many ways to make that.';
  const ways = list(
    sets.map((digits) =>
      digits
        .toSorted((a, b) => a - b)
        .map(words.digitName)
        .join(' + '),
    ),
    'or',
  );
  if (isBlind) return `${sets.length > 1 ? 'That takes' : 'The only way is'} ${ways}.`;
  return `Their candidates allow only ${ways}${look === Look.Exact ? ', and not in every order' : ''}.`;
}

export function sumReason(reasoning: Reasoning): string {
  const open = openTerms(reasoning);
  const start = opening(reasoning, open);
  return open.plus.length + open.minus.length === 1
    ? start
    : `${start} ${waysText(reasoning, open)}${leftText(reasoning)}`;
}

/** Where a sum leaves a cell several digits, its candidates may leave it one. */
function leftText({ board, look, isPlacement, changed }: Reasoning): string {
  if (!isPlacement || look > Look.Blind) return '';
  const cell = cellOf(changed[0]);
  return ` The candidates of ${board.words.cellName(cell)} are ${board.words.digitList(board.candidates[cell])}.`;
}
