import type { ReadOptions } from '../options.js';
import { puzzleOfResults } from '../results.js';
import { type Content, isGrid } from './field.js';
import {
  namesOnlyAnswer,
  namesOnlyPuzzle,
  namesSolution,
  puzzleNameRank,
  solutionNameRank,
} from './names.js';

/** Places among a record's fields, or -1. Every other field is the user's own. */
export interface Roles {
  /** -1 where a solution stands without its puzzle. */
  puzzle: number;
  checked: number;
  /** Further fields of solutions. */
  unchecked: number[];
}

/** A field's name, and what it holds. A table gives one for each column, and so decides once for all its rows. */
export interface Holder {
  name: string;
  content: Content;
}

/** The first place with the highest score above 0, or -1. */
function best(holders: readonly Holder[], score: (holder: Holder, place: number) => number): number {
  let [winner, highest] = [-1, 0];
  for (let place = 0; place < holders.length; place++) {
    const points = score(holders[place], place);
    if (points > highest) [winner, highest] = [place, points];
  }
  return winner;
}

const PUZZLE_POINTS: Partial<Record<Content, number>> = { open: 30, complete: 20, short: 10 };

/** Remembers a file's earlier records, so that a field keeps its role in a record where it is damaged. */
export class RoleChooser {
  private readonly options: ReadOptions;
  private puzzleName = 'puzzle';
  private checkedName?: string;

  constructor(options: ReadOptions) {
    this.options = options;
  }

  /** By the user's options, then content, then name, then order. Nothing, if the fields are no record of a puzzle. */
  choose(holders: readonly Holder[]): Roles | undefined {
    const puzzle = this.puzzleAmong(holders);
    if (puzzle === undefined) return undefined;
    if (holders[puzzle]?.content === 'open') this.puzzleName = holders[puzzle].name;
    const checked = this.checkedAmong(holders, puzzle);
    if (checked >= 0 && isGrid(holders[checked].content)) this.checkedName = holders[checked].name;
    const unchecked: number[] = [];
    holders.forEach(({ name, content }, place) => {
      if (place === puzzle || place === checked) return;
      if (content === 'complete' || (content === 'open' && namesSolution(name))) unchecked.push(place);
    });
    return { puzzle, checked, unchecked };
  }

  private puzzleAmong(holders: readonly Holder[]): number | undefined {
    const { puzzleField, checkField } = this.options;
    if (puzzleField !== undefined) {
      const named = holders.findIndex(({ name }) => name === puzzleField);
      return named >= 0 || holders.some(({ content }) => isGrid(content)) ? named : undefined;
    }
    const ours = puzzleOfResults(holders);
    if (ours >= 0 && checkField !== 'puzzle') return ours;
    const likeliest = best(holders, ({ name, content }) => {
      const points = PUZZLE_POINTS[content];
      if (!points) return 0;
      return name === checkField ? 1 : points + (namesSolution(name) ? -3 : puzzleNameRank(name));
    });
    const { name, content } = holders[likeliest] ?? { name: '', content: undefined };
    const answers = name === checkField || namesSolution(name);
    if (content === 'open' && !answers) return likeliest;
    // A solution does not become the puzzle because the puzzle beside it is beyond reading.
    const unread = best(holders, (other) => {
      if (isGrid(other.content) || other.name === checkField || namesSolution(other.name)) return 0;
      const hidesGrid = other.content === 'digits';
      if (content === 'open') return hidesGrid && puzzleNameRank(other.name) > 0 ? 1 : 0;
      if (other.name === this.puzzleName) return 3;
      if (answers && other.content !== 'number' && namesOnlyPuzzle(other.name)) return 2;
      return content === 'complete' && hidesGrid && (answers || puzzleNameRank(name) < 2) ? 1 : 0;
    });
    if (unread >= 0) return unread;
    if (likeliest < 0) return undefined;
    return name === checkField || (answers && content === 'complete') ? -1 : likeliest;
  }

  private checkedAmong(holders: readonly Holder[], puzzle: number): number {
    const { checkField } = this.options;
    if (checkField !== undefined) return holders.findIndex(({ name }) => name === checkField);
    return best(holders, ({ name, content }, place) => {
      if (place === puzzle) return 0;
      if (name === this.checkedName) return 9;
      if (isGrid(content) && namesSolution(name)) return 4 + solutionNameRank(name);
      if (content === 'complete') return 4;
      if (content === 'number' || !namesOnlyAnswer(name)) return 0;
      return content === 'nothing' ? 1 : 1 + solutionNameRank(name);
    });
  }
}
