// The words for every clue that is no sum.

import { rowOf } from '../../rules/table.js';
import { ClueKind, Look } from '../kernel/codes.js';
import { cellOf, count, lowest, members, setOf } from '../masks.js';
import { ascending, capitalised, list } from '../wording/words.js';
import { clueName, type Reasoning, unitsOfArea } from './reasoning.js';

/** More of either than this are not listed. */
const MOST_WAYS = 8;
const MOST_CELLS = 9;

/** `1 to 4`, or `1, 2 or 8`. */
function choiceText({ board: { words } }: Reasoning, digits: number): string {
  const [least, most] = [lowest(digits), 31 - Math.clz32(digits)];
  const isRun = count(digits) > 2 && count(digits) === most - least + 1;
  return isRun ? `${words.digitName(least)} to ${words.digitName(most)}` : words.digitList(digits, 'or');
}

/** `r1c1 (4 or 5)`, or `the 4 in r1c1`. */
function stateText(reasoning: Reasoning, cell: number, digits = reasoning.board.candidates[cell]): string {
  const { grid, words } = reasoning.board;
  const name = words.cellName(cell);
  return grid[cell]
    ? `the ${words.digitName(grid[cell])} in ${name}`
    : `${name} (${choiceText(reasoning, digits)})`;
}

/** What the clue starts from: the digits in it, or its cells' candidates too. */
function givenText(reasoning: Reasoning): string {
  const { board, clue, look, changed } = reasoning;
  const isKnown = (cell: number): boolean => look > Look.Blind || board.grid[cell] > 0;
  const isAlone = clue.cells.length === 2 && changed.every((one) => cellOf(one) === cellOf(changed[0]));
  const known = clue.cells.filter(
    (cell) => isKnown(cell) && !(isAlone && look <= Look.Exact && cell === cellOf(changed[0])),
  );
  if (known.length === 0) return '';
  if (known.length > MOST_CELLS) return look > Look.Blind ? "its cells' candidates" : 'the digits on it';
  return list(known.map((cell) => stateText(reasoning, cell)));
}

/** What it leaves of the cells that the step changes. */
function leavesText(reasoning: Reasoning): string {
  const { board, kernel, clue, index, look, changed, isPlacement } = reasoning;
  const supports = kernel.supports(index, look <= Look.Blind);
  const cells = ascending(changed.map(cellOf)).slice(0, MOST_CELLS);
  const left = cells.map((cell) => supports[clue.cells.indexOf(cell)]);
  const parts = cells.map(
    (cell, at) => `${choiceText(reasoning, left[at])} for ${board.words.cellName(cell)}`,
  );
  const narrowed =
    isPlacement && count(left[0]) > 1
      ? `, whose candidates are ${board.words.digitList(board.candidates[cells[0]])}`
      : '';
  return `only ${parts.join(', and ')}${narrowed}`;
}

function runsText({ board, kernel, index, look }: Reasoning): string {
  const runs = kernel.fillings(index, look <= Look.Blind, true, MOST_WAYS)?.map(setOf);
  const texts = runs?.sort((a, b) => a - b).map((run) => members(run).map(board.words.digitName).join('-'));
  return texts ? ` It can only hold ${list(texts, 'or')}.` : '';
}

function sandwichText({ board, clue, kernel, index, look }: Reasoning): string {
  const { words, geometry } = board;
  const { size } = geometry;
  const fits = (cells: number): boolean =>
    clue.total >= (cells * (cells + 3)) / 2 && clue.total <= (cells * (2 * size - cells - 1)) / 2;
  const lengths = Array.from({ length: size - 1 }, (_, cells) => cells).filter(fits);
  const supports = kernel.supports(index, look <= Look.Blind);
  const crusts = [1, size].map((digit) => {
    const places = clue.cells.filter(
      (cell, at) => (supports[at] >> digit) & 1 && (board.grid[cell] || board.has(cell, digit)),
    );
    return places.length > 4 ? [] : `the ${words.digitName(digit)} is in ${words.cellList(places, 'or')}`;
  });
  const where = crusts.flat().length > 0 ? ` Here ${crusts.flat().join(', and ')}.` : '';
  return ` A sum of ${clue.total} takes ${list(lengths, 'or')} ${String(lengths) === '1' ? 'cell' : 'cells'}.${where}`;
}

function leftoversReason(reasoning: Reasoning): string {
  const { board, clue } = reasoning;
  const { words, geometry } = board;
  const lines = clue.area ? unitsOfArea(clue.area) : [];
  const sides = [clue.cells.slice(0, clue.plusCount), clue.cells.slice(clue.plusCount)];
  const inLines = lines
    .flatMap((line) => geometry.units[line].cells)
    .filter((cell) => !sides[0].includes(cell));
  const regions = [...inLines, ...sides[1]].map((cell) => geometry.boxAround(cell));
  const [inside, outside] = sides.map((cells) => list(cells.map((cell) => stateText(reasoning, cell))));
  const holds = lines.length > 1 ? 'hold' : 'holds';
  return `${capitalised(words.unitList(lines))} ${holds} the same digits as ${words.unitList(regions)}. So the cells that they do not share must match: ${inside} on one side, and ${outside} on the other.`;
}

export function lineReason(reasoning: Reasoning): string {
  const { board, clue, look } = reasoning;
  if (clue.kind === ClueKind.Leftovers) return leftoversReason(reasoning);
  const rule = board.puzzle.rules[clue.source.rules[0]];
  const row = rowOf(rule.type);
  const meaning = row.meaning?.(rule, board.puzzle) ?? row.means;
  const name = clueName(board, clue);
  if (clue.kind === ClueKind.Digits) return `${meaning} That leaves ${leavesText(reasoning)}.`;
  const digits =
    clue.kind === ClueKind.Includes ? `, which lists ${list(clue.data.map(board.words.digitName))}` : '';
  const given = givenText(reasoning);
  const more =
    clue.kind === ClueKind.DigitSet
      ? runsText(reasoning)
      : clue.kind === ClueKind.Sandwich
        ? sandwichText(reasoning)
        : '';
  const leaves = look <= Look.Exact ? ` That leaves ${leavesText(reasoning)}.` : '';
  return `${meaning} Take ${name}${digits}${given && `, with ${given}`}.${more}${leaves}`;
}
