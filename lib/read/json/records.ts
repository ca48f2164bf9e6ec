import { isFPuzzles } from '../../notation/programs/fpuzzles.js';
import { continues, type GridOrDamage } from '../../notation/reading.js';
import { namesRules } from '../../notation/rule-fields.js';
import { isWholeGrid } from '../../notation/text/find.js';
import type { Collector } from '../collector.js';
import { damage, type Field, textOf, widened, withGridAmongWords, withOneSize } from '../fields/field.js';
import { namesSolution, puzzleNameRank } from '../fields/names.js';
import { FieldRecords } from '../fields/records.js';
import type { Roles } from '../fields/roles.js';
import { FormatError } from '../format-error.js';
import { puzzleOfResults } from '../results.js';
import { refuseDoubtfulRules, refuseLateRules } from '../variants.js';
import {
  fieldOf,
  flatten,
  holdsGrid,
  isForAll,
  isOpen,
  listsGrids,
  rowsOfFrame,
  turnsOf,
  withInnerAnswers,
} from './fields.js';
import { gridInGivens, gridInValue } from './grid.js';
import { foldKeyed, isObject, type JsonObject } from './places.js';

/** A record before it has a number. */
interface Item {
  fields: Field[];
  roles: Roles;
}

/** What a record takes from the values around it. */
export interface Context {
  /** The name under which it stands, or under which its list does. */
  key: string;
  /** The fields around it that bear on its puzzle. */
  around?: readonly Field[];
}

/** Keys that only say "here are the puzzles". Any other, such as `easy`, is carried as `key`. */
const PLAIN_KEY = /^(?:|puzzles?|sudokus?|grids?|boards?|games?|data|items|records|results|rows)$/i;

/** It is copied to every record of its list, and those are all made in one step. */
const MAX_KEY_LENGTH = 1000;

/** How many levels down a record's puzzle is looked for. */
const MAX_NESTING = 3;

function bareItem(grid: GridOrDamage): Item {
  return { fields: [{ name: '', value: '', grid }], roles: { puzzle: 0, checked: -1, unchecked: [] } };
}

/** Whether grids are one puzzle at several stages. A damaged grid may be a stage of any. */
function areStages(fields: Field[]): boolean {
  const [first, ...others] = fields.flatMap(({ grid }) =>
    typeof grid === 'string' ? grid.replace(/[^1-9]/g, '.') : [],
  );
  return others.every((other) => other === first || continues(first, other) || continues(other, first));
}

/** Whether the names single out one puzzle, unlike `easy` and `hard`, or `puzzle1` and `puzzle2`. */
function namesOnePuzzle(fields: Field[]): boolean {
  const rank = ({ name }: Field): number => (/\d/.test(name) ? 0 : puzzleNameRank(name));
  const best = fields.reduce((most, field) => Math.max(most, rank(field)), 0);
  return best > 0 && areStages(fields.filter((field) => rank(field) === best));
}

/** Whether fields tell of one puzzle, and are not a collection of them. */
function areOneRecord(fields: Field[]): boolean {
  const grids = fields.filter(({ grid }) => grid);
  const lists = fields.some(listsGrids);
  if (!lists && (grids.length < 2 || (grids.length === 2 && !grids.every(isOpen)))) return true;
  const unnamed = grids.filter(({ name }) => !namesSolution(name));
  if (!lists && unnamed.length <= 2 && unnamed.filter(isOpen).length < 2) return true;
  const open = grids.filter(isOpen);
  return namesOnePuzzle(open.length > 0 ? open : grids);
}

/** Cuts JSON values into records, however they are wrapped. */
export class JsonRecords {
  private readonly collector: Collector;
  readonly fields: FieldRecords;
  /** The names that the user's options give. */
  private readonly wanted: string[];
  /** The line being read, in a file that has a value on each. Otherwise records are numbered in order. */
  line?: number;

