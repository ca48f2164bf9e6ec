import { PRICE_ROWS, pricingOf } from '../ladder/prices.js';
import type { Geometry } from './geometry.js';

/** The exports of the kernel's wide build with which it is told of a grid. */
export interface Installer {
  memory: WebAssembly.Memory;
  beginGrid(size: number, units: number): void;
  join(cell: number, unit: number, place: number): void;
  endUnits(): void;
  beginLinks(): void;
  addLink(cell: number, other: number, relation: number, atOnce: boolean): void;
  endLinks(): void;
  endClues(count: number, stated: number): void;
  relationsAddress(): number;
  recordsAddress(): number;
  pricesAddress(): number;
}

export function install(kernel: Installer, { size, units, links, relations, clues }: Geometry): void {
  const { buffer } = kernel.memory;
  kernel.beginGrid(size, units.length);
  for (const [unit, { cells }] of units.entries())
    for (const [place, cell] of cells.entries()) kernel.join(cell, unit, place);
  kernel.endUnits();

  const denials = new Int32Array(buffer, kernel.relationsAddress());
  for (const [relation, denied] of relations.denials.entries()) denials.set(denied, relation * 32);
  kernel.beginLinks();
  for (const [cell, own] of links.entries())
    for (const { other, relation, atOnce } of own) kernel.addLink(cell, other, relation, atOnce);
  kernel.endLinks();

  new Uint8Array(buffer, kernel.pricesAddress()).set(PRICE_ROWS);
  const records = new Int32Array(buffer, kernel.recordsAddress());
  let end = 0;
  for (const clue of clues) {
    const { kind, cells, plusCount, total, data } = clue;
    for (const words of [[kind, cells.length, plusCount, total, data.length], pricingOf(clue), cells, data])
      for (const word of words) records[end++] = word;
  }
  kernel.endClues(clues.length, clues.filter(({ area }) => !area).length);
}
