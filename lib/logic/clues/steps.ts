import type { Board } from '../board.js';
import type { Decoder, Description } from '../deduction.js';
import type { Clue } from '../geometry/clues.js';
import { Blocker, ClueKind, Look } from '../kernel/codes.js';
import { Kernel } from '../kernel.js';
import { cellOf, count, digitOf, setOf } from '../masks.js';
import type { Technique } from '../step.js';
import { rulesOfSight } from '../wording/grounds.js';
import { ascending, list } from '../wording/words.js';
import { lineReason } from './lines.js';
import { clueName, type Reasoning, unitsOfArea } from './reasoning.js';
import { sumReason } from './sums.js';

const BY_KIND: Record<ClueKind, Technique> = {
  [ClueKind.Digits]: 'allowed_digits',
  [ClueKind.Pairs]: 'related_cells',
  [ClueKind.Sum]: 'cage_combination',
  [ClueKind.DigitSet]: 'digit_set',
  [ClueKind.Includes]: 'digit_set',
  [ClueKind.Between]: 'clue_filling',
  [ClueKind.Sandwich]: 'clue_filling',
  [ClueKind.Leftovers]: 'law_of_leftovers',
};

function blockerText(board: Board, kind: Blocker, subject: number): string {
  const { geometry, words } = board;
  if (kind === Blocker.Cell)
    return `leave nothing for ${words.cellName(subject)} (${words.digitList(board.candidates[subject], 'or')})`;
  if (kind === Blocker.Sum) return `leave no combination for ${clueName(board, geometry.clues[subject])}`;
  const [unit, digit] = geometry.subjectOf(subject) ?? [0, 0];
  return `lack the ${words.digitName(digit)}, which ${words.unitName(unit)} has nowhere else`;
}

/** What a step says after it has told of the clue: which digits it must hold, or which fillings fail. */
function outcomeText({ board, clue, look, changed }: Reasoning, blockers: number[][]): string {
  const { words } = board;
  const digits = setOf(changed.map(digitOf));
  if (look === Look.Blocked) {
    const texts = blockers.map(([kind, subject]) => blockerText(board, kind, subject));
    if (clue.kind === ClueKind.Pairs) texts.unshift('repeat a digit in cells that see each other');
    return ` Some ways to fill it would ${list(texts, 'or')}.`;
  }
  if (look !== Look.Locked && look !== Look.Required) return '';
  const holders = clue.cells.filter((cell) => board.candidates[cell] & digits);
  const them = count(digits) > 1 ? 'all the places of one' : 'all its places';
  return ` That puts ${words.theDigits(digits)} among ${words.cellList(holders)}, and a cell that sees ${them} there cannot hold it.`;
}

function cellsOfBlocker({ geometry }: Board, [kind, subject]: number[]): readonly number[] {
  return kind === Blocker.Cell ? [subject] : kind === Blocker.Sum ? geometry.clues[subject].cells : [];
}

function isCage(clue: Clue, sees: (cell: number, other: number) => boolean): boolean {
  const { cells, plusCount } = clue;
  return (
    plusCount === cells.length &&
    cells.every((cell, at) => cells.slice(0, at).every((other) => sees(cell, other)))
  );
}

export const clueSteps: Decoder = {
  technique({ details: [index, look, open] }, geometry): Technique {
    const clue = geometry.clues[index];
    if (clue.kind === ClueKind.Sum && clue.area) return 'innie_outie';
    if (look === Look.Blocked) return 'blocked_combination';
    if (look === Look.Locked || look === Look.Required) return 'required_digit';
    if (clue.kind !== ClueKind.Sum) return BY_KIND[clue.kind];
    if (open === 1) return 'last_cell';
    return isCage(clue, (cell, other) => geometry.sees(cell, other)) ? 'cage_combination' : 'sum_filling';
  },

  describe(board, { placement, eliminations, details: [index, look, , ...rest] }): Description {
    const { geometry } = board;
    const clue = geometry.clues[index];
    const changed = placement === undefined ? eliminations : [placement];
    const kernel = new Kernel(geometry).load(board);
    const reasoning: Reasoning = {
      board,
      kernel,
      clue,
      index,
      look,
      changed,
      isPlacement: placement !== undefined,
    };
    const blockers = rest.flatMap((kind, at) => (at % 2 === 0 ? [[kind, rest[at + 1]]] : []));
    const blockingSums = blockers.flatMap(([kind, subject]) =>
      kind === Blocker.Sum ? geometry.clues[subject] : [],
    );
    const open = clue.cells.filter((cell) => !board.grid[cell]);
    const outside = eliminations.filter((gone) => !clue.cells.includes(cellOf(gone)));
    const reason = clue.kind === ClueKind.Sum ? sumReason(reasoning) : lineReason(reasoning);
    return {
      cells: [...clue.cells, ...blockers.flatMap((blocker) => cellsOfBlocker(board, blocker))],
      units: clue.area ? unitsOfArea(clue.area) : ascending(open.map((cell) => geometry.boxAround(cell))),
      digits: outside.length > 0 ? setOf(outside.map(digitOf)) : 0,
      rules: [clue, ...blockingSums]
        .flatMap(({ source }) => source.rules)
        .concat(rulesOfSight(board, open, outside)),
      reason: reason + outcomeText(reasoning, blockers),
    };
  },
};
