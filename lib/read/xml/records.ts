import { entryOf } from '../../notation/parse.js';
import type { Collector } from '../collector.js';
import {
  damaged,
  entryAmongWords,
  type Field,
  isOpen,
  textOf,
  withEntryAmongWords,
  withOneSize,
} from '../fields/field.js';
import { namesOnlyPuzzle, namesSolution, termOf } from '../fields/names.js';
import { FieldRecords } from '../fields/records.js';
import type { Roles } from '../fields/roles.js';
import { NO_TERMS, type Terms, withField, withName } from '../fields/terms.js';
import { fieldOf } from '../json/fields.js';
import { MAX_COLUMNS, MAX_RECORD_BYTES, recordTooLarge } from '../limits.js';
import { givensOfGame } from './saved-game.js';

/** An element that has ended, and is a field of the one around it. */
interface Child {
  field: Field;
  line: number;
  /** Its attributes, where the field is a grid. */
  extras: Field[];
}

/** More than any list of rules that is taken has items. */
const MAX_RULE_PARTS = 10_000;

interface Element {
  name: string;
  line: number;
  attributes: Field[];
  text: string;
  /** The children since the last record that was cut from them. */
  children: Child[];
  /** What its own fields, and those around it, say of every puzzle in it. */
  terms: Terms;
  /** Whether it is a list of rules or part of one, where nothing is a puzzle. */
  inRules: boolean;
  recordsBefore: number;
}

function attributeOf(element: string, name: string, value: string): Field {
  if (element !== 'game' || name !== 'data') return fieldOf(name, value);
  const givens = givensOfGame(value);
  return { name, value: givens, entry: entryOf(givens, {}) };
}

/** An element as JSON would hold it: its text, a list of like children, or an object. */
function elementValue({ attributes, text, children }: Element): unknown {
  const inner = children.map(({ field }) => field);
  if (inner.length > 1 && inner.every(({ name }) => name === inner[0].name))
    return inner.map(({ value }) => value);
  if (attributes.length + inner.length === 0) return text;
  const members = [...attributes, ...inner].map(({ name, value }) => [name, value]);
  return Object.fromEntries(text === '' ? members : [...members, ['value', text]]);
}

function isPrompt(field: Field): boolean {
  return namesOnlyPuzzle(field.name) && entryAmongWords(field) !== undefined;
}

/** Whether an element without a grid has the name of one with a grid, and about as much in it. */
function isDamagedLike(field: Field, puzzle: Field): boolean {
  if (field.entry || field.name !== puzzle.name) return false;
  const [own, other] = [textOf(field.value), textOf(puzzle.value)];
  return /\d/.test(own) && Math.abs(own.length - other.length) * 3 < other.length;
}

/** Cuts elements into records, whose fields are an element's attributes and children. */
export class XmlRecords {
  private readonly collector: Collector;
  private readonly records: FieldRecords;
  private readonly elements: Element[] = [];
  /** The fields that an element's terms already count. */
  private readonly counted = new WeakSet<Field>();
  /** The last record, whose solution may follow in an element of its own. */
  private last?: { line: number; fields: Field[]; roles: Roles; terms: Terms };
  private count = 0;

  constructor(collector: Collector) {
    this.collector = collector;
    this.records = new FieldRecords(collector);
  }

  get depth(): number {
    return this.elements.length;
  }

  open(name: string, given: Record<string, string>, line: number): void {
    const attributes: Field[] = [];
    for (const key in given) attributes.push(attributeOf(name, key, given[key]));
    if (name === 'game' && this.elements[0]?.name === 'opensudoku' && !attributes.some(({ entry }) => entry))
      attributes.push(attributeOf(name, 'data', ''));
    const parent = this.elements.at(-1);
    let terms = withName(parent?.terms ?? NO_TERMS, name);
    for (const field of attributes) terms = this.counting(terms, field);
    this.elements.push({
      name,
      line,
      attributes,
      text: '',
      children: [],
      terms,
      inRules: parent !== undefined && (parent.inRules || termOf(name) === 'rules'),
      recordsBefore: this.count,
    });
  }

  addText(text: string): void {
    const element = this.elements.at(-1);
    if (!element || text.trim() === '') return;
    element.text += element.text && `\n`;
    element.text += text;
    if (element.text.length > MAX_RECORD_BYTES) throw recordTooLarge(`the XML at line ${element.line}`);
  }

