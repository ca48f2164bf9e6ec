/** Indices into a grid. Their order matters on a line: an arrow's circle and a thermometer's bulb come first. */
export type Cells = readonly number[];

/** A rule beyond rows, columns and boxes, as plain data. `notation` makes one only if it suits its shape. */
export type Rule =
  | { type: 'diagonal'; which?: 'main' | 'anti' }
  | { type: 'windoku' | 'disjoint-groups' | 'anti-knight' | 'anti-king' | 'non-consecutive' }
  | { type: 'all-dots' | 'all-xv' }
  /** `regions` numbers each cell's region from 0. They replace the boxes. */
  | { type: 'jigsaw'; regions: readonly number[] }
  | { type: 'region' | 'even' | 'odd'; cells: Cells }
  | { type: 'greater-than' | 'white-dot' | 'black-dot' | 'x' | 'v'; cells: Cells }
  | { type: 'arrow' | 'thermometer' | 'renban' | 'palindrome' | 'between' | 'region-sum'; cells: Cells }
  | { type: 'cage'; cells: Cells; sum?: number }
  /** A sandwich's cells are its whole row or column, in order. */
  | { type: 'little-killer' | 'sandwich'; cells: Cells; sum: number }
  | { type: 'whisper'; cells: Cells; difference: number }
  | { type: 'quadruple'; cells: Cells; values: readonly number[] };

export type RuleType = Rule['type'];

/** The rules of one type, or of several. */
export type RuleOf<Type extends RuleType> = Rule & { type: Type };