  constructor(collector: Collector) {
    this.collector = collector;
    this.fields = new FieldRecords(collector);
    const { puzzleField, checkField } = collector.options;
    this.wanted = [puzzleField, checkField].filter((name) => name !== undefined);
  }

  /** Reads a whole document, or a member of an object that is no record. */
  readValue(value: unknown, context: Context): void {
    const item = this.itemOf(value, false);
    if (item) this.emit(item, context);
    else this.descend(value, context);
  }

  /** Reads entries of a list. Once any is a record, one that holds nothing is a damaged record. */
  readList(values: unknown[], context: Context, ofRecords = false): boolean {
    const items = values.map((value) => this.itemOf(value, true));
    const expected = ofRecords || items.some(Boolean);
    for (const [index, item] of items.entries()) {
      const before = this.collector.records;
      if (item) this.emit(item, context);
      else this.descend(values[index], context, expected);
      if (expected && this.collector.records === before)
        this.emit(bareItem(damage('this entry holds no grid', textOf(values[index]))), context);
    }
    return expected;
  }

  /** Reads some members of an object too large to hold. Rules among them stay in `context` for the rest. */
  readPart(object: JsonObject, context: Context, afterRecords: boolean): void {
    const bearing = this.bearingAmong(Object.entries(object));
    if (bearing.length > 0 && afterRecords) refuseLateRules(bearing[0]);
    context.around = widened(context.around, bearing);
    this.readMembers(Object.entries(object), context);
  }

  private bearingAmong(entries: [string, unknown][]): Field[] {
    return entries
      .map(([name, value]) => ({ name, value }))
      .filter((field) => !holdsGrid(field) && this.fields.bearsOn(field.name, field.value));
  }

  private readMembers(entries: [string, unknown][], outer: Context): void {
    for (const [name, value] of entries) {
      if (isWholeGrid(name)) {
        this.readValue({ ...(isObject(value) ? value : { value }), puzzle: name }, outer);
      } else if (namesSolution(name) && this.collector.records > 0) {
        this.collector.notes.add('value', this.position(), name);
      } else if (!outer.around?.some((field) => field.name === name && field.value === value)) {
        // Beside `easy` and `hard`, `killer` is a level.
        const named = namesRules(name) && !/^killer$/i.test(name) && this.fields.bearsOn(name, value);
        const around = widened(outer.around, named ? [{ name, value: true }] : []);
        this.readValue(value, { key: PLAIN_KEY.test(name) ? outer.key : name, around });
      }
    }
  }

  private position(): number {
    return this.line ?? this.collector.records + 1;
  }

  private descend(value: unknown, outer: Context, quiet = false): void {
    if (Array.isArray(value)) {
      this.readList(value, outer);
    } else if (isObject(value)) {
      const rows = rowsOfFrame(value, this.collector.options.puzzleField);
      const entries = Object.entries(value).filter(
        ([name, member]) => !rows || typeof member !== 'object' || isForAll(name, member),
      );
      if (rows && !this.collector.options.rules) refuseDoubtfulRules(entries, rows.length);
      const context = { key: outer.key, around: widened(outer.around, this.bearingAmong(entries)) };
      if (rows) this.readList(rows, context);
      this.readMembers(entries, context);
    } else if (!quiet) {
      this.collector.notes.add('value', this.position(), textOf(value));
    }
  }

  private emit({ fields, roles }: Item, { key, around }: Context): void {
    if (key === '' || PLAIN_KEY.test(key) || fields.some(({ name }) => name === 'key')) {
      this.fields.add(this.position(), fields, roles, around);
      return;
    }
    if (key.length > MAX_KEY_LENGTH)
      throw new FormatError(
        'record_too_large',
        `a list's name is over the limit of ${MAX_KEY_LENGTH} characters`,
      );
    const next = (place: number): number => (place < 0 ? place : place + 1);
    const moved = {
      puzzle: next(roles.puzzle),
      checked: next(roles.checked),
      unchecked: roles.unchecked.map(next),
    };
    this.fields.add(this.position(), [{ name: 'key', value: key }, ...fields], moved, around);
  }

