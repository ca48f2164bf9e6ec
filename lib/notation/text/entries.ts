import { type Doubt, joinDoubts } from '../doubts/doubt.js';
import type { Entry } from '../entry.js';
import type { Fault } from '../fault.js';
import type { Sizing } from '../sizing.js';
import {
  areAlike,
  continues,
  type Found,
  hasBlanks,
  isComplete,
  isRegionMap,
  solves,
  textOf,
} from '../square.js';

/** A puzzle of a text, in its place. */
export interface TextEntry extends Entry {
  line: number;
  /** Whether it stood on several lines. */
  drawn: boolean;
  /** The words before and after it on its line. */
  id?: string;
  note?: string;
  /** The last line of text above it, if no grid stands between. */
  label: string;
  /** How many digits that could be givens were passed over beside it. */
  strayDigits: number;
}

/** Not "No solution" or "Solutions". "Solution 3" speaks of the puzzle just before only if that is number 3. */
const SOLUTION_LABEL =
  /^\W*(?:(?:the|export|const|let|var|int|expected)\W+){0,2}(?:solution|answer|output|prediction|response|solved(?:[ _]?(?:puzzle|grid|board|sudoku))?)(?: is| #?(\d+)|(?:\[\d?\])+)?\W*$/i;
const PROGRESS_LABEL = /^\W*(?:state|progress|current|saved)\b/i;

const UNPLACED_MAP: Doubt = {
  kind: 'boxes',
  cause: 'a map of regions stands before a grid, and may belong to this one',
};
const NO_MAP: Doubt = {
  kind: 'boxes',
  types: ['jigsaw'],
  cause: 'the text holds jigsaws, and no map of regions follows this grid',
};
const NO_GIVENS: Fault = {
  code: 'bad_rule',
  message: 'this is a map of regions, and no givens stand before it',
};
const WITHOUT_PUZZLE: Fault = {
  code: 'ambiguous_rows',
  message:
    'this grid is complete, and the digits beside it may be its puzzle, in a layout that cannot be read; write that as rows of cells',
};

/** Whether a damaged grid has blanks, so that a complete grid beside it may be its solution. */
function isDamagedPuzzle(grid: Found): boolean {
  return (
    typeof grid !== 'string' && (grid.code === 'ambiguous_rows' || /[^1-9\s]{2}|\D\d\D/.test(textOf(grid)))
  );
}

/** Tells a new puzzle from a grid that belongs to its neighbour: that one's solution, map, progress or candidates. */
export class Entries {
  /** The last puzzle, which waits for whatever may belong to it. */
  last?: TextEntry;
  /** A grid below that, which adds digits to it. It is a saved game's progress if candidates follow. */
  private further?: TextEntry;
  /** Whether the text has shown that its solutions stand before their puzzles, or its maps. */
  private solutionsLead = false;
  private mapsLead = false;
  private count = 0;
  private readonly sizing: Sizing;
  private readonly allMapped: boolean;
  private readonly onEntry: (entry: TextEntry) => void;
  private readonly onPassed: (line: number) => void;

  /** With `allMapped`, a puzzle without a map of regions has lost it. `onPassed` is told of a grid that is dropped. */
  constructor(
    sizing: Sizing,
    allMapped: boolean,
    onEntry: Entries['onEntry'],
    onPassed: Entries['onPassed'],
  ) {
    this.sizing = sizing;
    this.allMapped = allMapped;
    this.onEntry = onEntry;
    this.onPassed = onPassed;
  }

  /** Whether the next plain line is a new puzzle, and can be nothing of the last one's. */
  get idle(): boolean {
    const { last } = this;
    return !this.mapsLead && !this.allMapped && !(last && !last.solution && this.isComplete(last.grid));
  }

  add(next: TextEntry): void {
    const { last, further } = this;
    const isCandidates = typeof next.grid !== 'string' && next.grid.code === 'candidate_grid';
    if (further && isCandidates) this.onPassed(further.line);
    else if (further) this.replaceLast(further);
    this.further = undefined;
    if (typeof next.grid === 'string' && !next.solution && isRegionMap(next.grid))
      this.addMap(next, next.grid);
    else if (!this.last || next.solution || !this.absorb(this.last, next, isCandidates))
      this.replaceLast(next);
    else if (last && this.last === last) last.doubts = joinDoubts(last.doubts, next.doubts);
  }

  flush(): void {
    if (this.further) this.replaceLast(this.further);
    this.further = undefined;
    this.replaceLast(undefined);
  }

  private replaceLast(next: TextEntry | undefined): void {
    const { last } = this;
    this.last = next;
    if (!last) return;
    const isFull = (last.strayDigits > 0 || this.allMapped) && this.isComplete(last.grid);
    // The fewest givens that a classic puzzle has are 17.
    if (
      isFull &&
      !last.solution &&
      last.strayDigits >= Math.min(2 * this.sizing.size - 1, this.sizing.cells / 4)
    )
      last.grid = { ...WITHOUT_PUZZLE, text: textOf(last.grid) };
    if (this.mapsLead) last.doubts = joinDoubts(last.doubts, [UNPLACED_MAP]);
    if (this.allMapped && !isFull) last.doubts = joinDoubts(last.doubts, [NO_MAP]);
    this.count++;
    this.onEntry(last);
  }

  private addMap(map: TextEntry, regions: string): void {
    const { last } = this;
    if (last && !last.rules && !this.mapsLead) {
      last.rules = [{ type: 'jigsaw', regions }];
      last.doubts = joinDoubts(last.doubts, map.doubts);
      return;
    }
    this.replaceLast({ ...map, grid: { ...NO_GIVENS, text: regions } });
    this.mapsLead = true;
  }

  private isComplete(grid: Found): boolean {
    return isComplete(grid, this.sizing.symbols);
  }

  private isAnnounced({ label, grid }: TextEntry, puzzleLabel: string): boolean {
    const match = label.length < 80 && SOLUTION_LABEL.exec(label);
    if (!match || (hasBlanks(grid) && !this.isComplete(grid))) return false;
    return match[1] === undefined || Number(match[1]) === Number(/\d+/.exec(puzzleLabel)?.[0]);
  }

  /** Takes a grid that is not, or not yet, a puzzle of its own. */
  private absorb(last: TextEntry, next: TextEntry, isCandidates: boolean): boolean {
    const complete = this.isComplete(next.grid);
    const wasComplete = !last.solution && this.isComplete(last.grid);
    if (!complete && !last.solution && this.takesEarlySolution(last, next, wasComplete)) return true;
    const announced = this.isAnnounced(next, last.label);
    if (announced && this.solutionsLead) return false;
    const isDamaged = typeof last.grid !== 'string';
    if (last.solution || isDamaged) {
      // Neither the answer to a damaged puzzle nor a second solution is a puzzle of its own.
      const answers = isDamaged
        ? !last.solution && isDamagedPuzzle(last.grid) && (announced || (complete && !this.solutionsLead))
        : complete && solves(next.grid, last.grid);
      if (!answers) return false;
      if (isDamaged) last.solution = next.grid;
      else last.stored = textOf(next.grid);
      this.onPassed(next.line);
      return true;
    }
    if (!announced && !complete && !next.drawn) return false;
    const follows = !wasComplete && continues(last.grid, next.grid);
    const isSaved = PROGRESS_LABEL.test(next.label) && (follows || areAlike(last.grid, next.grid));
    if (announced || (complete && follows)) last.solution = next.grid;
    else if (!next.drawn || wasComplete) return false;
    else if (isCandidates || isSaved) this.onPassed(next.line);
    else if (follows) this.further = next;
    else return false;
    return true;
  }

  /** A complete grid that solves nothing before it may solve the next. */
  private takesEarlySolution(early: TextEntry, next: TextEntry, isFull: boolean): boolean {
    const announced =
      early.label !== '' && (this.solutionsLead || this.count === 0) && this.isAnnounced(early, '');
    const fits = isFull && (isDamagedPuzzle(next.grid) || solves(early.grid, next.grid));
    if (!fits && !(announced && this.solutionsLead)) return false;
    if (typeof next.grid === 'string') this.solutionsLead = true;
    else this.onPassed(early.line);
    this.last = { ...next, solution: early.grid, doubts: joinDoubts(early.doubts, next.doubts) };
    return true;
  }
}
