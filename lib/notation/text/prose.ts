import { type Doubts, joinDoubts, NO_DOUBTS } from '../doubts/doubt.js';
import { doubtsInText } from '../doubts/in-text.js';
import type { Entry } from '../entry.js';
import { isCounting } from './labels.js';
import { COLUMN_NAMES, hasWords } from './margins.js';

const CLASSIC_HEADING = /^\W*(?:classic|standard|normal|regular)(?: (?:sudokus?|puzzles?|rules))?\W*\d*\W*$/i;
/** Digits and one letter, which may be somebody's blank, as in `53oo7oooo`. */
const ONE_FILLER = /^[\W\d]*([a-z])(?:\1|[\W\d])*$/i;
/** A count, a size and a date come to no more numbers than this. */
const MOST_NUMBERS = 5;

/** Whether a line only numbers a grid's columns. */
function countsUp(text: string): boolean {
  return text.length < 200 && (isCounting(text.replace(/\W+/g, '')) || isCounting(text.match(/\w+/g) ?? []));
}

/** How many digits of a text could be givens. Among words, numbers are counts and times. */
export function countStrayDigits(typed: string): number {
  const text = /[０-９]/.test(typed) ? typed.normalize('NFKC') : typed;
  if (!/[1-9]/.test(text) || countsUp(text)) return 0;
  if (ONE_FILLER.test(text)) return text.replace(/[^1-9]/g, '').length;
  const cells = hasWords(text) ? /(?<!\d[.:-]?)[1-9](?![.:-]?\d)|[\d.]{40,}/g : /(?<![\d:])\d+(?![\d:])/g;
  return (text.match(cells) ?? []).join('').replace(/[^1-9]/g, '').length;
}

/**
 * The text between grids, and the grids that its doubts bear on. A rule's name holds for all grids below it, up to a
 * heading such as "Classic". Loose numbers hold for the grid on either side.
 */
export class Prose {
  /** The last line of text since the last grid. */
  label = '';
  strayDigits = 0;
  /** The names above that hold for every further grid. */
  standing = NO_DOUBTS;
  /** The names since the last grid. */
  fresh = NO_DOUBTS;
  /** Numbers and cells since the last grid, which hold for the next one too. */
  loose = NO_DOUBTS;
  /** The names that stand right under the last grid, and so may speak of it alone. */
  private under = NO_DOUBTS;
  private numbers = 0;
  /** The last line of the last grid, or of the text that follows it without an empty line. */
  private touching = -9;
  /** Titles repeat but for their numbers. */
  private readonly harmless = new Set<string>();

  /** `above` is the grid before it, if that can still be changed. */
  read(text: string, line: number, above?: Entry): void {
    const isUnder = line <= this.touching + 1;
    if (isUnder) this.touching = Math.max(line, this.touching);
    this.label = text;
    this.strayDigits += countStrayDigits(text);
    if (CLASSIC_HEADING.test(text)) this.standing = NO_DOUBTS;
    const doubts = this.doubtsIn(text, line);
    if (doubts.length === 0) return;
    const [named, loose] = [doubts.filter(({ types }) => types), doubts.filter(({ types }) => !types)];
    this.loose = joinDoubts(this.loose, loose);
    this.fresh = joinDoubts(this.fresh, named);
    if (isUnder) this.under = joinDoubts(this.under, named);
    else this.standing = joinDoubts(this.standing, named);
    // A heading leads on to what follows, but a sentence may as well look back.
    if (above) above.doubts = joinDoubts(above.doubts, isUnder || /\.\s*$/.test(text) ? doubts : loose);
  }

  /** Gives the doubts that hold for a grid on these lines, and starts afresh below it. */
  passGrid(first: number, last: number): Doubts {
    if (first <= this.touching + 1) this.standing = joinDoubts(this.standing, this.under);
    const doubts = joinDoubts(this.standing, this.loose);
    [this.label, this.strayDigits, this.numbers, this.touching] = ['', 0, 0, last];
    [this.fresh, this.under, this.loose] = [NO_DOUBTS, NO_DOUBTS, NO_DOUBTS];
    return doubts;
  }

  /** Whether the next grid has just the standing doubts. */
  get idle(): boolean {
    return this.under.length + this.loose.length === 0;
  }

  private doubtsIn(text: string, line: number): Doubts {
    if (COLUMN_NAMES.test(text)) return NO_DOUBTS;
    const isBare = !hasWords(text) && !countsUp(text);
    if (isBare) this.numbers += text.match(/\d+(?:[.:/-]\d+)*/g)?.length ?? 0;
    if (isBare && this.numbers > MOST_NUMBERS)
      return [
        { kind: 'other', cause: `the numbers that were passed over at line ${line} may be a rule's clues` },
      ];
    const form = text.length < 200 ? text.replace(/\d{2,4}/g, '10') : '';
    if (form !== '' && this.harmless.has(form)) return NO_DOUBTS;
    const doubts = doubtsInText(text, `line ${line}`);
    if (doubts.length === 0 && this.harmless.size < 256) this.harmless.add(form);
    return doubts;
  }
}
