import { isCounting } from './labels.js';
import { blanksOf, isBarred, type Row } from './row.js';

/** Rows (`r`) and box lines (`-`) in a way that grids are drawn. It may repeat, with one more line between grids. */
interface Pattern {
  period: string;
  length: number;
}

/** Fewer rows than this may fall into bands by chance. */
const FEWEST_IN_BANDS = 9;

const bands: number[][] = [];

/** The heights of the bands that a grid may have. */
export function bandsOf(size: number): readonly number[] {
  bands[size] ??= Array.from({ length: size - 2 }, (_, at) => at + 2).filter((height) => size % height === 0);
  return bands[size];
}

function patternsOf(size: number): Pattern[] {
  const inner = [size, ...bandsOf(size)].map((height) =>
    Array(size / height)
      .fill('r'.repeat(height))
      .join('-'),
  );
  return [...inner, ...inner.map((drawing) => `-${drawing}-`), `${'-r'.repeat(size)}-`].flatMap((drawing) => [
    { period: drawing, length: drawing.length },
    { period: `${drawing}-`, length: drawing.length },
  ]);
}

/** The runs of rows between a sheet's empty ones, with a letter for each row. */
function runsOf(rows: readonly Row[]): string[] {
  const drawn = rows.map(({ mark }) => (mark === '' ? ' ' : 'r')).join('');
  return drawn.match(/r+/g) ?? [];
}

/** Tells rows from the box lines, spacers and column numbers that look like them, by what a text has shown so far. */
export class RowFilter {
  private readonly size: number;
  /** The marks that the text writes its blanks with. */
  private readonly blanks = new Set<string>();
  private patterns?: Pattern[];

  constructor(size: number) {
    this.size = size;
  }

  /** The rows among the lines of one grid or of several. */
  rowsAmong<Line extends Row & { gap: number }>(all: Line[]): Line[] {
    const isSure = all.every(({ doubtful }) => !doubtful);
    const lines = isSure ? all : all.filter((_, index) => !this.isHeading(all, index));
    const isMarked = lines.some(({ mark }) => mark !== undefined);
    this.learnBlanks(lines, isMarked);
    return isMarked ? this.withoutBoxLines(lines) : lines;
  }

  /** Looks at the first rows of a text, and at any others only if they are `needed`. */
  learnBlanks(lines: readonly Row[], needed = false): void {
    for (const line of needed || this.blanks.size === 0 ? lines : [])
      if (line.mark === undefined) for (const blank of blanksOf(line)) this.blanks.add(blank);
  }

  /** Column numbers are drawn unlike the rows next to them, or else they may be a row. */
  private isHeading(lines: readonly (Row & { gap: number })[], index: number): boolean {
    if (!isCounting(lines[index].cells)) return false;
    if (index === 0 && lines.length > this.size && lines[1].gap > lines[2].gap) return true;
    const formOf = (row: Row): string => [row.cells.length, isBarred(row), !row.key].join();
    const hasCorner = ({ cells }: Row): boolean => cells.length > this.size && cells[0] === '';
    const differs = (row: Row): boolean =>
      formOf(row) !== formOf(lines[index]) || (hasCorner(lines[index]) && !hasCorner(row));
    const near = lines.slice(Math.max(index - 2, 0), index + 3).filter(({ cells }) => !isCounting(cells));
    return near.length > 0 && near.every(differs);
  }

  /** A line of one mark is a row only if other rows write their blanks with it, and the drawing has no box line there. */
  private withoutBoxLines<Line extends Row>(lines: Line[]): Line[] {
    const { size, blanks } = this;
    const allMarks = lines.length >= size && lines.every(({ mark }) => mark !== undefined);
    const rows = lines.filter(
      ({ mark }) => mark === undefined || allMarks || blanks.has(mark) || (mark === '.' && blanks.size === 0),
    );
    this.patterns ??= patternsOf(size);
    const [period, ...others] = this.patterns
      .filter(
        ({ period, length }) =>
          [0, length].includes(rows.length % period.length) &&
          rows.every((row, index) => period[index % period.length] === 'r' || row.mark !== undefined),
      )
      .map(({ period }) => period);
    const keptBy = (drawing: string): Line[] =>
      rows.filter((_, index) => drawing[index % drawing.length] === 'r');
    // Empty columns between boxes show that the empty rows part the bands. So do several grids that all fit.
    const isWide = [0, size].every((at) => rows.some(({ cells }) => cells[at]));
    const hasEmpty = rows.some(({ mark }) => mark === '');
    const banded = [period, ...others].find((drawing) => drawing?.includes('r-r'));
    if (banded && hasEmpty && (isWide || (rows.length >= 2 * size && !allMarks))) return keptBy(banded);
    if (others.length > 0 && rows.length < 2 * size && hasEmpty) {
      if (isWide) return keptBy(period);
      const cellsBy = (drawing: string): string =>
        keptBy(drawing)
          .map(({ cells }) => cells)
          .join();
      if (others.some((other) => cellsBy(other) !== cellsBy(period))) return rows;
    }
    const byChance = period?.length === size && rows.length > size && !allMarks;
    if (period && !byChance) return keptBy(period);
    if (this.areSpacers(rows, byChance ? size - 2 : 1) || this.partBands(rows))
      return rows.filter(({ mark }) => mark !== '');
    // Rows may divide into grids by chance: a line of one mark where most grids meet is there to part them.
    const isSeam = ({ mark }: Line, index: number): boolean =>
      mark !== undefined && (index + 1) % size < 2 && index > 0 && index < rows.length - 1;
    const marked = rows.filter(({ mark }) => mark !== undefined).length;
    const hasSeams = byChance && rows.filter(isSeam).length * 2 > Math.max(rows.length / size - 1, marked);
    return hasSeams ? rows.filter((row, index) => !isSeam(row, index)) : rows;
  }

  /** Whether a sheet's empty rows stand between most of its bands, though some grid may be damaged. */
  private partBands(rows: readonly Row[]): boolean {
    const runs = runsOf(rows);
    return bandsOf(this.size).some((height) => {
      const whole = runs.filter((run) => run.length === height).length;
      return whole * height >= Math.max(this.size, FEWEST_IN_BANDS) && whole * 4 >= runs.length * 3;
    });
  }

  /** Whether a sheet's empty rows stand between its grids, however many each time, and not within them. */
  private areSpacers(rows: readonly Row[], shortest: number): boolean {
    const runs = runsOf(rows);
    const grids = runs.filter((run) => run.length === this.size).length;
    return grids > 0 && grids * 2 >= runs.length && runs.every((run) => run.length >= shortest);
  }
}
