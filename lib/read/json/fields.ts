import type { Entry } from '../../notation/entry.js';
import { contentOf, type Field, fieldWith, isObject, type JsonObject } from '../fields/field.js';
import { namesSolution, puzzleNameRank, termOf } from '../fields/names.js';
import { MAX_RECORD_BYTES } from '../limits.js';
import { entryInGivens, entryInValue } from './grid.js';

export function fieldOf(name: string, value: unknown): Field {
  const entry = entryInValue(value);
  if (entry) return fieldWith(name, value, entry);
  return {
    name,
    value,
    entry: typeof value === 'object' && puzzleNameRank(name) > 0 ? entryInGivens(value) : undefined,
  };
}

/** The first grid in a list or an object, such as `{"grid": …, "steps": 3}`. */
function entryWithin(container: unknown): Entry | undefined {
  const fields = Object.values(container ?? {}).map((value) => fieldOf('', value));
  return fields.find((field) => field.entry && contentOf(field) !== 'short')?.entry;
}

/** Once a record is known to be one, its answers may be found a level down. */
export function withInnerAnswers(fields: Field[]): Field[] {
  return fields.map((field) =>
    field.entry || typeof field.value !== 'object' || !namesSolution(field.name)
      ? field
      : { ...field, entry: entryWithin(field.value) },
  );
}

/** Whether a field is a list that begins with grids, bare or in objects. */
export function listsGrids({ name, value, entry }: Field): boolean {
  if (entry || !Array.isArray(value) || termOf(name)) return false;
  return value.slice(0, 3).some((item) => (isObject(item) ? Object.values(item) : [item]).some(entryInValue));
}

function containsGrid(value: unknown): boolean {
  const entry = entryInValue(value);
  if (entry) return fieldWith('', value, entry).entry !== undefined;
  return typeof value === 'object' && value !== null && Object.values(value).some(containsGrid);
}

/** Whether there is a grid anywhere in a field. */
export function holdsGrid({ name, value }: Field): boolean {
  return !termOf(name) && containsGrid(value);
}

const SPEAKERS = new Map([
  ['human', 'user'],
  ['gpt', 'assistant'],
  ['model', 'assistant'],
]);

function turnOf(turn: unknown): Field | undefined {
  if (!isObject(turn)) return undefined;
  const speaker = turn.role ?? turn.from;
  const said = turn.content ?? turn.value ?? turn.parts;
  if (typeof speaker !== 'string' || said === undefined) return undefined;
  const inParts = Array.isArray(said) && said.every((part) => typeof part?.text === 'string');
  return fieldOf(SPEAKERS.get(speaker) ?? speaker, inParts ? said.map((part) => part.text).join('\n') : said);
}

/** A chat's turns, named after their speakers. A speaker's last grid, or else last turn, has the bare name. */
export function turnsOf(value: unknown): Field[] | undefined {
  if (!Array.isArray(value) || !turnOf(value[0])) return undefined;
  const turns = value.map(turnOf);
  if (!turns.every((turn) => turn !== undefined)) return undefined;
  const main = new Map<string, Field>();
  for (const turn of turns) if (turn.entry || !main.get(turn.name)?.entry) main.set(turn.name, turn);
  return turns.map((turn, index) =>
    main.get(turn.name) === turn ? turn : { ...turn, name: `turn_${index + 1}` },
  );
}

/** Puts the members of objects, as `outer.inner`, and the turns of chats in the place of what held them. */
export function flatten(fields: Field[]): Field[] {
  return fields.flatMap((field) => {
    const { name, value, entry } = field;
    if (entry || termOf(name)) return field;
    if (!isObject(value)) return turnsOf(value) ?? field;
    return Object.entries(value).map(([inner, item]) => fieldOf(`${name}.${inner}`, item));
  });
}

/** Whether a member beside a frame's columns is one box, alphabet or list of rules, and not a column of them. */
export function isForAll(name: string, value: unknown): boolean {
  const term = termOf(name);
  if (!term || !Array.isArray(value)) return false;
  if (term === 'box') return value.length === 2 && value.every(Number.isInteger);
  if (term === 'symbols') return value.every((symbol) => String(symbol).length === 1);
  return (
    term === 'rules' && value.every((rule) => isObject(rule) || (typeof rule === 'string' && rule !== ''))
  );
}

/** Turns a saved data frame, whether by columns or as `columns` and `data`, into one object for each row. */
export function rowsOfFrame(frame: JsonObject, puzzleField?: string): JsonObject[] | undefined {
  const { columns: names, data } = frame;
  if (
    Array.isArray(names) &&
    Array.isArray(data) &&
    data.every((row) => Array.isArray(row) && row.length === names.length)
  )
    return data.map((row) => Object.fromEntries(names.map((name, column) => [name, row[column]])));
  const entries = Object.entries(frame).filter(([name, value]) => !isForAll(name, value));
  const columns = entries.map(([, value]) =>
    typeof value === 'object' && value ? Object.values(value) : undefined,
  );
  const leading = entries.findIndex(
    ([name, value], index) =>
      columns[index] &&
      (namesSolution(name) || name === puzzleField || (/^(?:puzzle|quizzes)$/.test(name) && isObject(value))),
  );
  const length = columns[leading]?.length;
  const lists = columns.filter((column) => column !== undefined);
  if (!length || lists.length < 2 || lists.some((column) => column.length !== length)) return undefined;
  if (length * entries.length > MAX_RECORD_BYTES) return undefined;
  return lists[0].map((_, row) =>
    Object.fromEntries(
      entries.flatMap(([name], index) => (columns[index] ? [[name, columns[index][row]]] : [])),
    ),
  );
}
