import { rulesBeside } from '../../notation/options.js';
import type { GridOrDamage } from '../../notation/reading.js';
import { isOtherGrid } from '../../notation/sizes/recognize.js';
import { isRegionMap } from '../../notation/sizes/region-map.js';
import { CELLS } from '../../puzzle/classic.js';
import { gridFromText } from '../../puzzle/grid.js';
import { GridError } from '../../puzzle/grid-error.js';
import { isCodeField, recordOfCode } from '../codes.js';
import type { Collector } from '../collector.js';
import type { PuzzleRecord } from '../record.js';
import { earlierRefusal, fieldsThatCount, puzzleOfResults } from '../results.js';
import { unreadRules } from '../variants.js';
import { contentOf, damage, type Field, holdsOwnAnswer, isMask, textOf, widened } from './field.js';
import { type Frame, FrameFinder } from './frame.js';
import { expectedGrid, RecordGrids, solutionOf } from './grids.js';
import { namesSolution } from './names.js';
import { type Holder, RoleChooser, type Roles } from './roles.js';

/** Makes puzzle records of the named fields that a reader has cut, in the same way for every format. */
export class FieldRecords {
  private readonly chooser: RoleChooser;
  private readonly collector: Collector;
  private readonly frames: FrameFinder;
  private readonly grids: RecordGrids;
  /** The last record's fields, and their roles. */
  private holders: Holder[] = [];
  private roles?: Roles;

  constructor(collector: Collector) {
    this.collector = collector;
    this.chooser = new RoleChooser(collector.options);
    this.frames = new FrameFinder(collector.options);
    this.grids = new RecordGrids(collector.options);
  }

  /** Whether a field may keep the puzzles beside it from being classic. */
  bearsOn(name: string, value: unknown): boolean {
    return this.frames.bearsOn(name, value);
  }

  /** The roles of one record's fields, if it is the record of a puzzle. */
  rolesOf(fields: readonly Field[]): Roles | undefined {
    // Most records are like the one before, and names are dear to judge.
    const { holders } = this;
    const same = (field: Field, place: number): boolean =>
      field.name === holders[place].name && contentOf(field) === holders[place].content;
    if (fields.length === holders.length && fields.every(same)) return this.roles;
    for (const { name } of fields) this.collector.fieldNames.add(name);
    this.holders = fields.map((field) => ({ name: field.name, content: contentOf(field) }));
    this.roles = this.chooser.choose(this.holders);
    return this.roles;
  }

  /** The last record's roles, if it had just these fields, and those that it carried are the file's columns. */
  steadyRoles(names: readonly string[]): Roles | undefined {
    const { holders, roles, collector } = this;
    if (!roles || holders[roles.puzzle]?.content !== 'open' || roles.unchecked.length > 0) return undefined;
    const carried = names.filter((_, place) => this.isCarried(place, roles));
    const checks = holders[roles.checked]?.content === 'complete';
    const lists = [holders.map(({ name }) => name), collector.columns.carried];
    const same = JSON.stringify(lists) === JSON.stringify([names, carried]);
    return same && (checks || roles.checked < 0) ? roles : undefined;
  }

  /** Whether the field at this place is one of the user's columns. */
  isCarried(place: number, { puzzle, checked }: Roles): boolean {
    return place !== puzzle && (place !== checked || this.collector.options.checkField !== undefined);
  }

