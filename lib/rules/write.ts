import { gridText } from '../puzzle/grid.js';
import type { Rule } from '../puzzle/rule.js';
import { nameOfCell, type Shape } from '../puzzle/shape.js';
import { rowOf } from './table.js';
import type { WrittenRule } from './written.js';

function writeParameters(rule: Rule, shape: Shape): WrittenRule {
  if ('cells' in rule) return { ...rule, cells: rule.cells.map((cell) => nameOfCell(shape, cell)) };
  if (!('regions' in rule)) return { ...rule };
  return { type: rule.type, regions: gridText(Uint8Array.from(rule.regions, (region) => region + 1)) };
}

/** The inverse of `parseRules`. */
export function writeRules(rules: readonly Rule[], shape: Shape): WrittenRule[] {
  return rules.map((rule) => (rowOf(rule.type).write ?? writeParameters)(rule, shape));
}
