import { drawPuzzle } from '../../drawing/board.js';
import { Book } from '../../drawing/book/book.js';
import { type BookEntry, entryOf } from '../../drawing/book/entry.js';
import type { Paper, PerPage } from '../../drawing/book/paper.js';
import { FLAWS, withWarning } from '../../drawing/proof.js';
import { svgDocument } from '../../drawing/svg-text.js';
import type { OptionTexts } from '../../tasks/options.js';
import { EXIT, type ExitStatus } from '../exit-status.js';
import { Failure } from '../failure.js';
import { openRows } from '../io/argument.js';
import { readFlags } from '../io/flags.js';
import { type Output, withOutput } from '../io/output.js';
import { type Target, targetOf } from '../io/target.js';
import { type Listed, listPuzzles } from '../print/puzzles.js';
import { type Progress, withProgress } from '../render/progress.js';
import { counted, grouped, say } from '../render/terminal.js';

interface PrintFlags extends Omit<OptionTexts, 'budget'> {
  budget?: number;
  out: string;
  perPage?: `${PerPage}`;
  page?: Paper;
  title?: string;
  titleFont?: string;
  solutions: boolean;
  strict?: boolean;
}

const MAX_PUZZLES = 10_000;
const MAX_TITLE = 200;
/** In points: 4 mm. */
const SMALL_CELL = 11.3;

/** What came of writing. `faults` make the exit status 1, and `advice` does not. */
interface Written {
  summary: string;
  faults: string[];
  advice: string[];
}

function printTarget({ out, perPage, page, titleFont }: PrintFlags): Target {
  const target = targetOf({ out }, ['pdf', 'svg']);
  if (target.format === 'svg' && (perPage ?? page ?? titleFont) !== undefined)
    throw new Failure('--per-page, --page and --title-font are for a PDF, and an SVG file has no pages.');
  return target;
}

function titleOf({ title = '' }: PrintFlags): string {
  const text = title.normalize().replace(/\s+/g, ' ').trim();
  if ([...text].length > MAX_TITLE) throw new Failure(`--title may have at most ${MAX_TITLE} characters.`);
  // Node has already replaced an argument's odd bytes.
  if (text.includes('\ufffd')) throw new Failure('--title has bytes that are not UTF-8. Give it in UTF-8.');
  return text;
}

async function enter(
  puzzles: Listed[],
  budget: number | undefined,
  progress: Progress,
): Promise<BookEntry[]> {
  const entries: BookEntry[] = [];
  for (const { puzzle } of puzzles) {
    progress.update(`Solving ${counted(puzzles.length, 'puzzle')}`, entries.length / puzzles.length);
    // The bar is drawn only when the event loop turns.
    await new Promise(setImmediate);
    entries.push(entryOf(puzzle, budget));
  }
  return entries;
}

async function writeSvg([entry]: BookEntry[], title: string, output: Output): Promise<Written> {
  await output.write(svgDocument(withWarning(drawPuzzle(entry.puzzle), entry), title));
  return { summary: '1 puzzle', faults: [], advice: [] };
}

/** The PDF library is loaded only here. The fonts come first, so that a bad one is refused before any solving. */
async function pdfWriter(flags: PrintFlags, progress: Progress): Promise<typeof writeSvg> {
  const [{ Pdf }, { faultsOfTitle, loadFonts }] = await Promise.all([
    import('../print/pdf.js'),
    import('../print/fonts.js'),
  ]);
  const fonts = loadFonts(flags.titleFont);
  const { page: paper = 'a4', perPage, solutions } = flags;
  return async (entries, title, output) => {
    const pdf = new Pdf(paper, title, fonts);
    const book = new Book(entries, {
      paper,
      perPage: perPage && (Number(perPage) as PerPage),
      title,
      solutions,
      measure: (text, face) => pdf.width(text, face),
    });
    let pages = 0;
    for await (const bytes of pdf.bytes(book.pages())) {
      progress.update(`Writing ${counted(book.length, 'page')}`, ++pages / book.length);
      await output.write(bytes);
    }
    const small = 'Some cells are under 4 mm wide. Try a lower --per-page, or a larger --page.';
    return {
      summary: `${counted(entries.length, 'puzzle')} on ${counted(book.length, 'page')}`,
      faults: faultsOfTitle(title, fonts.title),
      advice: book.smallestCell < SMALL_CELL ? [small] : [],
    };
  };
}

export async function run(argument: string, { budget, ...flags }: PrintFlags): Promise<ExitStatus> {
  const [target, title, options] = [printTarget(flags), titleOf(flags), await readFlags(flags)];
  const isSvg = target.format === 'svg';
  const input = await openRows(argument, options);
  const [most, tooMany] = isSvg
    ? [1, 'An SVG file shows one puzzle, and there are more. Give that one as the argument, or write a PDF.']
    : [MAX_PUZZLES, `A book takes at most ${grouped(MAX_PUZZLES)} puzzles. Split the file.`];
  const { puzzles, unreadable, warnings } = await input.withPuzzles(
    (file) => listPuzzles(file, most, tooMany),
    { ...options, puzzlesOnly: true },
  );
  if (puzzles.length === 0) throw new Failure(`There is no puzzle to print. ${unreadable[0] ?? ''}`);

  const { entries, summary, faults, advice } = await withOutput(target, (output) =>
    withProgress(true, async (progress) => {
      if (output.isTerminal) throw new Failure('A PDF is not for a terminal. Name a file with --out.');
      const write = isSvg ? writeSvg : await pdfWriter(flags, progress);
      const entries = await enter(puzzles, budget, progress);
      return { entries, ...(await write(entries, title, output)) };
    }),
  );

  const flaws = entries.flatMap(({ status }, index) =>
    status === 'unique'
      ? []
      : `Puzzle ${index + 1} (line ${puzzles[index].line}) ${FLAWS[status]} (${status}).`,
  );
  for (const warning of [...warnings, ...unreadable, ...flaws, ...faults, ...advice])
    say(`Warning: ${warning}`);
  say(`${summary} (${process.uptime().toFixed(1)} s).`);
  return unreadable.length + faults.length > 0 || (flags.strict && flaws.length > 0) ? EXIT.flawed : EXIT.ok;
}
