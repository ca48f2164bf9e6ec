import { counted } from '../../notation/fault.js';
import type { Column, NumberColumn } from '../../write/columns.js';
import type { Duplicates } from '../tally.js';
import { decodeDrafts } from './draft.js';
import { FINGERPRINT_WORDS } from './fingerprints.js';
import { FirstLines } from './first-lines.js';

/** The task's own columns come first, and none of the user's has the name of one. */
function named<Type>(columns: Column[], name: string): Type {
  return columns.find((column) => column.name === name) as Type;
}

/** The warning, if any, for a file with so many unreadable records and missed grids. */
export function uncomparedWarnings(unreadable: number, missed: number): string[] {
  const parts = [
    ...(unreadable > 0 ? [counted(unreadable, 'unreadable record')] : []),
    ...(missed > 0 ? [`${counted(missed, 'text')} that may hold a puzzle but got no row`] : []),
  ];
  return parts.length > 0 ? [`Could not compare ${parts.join(', and ')}.`] : [];
}

/** The part of an audit that needs the whole file. It must be given every draft once, in the file's order. */
export class DuplicateFinder {
  private readonly earlier = new FirstLines();
  private duplicates = 0;
  private seen = 0;
  private unreadable = 0;

  /** `against` is for a job that has the column `seen_at`. */
  constructor(private readonly against?: FirstLines) {}

  /** Fills in `duplicate_of` and `seen_at`, and gives each draft's columns with its number of rows. */
  *complete(drafts: Uint8Array): Iterable<[columns: Column[], count: number]> {
    for (const { columns, fingerprints } of decodeDrafts(drafts)) {
      const { values: lines } = named<NumberColumn>(columns, 'line');
      const duplicateOf = named<NumberColumn>(columns, 'duplicate_of');
      const seenAt = named<NumberColumn>(columns, 'seen_at');
      for (let row = 0, at = 0; row < lines.length; row++, at += FINGERPRINT_WORDS) {
        if (fingerprints[at] === 0) {
          this.unreadable++;
          continue;
        }
        duplicateOf.values[row] = this.earlier.add(fingerprints, at, lines[row]);
        if (!Number.isNaN(duplicateOf.values[row])) this.duplicates++;
        if (!this.against) continue;
        seenAt.values[row] = this.against.find(fingerprints, at);
        if (!Number.isNaN(seenAt.values[row])) this.seen++;
      }
      yield [columns, lines.length];
    }
  }

  /** What the summary gains, after the `warnings` that it has. `missed` is the file's `missedGrids`. */
  report(warnings: string[], missed: number): Duplicates & { warnings: string[] } {
    const { duplicates, seen, unreadable, against } = this;
    return {
      duplicates,
      ...(against && { seen }),
      ...(unreadable + missed > 0 && { uncompared: unreadable + missed }),
      warnings: [...warnings, ...uncomparedWarnings(unreadable, missed)],
    };
  }
}
