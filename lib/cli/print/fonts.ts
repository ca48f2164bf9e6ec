import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { create } from 'fontkit';
import type { Face } from '../../drawing/book/slot.js';
import { cannot } from '../failure.js';
import { openInput } from '../io/open-files.js';
import { quoted } from '../render/terminal.js';

export interface FontFile {
  bytes: Buffer;
  /** Which font, in a file of several. */
  member?: string;
  has(letter: string): boolean;
}

export type Fonts = Record<Face, FontFile>;

function openFont(path: string): FontFile {
  try {
    const bytes = readFileSync(openInput(path).fd);
    const file = create(bytes);
    const font = 'fonts' in file ? file.fonts[0] : file;
    // A file is parsed as it is used, so this finds damage before any page is written.
    font.layout('a');
    return {
      bytes,
      member: font === file ? undefined : (font.postscriptName ?? undefined),
      has: (letter) => font.hasGlyphForCodePoint(letter.codePointAt(0) ?? 0),
    };
  } catch (error) {
    throw cannot(`use the font ${quoted(path)}`, error);
  }
}

/** DejaVu Sans, whose licence allows embedding. */
export function loadFonts(titleFont?: string): Fonts {
  const [regular, bold] = ['DejaVuSans', 'DejaVuSans-Bold'].map((name) =>
    openFont(createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`)),
  );
  return { regular, bold, title: titleFont === undefined ? bold : openFont(titleFont) };
}

const RIGHT_TO_LEFT = /[\p{scx=Hebrew}\p{scx=Arabic}\p{scx=Syriac}\p{scx=Thaana}\p{scx=Nko}]/gu;

/** What will not come out as it was typed. All other text is ours, and the fonts have it. */
export function faultsOfTitle(title: string, font: FontFile): string[] {
  const faults: string[] = [];
  const missing = [...new Set(title)].filter((letter) => !font.has(letter) && !/\p{DI}/u.test(letter));
  if (missing.length > 0) {
    const named = missing.map(
      (letter) => `${letter} (U+${letter.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')})`,
    );
    faults.push(
      `The font lacks ${named.join(', ')}, so the title has a box for each. Name another with --title-font.`,
    );
  }
  const others = title.replace(/\p{Nd}/gu, '0').replace(RIGHT_TO_LEFT, '');
  if (others.length < title.length && /[\p{L}\p{N}]/u.test(others)) {
    faults.push(
      'The title mixes right-to-left script with digits or other letters, so some are out of order.',
    );
  }
  return faults;
}