  /** `around` are the fields of whatever holds this record that bear on its puzzle. */
  add(line: number, fields: readonly Field[], roles: Roles, around?: readonly Field[]): void {
    const { collector, frames } = this;
    const names: string[] = [];
    const values: string[] = [];
    const ofResults = roles.puzzle >= 0 && puzzleOfResults(fields) === roles.puzzle;
    const counting = ofResults ? fieldsThatCount(fields, fields[roles.puzzle]) : [];
    let bearing = widened(
      around,
      counting.filter(({ name, value }) => frames.bearsOn(name, value)),
    );
    for (let place = 0; place < fields.length; place++) {
      const { name, value, grid } = fields[place];
      // A prompt may state rules around its grid.
      const mayHoldMore =
        !grid ||
        (typeof value === 'string' && (isOtherGrid(grid) ? value !== grid.input : value.length > CELLS)) ||
        (place !== roles.puzzle && (place !== roles.checked || frames.namesRules(name)));
      const isNew = !around?.some((field) => field.name === name && field.value === value);
      const isRead = place === roles.puzzle && isCodeField(grid);
      if (!ofResults && mayHoldMore && isNew && !isRead && frames.bearsOn(name, value))
        bearing = widened(bearing, [fields[place]]);
      if (!this.isCarried(place, roles)) continue;
      names.push(name);
      values.push(textOf(value));
    }
    const record = this.recordOf(line, fields, roles, bearing);
    if (record.solution) collector.checkedField ??= fields[roles.checked].name;
    for (const place of typeof record.puzzle === 'string' ? roles.unchecked : []) {
      if (fields[place]) collector.notes.addUnchecked(fields[place].name);
    }
    if (roles.checked < 0 && typeof record.puzzle === 'string' && holdsOwnAnswer(fields[roles.puzzle]))
      collector.notes.add('ownAnswer', line, fields[roles.puzzle].name);
    if (names.length > 0) record.fields = { names, values };
    collector.add(record);
  }

  private recordOf(
    line: number,
    fields: readonly Field[],
    roles: Roles,
    bearing?: readonly Field[],
  ): PuzzleRecord {
    const refused = earlierRefusal(fields, fields[roles.puzzle]);
    if (refused) return { line, puzzle: refused };
    const found = this.puzzleOf(fields, roles);
    const frame = bearing && this.frames.frameOf(bearing);
    const unread =
      frame?.unread ??
      this.frames.ruleOfCells(fields[roles.puzzle]?.value) ??
      this.unreadMap(fields, roles, frame);
    try {
      if (frame?.badRules) throw frame.badRules;
      if (unread) return { line, puzzle: unreadRules(unread, found) };
      if (isCodeField(found)) {
        const record = recordOfCode(this.collector, found.code, found.text, line);
        if (typeof record.puzzle !== 'string') return record;
        const checked: Field | undefined = fields[roles.checked];
        const solution = checked && solutionOf(checked, { givens: gridFromText(record.puzzle) });
        return { ...record, solution, rules: rulesBeside(record.rules, frame?.rules) };
      }
      return this.grids.read(line, found, fields[roles.puzzle]?.value, fields[roles.checked], frame);
    } catch (error) {
      if (!(error instanceof GridError)) throw error;
      const { code, message } = error;
      return {
        line,
        puzzle: { fault: { code, message }, text: typeof found === 'string' ? found : found.text },
      };
    }
  }

  /** A further complete grid may be a jigsaw's map, under any name. */
  private unreadMap(fields: readonly Field[], { unchecked }: Roles, frame?: Frame): Field | undefined {
    if (unchecked.length === 0 || frame?.rules?.length || this.collector.options.rules) return undefined;
    return unchecked
      .map((place) => fields[place])
      .find((field) => field && !namesSolution(field.name) && isRegionMap(textOf(field.value)));
  }

  private puzzleOf(fields: readonly Field[], { puzzle, checked }: Roles): GridOrDamage {
    const field: Field | undefined = fields[puzzle];
    if (checked >= 0 && field && isMask(field)) {
      const message = `the field ${JSON.stringify(field.name)} only marks cells; write the puzzle with its digits`;
      return damage(message, field.grid as string);
    }
    if (field) return expectedGrid(field, false) ?? damage('the puzzle is missing from this row', '');
    const { puzzleField } = this.collector.options;
    const message =
      puzzleField === undefined
        ? 'this entry holds a solution but no puzzle; name the field to solve with --puzzle-field'
        : `this entry has no field ${JSON.stringify(puzzleField)}`;
    return damage(message, textOf(Object.fromEntries(fields.map(({ name, value }) => [name, value]))));
  }
}
