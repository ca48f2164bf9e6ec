import { USUAL_SYMBOLS } from '../../puzzle/grid.js';
import { GridError } from '../../puzzle/grid-error.js';
import { nameOfCell, shapeOf } from '../../puzzle/shape.js';
import type { WrittenRule } from '../../rules/written.js';
import type { Entry } from '../entry.js';
import { unsupported } from '../fault.js';

/** A killer is `3x3::k:`, or `3x3:d:k:` with diagonals, and for each cell its cage's sum × 256 + the cage's id. */
export function importJSudoku(code: string): Entry {
  const [box, flags, kind, ...fields] = code.replace(/\s/g, '').replace(/:$/, '').split(':');
  if (!/^([2-4])x\1$/.test(box) || !/^d?$/.test(flags) || kind !== 'k')
    unsupported(
      `this JSudoku code begins ${box}:${flags}:${kind}:; only its killers with square boxes are read`,
    );
  const shape = shapeOf(Number(box[0]) ** 2);
  if (fields.length !== shape.cells || fields.includes('')) {
    const message = `this JSudoku killer has ${fields.filter(Boolean).length} numbers where its grid has ${shape.cells} cells`;
    throw new GridError('cell_count', message);
  }
  const cages = new Map<number, string[]>();
  for (const [cell, number] of fields.map(Number).entries())
    if (number >> 8 > 0) cages.set(number, [...(cages.get(number) ?? []), nameOfCell(shape, cell)]);
  const rules = [...cages].map(([number, cells]): WrittenRule => ({ type: 'cage', cells, sum: number >> 8 }));
  const symbols = USUAL_SYMBOLS.slice(0, shape.size);
  return { grid: '.'.repeat(shape.cells), symbols, rules: flags ? [{ type: 'diagonal' }, ...rules] : rules };
}
