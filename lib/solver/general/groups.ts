import type { Cells, Shape } from '../../puzzle/shape.js';

/** Finds which cells of a sum must differ. A killer asks this of hundreds of sums, so it allocates little. */
export class GroupIndex {
  private readonly byCell: number[][] = [];
  /** For each group, how many of the cells in question it holds. All 0 between calls. */
  private readonly counts: Uint16Array;

  constructor(shape: Shape, groups: readonly Cells[]) {
    for (let cell = 0; cell < shape.cells; cell++) this.byCell.push([]);
    for (let group = groups.length - 1; group >= 0; group--) {
      for (const cell of groups[group]) this.byCell[cell].push(group);
    }
    this.counts = new Uint16Array(groups.length);
  }

  /** Parts cells into sets that each lie in one group, the largest first. It takes no group in `used`, and adds its own. */
  partition(cells: Cells, used: number[] = []): Cells[] {
    const parts: Cells[] = [];
    for (let left = cells; left.length > 0; ) {
      const group = this.commonestGroup(left, used);
      used.push(group);
      const inside: number[] = [];
      const outside: number[] = [];
      for (const cell of left) (this.byCell[cell].includes(group) ? inside : outside).push(cell);
      parts.push(inside.length > 0 ? inside : outside.splice(0, 1));
      left = outside;
    }
    return parts;
  }

  private commonestGroup(cells: Cells, used: number[]): number {
    const { byCell, counts } = this;
    let best = -1;
    let most = 0;
    for (const cell of cells) {
      for (const group of byCell[cell]) {
        if (++counts[group] <= most || used.includes(group)) continue;
        best = group;
        most++;
      }
    }
    for (const cell of cells) for (const group of byCell[cell]) counts[group] = 0;
    return best;
  }
}
