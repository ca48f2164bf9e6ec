// A puzzle in the page's address. Chat programs leave a final `.`, `_` or `-` out of a link, so a blank is `0` and the
// cells come last. Rules can be longer than the gateway lets an address be, so they go after `#`, which is not sent.

import { parsePuzzle } from '../../notation/parse.js';
import { gridFromText, gridText } from '../../puzzle/grid.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import { CLASSIC } from '../../puzzle/shape.js';
import { writeRules } from '../../rules/write.js';
import type { WrittenRule } from '../../rules/written.js';

/** As `cage.sum-3.cells-r1c1-r1c2`. */
function ruleText({ type, ...parameters }: WrittenRule): string {
  const stated = Object.entries(parameters).filter(([, value]) => value !== undefined);
  return [type, ...stated.map((entry) => entry.flat().join('-'))].join('.');
}

function ruleFrom(text: string): WrittenRule {
  const [type, ...parameters] = text.split('.');
  const entries = parameters.map((parameter) => {
    const [name, ...words] = parameter.split('-');
    const values = words.map((word) => (/^\d{1,5}$/.test(word) ? Number(word) : word));
    return [name, name === 'cells' || name === 'values' ? values : values[0]];
  });
  return { ...Object.fromEntries(entries), type };
}

/** What follows the path. */
export function addressOf({ shape, givens, rules, symbols, doubts = [] }: Puzzle): string {
  const fields = new URLSearchParams(writeRules(rules, shape).map((rule) => ['rule', ruleText(rule)]));
  for (const doubt of doubts) fields.append('warning', doubt);
  if (shape !== CLASSIC || symbols) fields.set('size', String(shape.size));
  if (shape !== CLASSIC && !shape.box.includes(1)) fields.set('box', shape.box.join('x'));
  if (symbols) fields.set('symbols', symbols);
  fields.set('puzzle', gridText(givens).replaceAll('.', '0'));
  return `${rules.length + doubts.length > 0 ? '#' : '?'}${fields}`;
}

export function fieldsOf({ search, hash }: Pick<URL, 'search' | 'hash'>): URLSearchParams {
  return new URLSearchParams((hash.includes('puzzle=') ? hash : search).slice(1));
}

/** Throws a `GridError`. */
export function readAddress(fields: URLSearchParams): Puzzle {
  const puzzle = readCells(fields);
  const doubts = fields.getAll('warning');
  return doubts.length > 0 ? { ...puzzle, doubts } : puzzle;
}

/** Without `size`, the `puzzle` field may be any text that the API reads. */
function readCells(fields: URLSearchParams): Puzzle {
  const text = fields.get('puzzle') ?? '';
  const rules = fields.getAll('rule').map(ruleFrom);
  const options = { rules, box: fields.get('box'), symbols: fields.get('symbols') };
  if (!fields.has('size') || !/^[\dA-P]+$/.test(text)) return parsePuzzle(text, options);
  const grid = gridFromText(text);
  const symbols =
    options.symbols ?? gridText(grid.slice(0, Math.sqrt(grid.length)).map((_, index) => index + 1));
  return parsePuzzle(gridText(grid, symbols), { ...options, symbols });
}

/** Another site's address may name a variant in its host, which the notation knows how to refuse. */
export function isOurAddress(url: URL): boolean {
  if (!url.pathname.endsWith('/')) return false;
  const fields = fieldsOf(url);
  const isAsWeWrite = fields.has('rule') || fields.has('size');
  return (fields.has('puzzle') && isAsWeWrite) || url.origin === location.origin;
}