  close(): void {
    const element = this.elements.pop() as Element;
    const { name, line, attributes, text, children } = element;
    const own = attributes.find(({ entry }) => entry);
    const parent = this.elements.at(-1);
    if (parent && element.inRules) {
      // An empty element such as <diagonal/> switches its rule on.
      const value = elementValue(element) || parent.inRules;
      const child = { field: { name, value: value || '' }, line, extras: [] };
      if (!parent.inRules) this.addChild(parent, child);
      else if (parent.children.push(child) > MAX_RULE_PARTS)
        throw recordTooLarge(`the XML at line ${parent.line}`);
      return;
    }
    if (
      children.some(({ field }) => field.entry || isPrompt(field)) ||
      (own && !(parent && namesSolution(name)))
    ) {
      this.cut(element, true);
      return;
    }
    const holdsRecords = this.count > element.recordsBefore;
    const value = own?.value ?? (text || elementValue(element));
    const entry = holdsRecords ? undefined : fieldOf(name, value).entry;
    const child = entry
      ? { field: { name, value, entry }, line, extras: attributes.filter((field) => field !== own) }
      : { field: { name, value: elementValue(element) }, line, extras: [] };
    if (holdsRecords) this.passOver(children);
    else if (parent) this.addChild(parent, child);
    else this.cut({ ...element, attributes: [], children: [child] }, true);
  }

  private addChild(parent: Element, child: Child): void {
    const { field } = child;
    const { children } = parent;
    const puzzle = children.find((other) => other.field.entry && !namesSolution(other.field.name));
    if (puzzle && isDamagedLike(field, puzzle.field))
      field.entry = damaged('this element holds no grid', textOf(field.value));
    const repeats = puzzle !== undefined && children.some((other) => other.field.name === field.name);
    const another =
      this.collector.options.puzzleField === undefined &&
      puzzle !== undefined &&
      isOpen(puzzle.field) &&
      isOpen(field) &&
      !namesSolution(field.name);
    const isSwitch = field.value === '' && !field.name.endsWith('s') && !termOf(field.name);
    if (this.count > parent.recordsBefore && !field.entry) {
      this.flush();
      this.records.addLate(field.name, isSwitch || field.value);
    }
    parent.terms = this.counting(parent.terms, field, isSwitch || field.value);
    if (repeats || another || children.length === MAX_COLUMNS) this.cut(parent, false);
    parent.children.push(child);
  }

  /** Makes a record of the children so far. An element that holds just this one lends it its attributes and its line. */
  private cut(element: Element, closing: boolean): void {
    const children = element.children.splice(0);
    const whole = closing && this.count === element.recordsBefore;
    const own = whole || element.attributes.some(({ entry }) => entry) ? element.attributes.splice(0) : [];
    const bare = [...own];
    for (const { field, extras } of children) bare.push(field, ...extras);
    const fields = withOneSize(bare.some(isOpen) ? bare : bare.map(withEntryAmongWords));
    const roles = this.records.rolesOf(fields);
    const line = children.find(({ field }) => field === bare[roles?.puzzle ?? -1])?.line ?? element.line;
    const { last } = this;
    const isAnswer = roles?.puzzle === -1 && fields.length === 1 && last?.roles.checked === -1;
    if (isAnswer) {
      last.roles = { ...last.roles, checked: last.fields.push(fields[0]) - 1 };
    } else if (roles) {
      this.flush();
      this.last = { line, fields, roles, terms: element.terms };
      this.count++;
    } else {
      this.passOver(children);
    }
  }

  flush(): void {
    const { last } = this;
    this.last = undefined;
    if (last) this.records.add(last.line, last.fields, last.roles, last.terms, this.counted);
  }

  private counting(terms: Terms, field: Field, value = field.value): Terms {
    const more = field.entry || isPrompt(field) ? terms : withField(terms, field.name, value);
    if (more !== terms) this.counted.add(field);
    return more;
  }

  private passOver(children: Child[]): void {
    for (const { field, line } of children) {
      if (field.value !== '') this.collector.notes.add('value', line, textOf(field.value));
    }
  }
}
