import type { Verdict } from '../../../lib/solver/verdict.js';
import { drawBoard } from './board.js';
import { type CellView, verdictView } from './cell-view.js';
import { byId } from './dom.js';
import { type Rated, ratingWords, sentence, verdictWords } from './wording.js';

/** Replaces whatever was shown. A caller that has more to show reveals it afterwards. */
export function showOutcome(views: CellView[], headline: string, detail: string): void {
  drawBoard(views);
  byId('headline').textContent = headline;
  byId('detail').textContent = detail;
  for (const id of ['legend', 'chain', 'work']) byId(id).hidden = true;
}

export function showVerdict(verdict: Verdict): void {
  showOutcome(verdictView(verdict), ...verdictWords(verdict));
}

export function showRating(rated: Rated | undefined): void {
  byId('rating').textContent = rated ? ratingWords(rated) : '';
}

export function showError(message: string | undefined): void {
  const error = byId('error');
  error.textContent = message ? sentence(message) : '';
  // On a phone, the control that caused it may be a screen away.
  if (message) error.scrollIntoView({ block: 'nearest' });
}
