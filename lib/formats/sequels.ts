import type { Collector } from './collector.js';
import { continues, isComplete, type PuzzleRecord } from './record.js';

import { isRegionMap, unsupportedVariant } from './variants.js';

/** Not "No solution", "Solutions" or "Solution 3", which need not speak of the puzzle just before. */
const SOLUTION_LABEL =
  /^\W*(?:the )?(?:solution|answer|solved(?: puzzle| grid| board| sudoku)?)(?: is)?\W*$/i;
const PROGRESS_LABEL = /^\W*(?:state|progress|current|saved)\b/i;

function isCandidates({ puzzle }: PuzzleRecord): boolean {
  return typeof puzzle !== 'string' && puzzle.fault.code === 'candidate_grid';
}

/** Tells a new puzzle from a grid that belongs to the one before: its solution, progress or candidates. */
export class Sequels {
  private readonly collector: Collector;
  /** A grid that adds digits to the last puzzle. It is a saved game's progress if candidates follow. */
  private held?: PuzzleRecord;
  private lastDamaged = false;

  constructor(collector: Collector) {
    this.collector = collector;
  }

  get idle(): boolean {
    return this.held === undefined && !this.lastDamaged;
  }

  /** `label` is the text just before the grid; `drawn` tells that it stood on several lines. */
  add(record: PuzzleRecord, label: string, drawn: boolean): void {
    const { collector } = this;
    if (this.held && isCandidates(record)) collector.notes.add('progress', this.held.line);
    else this.flush();
    this.held = undefined;
    if (!this.absorb(record, label, drawn)) {
      collector.add(record);
      this.lastDamaged = typeof record.puzzle !== 'string';
    }
  }

  flush(): void {
    if (this.held) this.collector.add(this.held);
    this.held = undefined;
  }

  private absorb(record: PuzzleRecord, label: string, drawn: boolean): boolean {
    const { collector } = this;
    const { puzzle: grid, line } = record;
    const complete = isComplete(grid);
    if (record.solution !== undefined || !(complete || drawn || label !== '')) return false;
    if (complete && drawn && isRegionMap(grid as string))
      throw unsupportedVariant(`jigsaw regions at line ${line}`);
    const blankless = complete || (typeof grid !== 'string' && /^[1-9 ]+$/.test(grid.text));
    const announced = blankless && label.length < 80 && SOLUTION_LABEL.test(label);
    const last = collector.unansweredPuzzle();
    if (last === undefined) {
      // The answer to a damaged puzzle is not a puzzle of its own.
      if (!this.lastDamaged || !(announced || (complete && collector.columns.check))) return false;
      this.lastDamaged = false;
      collector.notes.add('progress', line);
      return true;
    }
    if (!last.includes('.') && !announced) return false;
    const follows = typeof grid === 'string' && continues(last, grid);
    const saved = follows || (typeof grid === 'string' && grid.replaceAll('0', '.') === last);
    if (announced || (complete && follows)) collector.supply(grid, line);
    else if (drawn && (isCandidates(record) || (saved && PROGRESS_LABEL.test(label))))
      collector.notes.add('progress', line);
    else if (drawn && follows) this.held = record;
    else return false;
    return true;
  }
}
