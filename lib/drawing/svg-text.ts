import type { Pen } from '../rules/figure.js';
import { type Bounds, type Drawing, INKS, type Mark } from './marks.js';
import { breakNotes, drawNotes, LEADING, type Measure, wrap } from './notes.js';

/** User units in a cell. Browsers set text badly at a size below 1. */
export const SVG_CELL = 50;

const FONTS = 'Helvetica, Arial, sans-serif';

/** The viewer chooses the font, so this errs on the wide side. Chinese, Japanese and Korean are square. */
const estimate: Measure = (text) =>
  [...text].reduce((sum, letter) => sum + (letter >= '\u1100' ? 1 : /\p{Lu}/u.test(letter) ? 0.75 : 0.54), 0);

function units(length: number): number {
  return Math.round(length * SVG_CELL * 100) / 100;
}

/** XML has no way to write most control characters, or half a surrogate pair. */
function escaped(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '\ufffd')
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function stroke({ ink, width, dash }: Pen): string {
  const ends = dash ? `stroke-dasharray="${dash.map(units).join(' ')}"` : 'stroke-linecap="round"';
  return ` stroke="${INKS[ink]}" stroke-width="${units(width)}" stroke-linejoin="round" ${ends}`;
}

function element(mark: Mark): string {
  if (mark.kind === 'text') {
    const { text, at, anchor, size, ink, bold } = mark;
    const font = `font-size="${units(size)}"${bold ? ' font-weight="bold"' : ''}`;
    return `<text x="${units(at[0])}" y="${units(at[1])}" text-anchor="${anchor}" ${font} fill="${INKS[ink]}">${escaped(text)}</text>`;
  }
  const opacity = mark.opacity ? ` opacity="${mark.opacity}"` : '';
  const paint = `fill="${mark.fill ? INKS[mark.fill] : 'none'}"${mark.pen ? stroke(mark.pen) : ''}${opacity}`;
  if (mark.kind === 'circle')
    return `<circle cx="${units(mark.centre[0])}" cy="${units(mark.centre[1])}" r="${units(mark.radius)}" ${paint}/>`;
  const path = mark.lines.map(
    (points) => `M${points.map((point) => point.map(units).join(' ')).join('L')}${mark.closed ? 'Z' : ''}`,
  );
  return `<path d="${path.join('')}" ${paint}/>`;
}

/** The marks as SVG elements. They have no style sheet, script or id, so any page and its policy can hold them. */
function svgElements(marks: readonly Mark[]): string {
  return marks.map(element).join('\n');
}

export function viewBox({ left, top, width, height }: Bounds): string {
  return [left, top, width, height].map(units).join(' ');
}

/** A file's text: the drawing on white, with the title above it and the notes below. */
export function svgDocument({ bounds, marks, notes }: Drawing, title = ''): string {
  const size = Math.max(bounds.width, 7) / 30;
  const [titleSize, margin] = [1.6 * size, size];
  const name = title.replace(/\s+/g, ' ').trim();
  const titleLines = name ? wrap(name, bounds.width / titleSize / 1.1, estimate) : [];
  const noteLines = breakNotes(notes, bounds.width / size, estimate);
  const above = margin + titleLines.length * titleSize * LEADING;
  const below = margin + noteLines.length * size * LEADING;
  const heading = titleLines.map((text, index): Mark => {
    const at = [
      bounds.left + bounds.width / 2,
      bounds.top - above + titleSize * (1.1 + index * LEADING),
    ] as const;
    return { kind: 'text', text, at, anchor: 'middle', size: titleSize, ink: 'black', bold: true };
  });
  const words = drawNotes(noteLines, { left: bounds.left, top: bounds.top + bounds.height + size / 2 }, size);
  const whole = {
    left: bounds.left - margin,
    top: bounds.top - above,
    width: bounds.width + 2 * margin,
    height: above + bounds.height + below,
  };
  const extent = `width="${units(whole.width)}" height="${units(whole.height)}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox(whole)}" ${extent} font-family="${FONTS}" role="img">`,
    `<title>${escaped(name || 'Sudoku')}</title>`,
    `<rect x="${units(whole.left)}" y="${units(whole.top)}" ${extent} fill="${INKS.paper}"/>`,
    svgElements([...heading, ...marks, ...words]),
    '</svg>\n',
  ].join('\n');
}
