import { type Grid, gridText } from '../puzzle/grid.js';
import { regionOfEachCell } from '../puzzle/layout.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import { CLASSIC, type Shape } from '../puzzle/shape.js';

/** Dresses the one character of a cell, for example in a colour. It must not change its width. */
export type Paint = (character: string, cell: number) => string;

type Outline = Omit<Puzzle, 'givens'>;

function inBoxes(cells: string[], { size, box: [height, width] }: Shape): string[] {
  const boxLine = `+${`${'-'.repeat(2 * width + 1)}+`.repeat(size / width)}`;
  const lines = [boxLine];
  for (let row = 0; row < size; row++) {
    let line = '|';
    for (let column = 0; column < size; column++)
      line += ` ${cells[row * size + column]}${(column + 1) % width === 0 ? ' |' : ''}`;
    lines.push(line);
    if ((row + 1) % height === 0) lines.push(boxLine);
  }
  return lines;
}

/** Any edge may be a wall here, so each has its own line or column. */
function inRegions(cells: string[], outline: Outline): string[] {
  const { size } = outline.shape;
  const regions = regionOfEachCell(outline);
  const regionAt = (row: number, column: number): number | undefined =>
    column >= 0 && column < size ? regions[row * size + column] : undefined;
  const wallAbove = (row: number, column: number): boolean =>
    regionAt(row - 1, column) !== regionAt(row, column);
  const wallBefore = (row: number, column: number): boolean =>
    regionAt(row, column - 1) !== regionAt(row, column);
  const lines: string[] = [];
  for (let row = 0; row <= size; row++) {
    let [edges, digits] = ['', ''];
    for (let column = 0; column <= size; column++) {
      const across = wallAbove(row, column - 1) || wallAbove(row, column);
      const down = wallBefore(row - 1, column) || wallBefore(row, column);
      edges += ' -|+'[Number(across) + 2 * Number(down)];
      digits += wallBefore(row, column) ? '|' : ' ';
      if (column === size) break;
      edges += wallAbove(row, column) ? '---' : '   ';
      digits += ` ${cells[row * size + column]} `;
    }
    lines.push(edges, digits);
  }
  return lines.slice(0, -1);
}

/** The lines of a grid in its boxes, or in a jigsaw's regions. `parsePuzzle` reads the first kind back. */
export function drawGrid(
  grid: Grid,
  paint: Paint = (character) => character,
  outline: Outline = { shape: CLASSIC, rules: [] },
): string[] {
  const cells = [...gridText(grid, outline.symbols)].map((character, cell) => paint(character, cell));
  return outline.rules.some(({ type }) => type === 'jigsaw')
    ? inRegions(cells, outline)
    : inBoxes(cells, outline.shape);
}
