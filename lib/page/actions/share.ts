import { drawPuzzle } from '../../drawing/board.js';
import { withWarning } from '../../drawing/proof.js';
import { svgDocument } from '../../drawing/svg-text.js';
import { puzzleFields } from '../model/client.js';
import type { Model } from '../model/model.js';
import { ask } from './open.js';

/** It is no task, since a comparison may go on meanwhile. */
export async function copy(model: Model, text: string, what: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    model.update({ notice: { area: 'share', text: `copied ${what}`, isError: false } });
  } catch {
    const text = `the browser did not allow copying; select ${what} and copy it by hand`;
    model.update({ notice: { area: 'share', text, isError: true } });
  }
}

/** As `svg()` draws it, with a warning under a puzzle that is not unique. */
export function saveSvg(model: Model): Promise<void> {
  return ask(model, 'share', async (call) => {
    const { puzzle } = model.state;
    const { status } = await call('solve', puzzleFields(puzzle));
    const file = svgDocument(withWarning(drawPuzzle(puzzle), { status }));
    const href = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(file)}`;
    Object.assign(document.createElement('a'), { href, download: 'sudoku.svg' }).click();
  });
}
