import { METHODS } from '../../../lib/solver/methods.js';
import type { Verdict } from '../../../lib/solver/verdict.js';
import { byId, element } from './dom.js';

/** A full bar is ten million steps, about where the budgets end. */
const FULL_BAR_DIGITS = 7;

/** The work that each method tried so far took on this puzzle. */
export function showWork(verdicts: Verdict[]): void {
  const rows = METHODS.flatMap(
    (method) => verdicts.findLast((verdict) => verdict.method === method) ?? [],
  ).map(row);
  byId('work-rows').replaceChildren(...rows);
  byId('work').hidden = false;
}

function row({ method, status, searchSteps }: Verdict): HTMLElement {
  const bar = element('div', 'bar');
  bar.style.width = `${Math.min(100, (100 * Math.log10(searchSteps + 1)) / FULL_BAR_DIGITS)}%`;
  const steps = `${status === 'gave_up' ? 'gave up at ' : ''}${searchSteps.toLocaleString('en')}`;
  return element(
    'tr',
    status,
    element('th', '', method),
    element('td', 'track', bar),
    element('td', '', steps),
  );
}