  /** The one record that a value is, if it is one. */
  private itemOf(value: unknown, inList: boolean): Item | undefined {
    if (isObject(value) && !isFPuzzles(value)) {
      const item = this.objectItem(foldKeyed(value, true, false));
      const folded = item?.fields[item.roles.puzzle]?.grid ? value : foldKeyed(value, true, true);
      return folded === value ? item : this.objectItem(folded);
    }
    const grid = gridInValue(value) ?? gridInGivens(value);
    if (grid) return bareItem(grid);
    const turns = turnsOf(value);
    if (turns) return this.itemOfFields(turns.map(withGridAmongWords));
    if (!inList || !Array.isArray(value) || value.length > 16) return undefined;
    // A row without names, such as [id, puzzle, solution].
    const fields = withOneSize(value.map((item, index) => fieldOf(`column_${index + 1}`, item)));
    const single = fields.filter(isOpen).length === 1 && fields.filter((field) => field.grid).length <= 2;
    return single ? this.itemOfFields(fields) : undefined;
  }

  private objectItem(object: JsonObject): Item | undefined {
    const names = Object.keys(object);
    if (names.some((name) => isWholeGrid(name))) return undefined;
    const top = withOneSize(names.map((name) => fieldOf(name, object[name])));
    const roles = puzzleOfResults(top) >= 0 && this.wanted.length === 0 && this.fields.rolesOf(top);
    if (roles) return { fields: top, roles };
    const item = this.nestedItem(top, (fields) => fields) ?? this.wordedItem(top);
    if (item) return item;
    const wraps = top.some((field) => !field.grid && typeof field.value === 'object' && holdsGrid(field));
    return wraps && !top.some(({ grid }) => grid) ? undefined : this.itemOfFields(top);
  }

  /** Only an object without a bare puzzle is searched for one among words, since a link or a note may repeat it. */
  private wordedItem(top: Field[]): Item | undefined {
    return top.some(isOpen) ? undefined : this.nestedItem(top, (fields) => fields.map(withGridAmongWords));
  }

  /** Opens an object's members, a level at a time, until a puzzle and the fields that the options name show. */
  private nestedItem(top: Field[], search: (fields: Field[]) => Field[]): Item | undefined {
    let fields = search(top);
    for (let level = 0; level < MAX_NESTING; level++) {
      const settled = this.wanted.every((wanted) => fields.some(({ name }) => name === wanted));
      if (settled && fields.some(isOpen)) {
        if (level === 0 || this.holdsOne(fields)) return this.itemOfFields(fields);
        break;
      }
      // Below one level, only a solution or an option shows that this object is the record, and not a wrapper.
      if (level > 0 && this.wanted.length === 0 && !fields.some(({ grid }) => grid)) break;
      fields = withOneSize(search(flatten(fields)));
    }
    for (const { name } of fields) this.collector.fieldNames.add(name);
    return undefined;
  }

  /** Whether flattened fields have one puzzle, so that what held them was a record and not a map of records. */
  private holdsOne(fields: Field[]): boolean {
    const { puzzleField } = this.collector.options;
    if (puzzleField !== undefined) return true;
    const puzzles = fields.filter((field) => isOpen(field) && !namesSolution(field.name));
    const lists = fields.some((field) => !namesSolution(field.name) && listsGrids(field));
    const chat = puzzles.some(({ name }) => name === 'user');
    return chat || (puzzles.length <= 1 && !lists);
  }

  private itemOfFields(cut: Field[]): Item | undefined {
    const { puzzleField } = this.collector.options;
    if (!cut.some(({ name, grid }) => grid && name === puzzleField) && !areOneRecord(cut)) return undefined;
    const fields =
      cut.some(({ value, grid }) => !grid && typeof value === 'object') && cut.some(isOpen)
        ? withInnerAnswers(cut)
        : cut;
    const roles = this.fields.rolesOf(fields);
    return roles && { fields, roles };
  }
}
