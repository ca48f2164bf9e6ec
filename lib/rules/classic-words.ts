// The ways in which users' `rules` say that there are none.

const NOTHING = /^(?:|0|-|false|no|off|null|none|nan|n\/?a|\[\]|\{\})$/i;
/** The whole vocabulary of "Normal Sudoku rules apply", and of those rules spelled out. */
const CLASSIC_WORDS = new Set(
  `classic classical standard normal regular ordinary vanilla basic plain traditional default usual sudoku rule rules
  apply applies only no none extra additional constraints fill place put enter complete in into the a an grid empty cell
  cells with digit digits number numbers from to through of so such that each every all row rows column columns and or
  box boxes block blocks subgrid subgrids 1 9 must contain contains appear appears exactly once one nine without
  repeats repeating repetition`.split(/\s+/),
);

/** Deeper than this, a value is a document of its own. */
export const MAX_DEPTH = 6;

export function isContainer(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

export function isNothing(value: unknown, depth: number): boolean {
  if (!isContainer(value)) return NOTHING.test(String(value ?? '').trim());
  // What a set, a map, an iterator or a promise holds is not among its properties.
  if (!Array.isArray(value) && (Symbol.iterator in value || 'then' in value))
    return 'size' in value && !value.size;
  return (
    depth < MAX_DEPTH &&
    Object.values(value).every((item) => !Array.isArray(value) && isNothing(item, depth + 1))
  );
}

/** The words and numbers of a text that the classic rules are not told in. */
export function wordsBeyondClassic(text: string): string[] {
  const words =
    text
      .replace(/\b(\d\d?) ?[x×] ?\1\b/gi, '')
      .toLowerCase()
      .match(/\p{L}+|\d+/gu) ?? [];
  return words.filter((word) => !CLASSIC_WORDS.has(word));
}

function isClassic(value: unknown, depth: number): boolean {
  if (Array.isArray(value)) return depth < MAX_DEPTH && value.every((item) => isClassic(item, depth + 1));
  if (isNothing(value, depth)) return true;
  return typeof value === 'string' && wordsBeyondClassic(value).length === 0;
}

/** A table keeps a list or an object as its JSON. */
export function parsed(value: unknown): unknown {
  if (typeof value !== 'string' || (value[0] !== '[' && value[0] !== '{')) return value;
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}

export function saysNoRule(value: unknown): boolean {
  return isClassic(parsed(value), 0);
}
