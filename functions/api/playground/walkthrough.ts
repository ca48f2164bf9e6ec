import type { Hint } from '../../../lib/logic/hint.js';
import type { Step } from '../../../lib/logic/step.js';
import { stepView } from './cell-view.js';
import { byId, element } from './dom.js';
import { showOutcome } from './outcome.js';
import { techniqueName } from './wording.js';

/** The steps known so far, and the one on show. */
export interface Walkthrough {
  steps: Step[];
  /** One past the last step is the solved grid. */
  index: number;
  /** Where hints have led, while there are more to ask for. */
  unfinished?: Pick<Hint, 'progress' | 'candidates'>;
}

/** The last index that can be shown without another request. */
export function lastKnown({ steps, unfinished }: Walkthrough): number {
  return unfinished ? steps.length - 1 : steps.length;
}

export function showWalkthrough(puzzle: string, walkthrough: Walkthrough): void {
  const { steps, index, unfinished } = walkthrough;
  const step = steps.at(index);
  const views = stepView(puzzle, steps.slice(0, index), step);
  if (step) {
    const count = unfinished ? `Hint ${index + 1}` : `Step ${index + 1} of ${steps.length}`;
    showOutcome(views, `${count}: ${techniqueName(step.technique)}`, step.text);
    byId('legend').hidden = false;
    byId('chain').hidden = step.links.length === 0;
    byId('links').replaceChildren(...step.links.map(({ text }) => element('li', '', text)));
  } else {
    showOutcome(
      views,
      'Solved',
      `Every cell is filled, after ${steps.length} step${steps.length === 1 ? '' : 's'}.`,
    );
  }

  byId('stepper').hidden = false;
  Object.assign(byId('position'), { max: lastKnown(walkthrough), value: index });
  // A disabled button would drop the keyboard's focus.
  byId('back').setAttribute('aria-disabled', String(index === 0));
  byId('next').setAttribute('aria-disabled', String(!step));
}
