// A textbook method at work, move by move. It runs in the page, so pausing costs nothing.

import { type TraceOptions, trace } from '../../library/trace.js';
import { gridText } from '../../puzzle/grid.js';
import type { Model } from '../model/model.js';
import { cellNamed } from '../model/position.js';
import type { Watch } from '../model/state.js';
import { ask } from './open.js';

const FRAME_MS = 30;

function advanced(model: Model, watch: Watch, count: number): Watch {
  const next = { ...watch, digits: [...watch.digits], moves: { ...watch.moves } };
  for (let left = count; left > 0; left--) {
    const { done, value } = watch.trace.next();
    if (done) return { ...next, last: undefined, running: false, status: value };
    next.digits[cellNamed(model.state.puzzle.shape, value.cell)] = value.move === 'place' ? value.digit : 0;
    next.moves[value.move]++;
    next.last = value;
    // The method goes on, to see whether there is another solution, and would wipe this one unseen.
    if (watch.method !== 'naive' && !next.digits.includes(0)) return { ...next, running: false };
  }
  return next;
}

/** The watch on show, unless it is over or of another method. */
function current({ state: { topic, method, puzzle } }: Model): Watch {
  if (topic.kind === 'watch' && topic.method === method && !topic.status) return topic;
  const moves = trace(gridText(puzzle.givens), { method } as TraceOptions);
  return {
    kind: 'watch',
    method,
    trace: moves,
    digits: [...puzzle.givens],
    moves: { place: 0, undo: 0 },
    running: false,
  };
}

export function stepOnce(model: Model): Promise<void> {
  return ask(model, 'board', () =>
    model.update({ topic: advanced(model, { ...current(model), running: false }, 1) }),
  );
}

/** Runs until it is interrupted, which pauses it. */
export function play(model: Model): Promise<void> {
  return ask(model, 'board', (_, signal) => {
    model.update({ topic: { ...current(model), running: true } });
    let owed = 1;
    const timer = setInterval(() => {
      const { topic, speed } = model.state;
      if (topic.kind !== 'watch' || !topic.running) return clearInterval(timer);
      const count = Math.floor(owed);
      owed += (speed * FRAME_MS) / 1000 - count;
      if (count > 0) model.update({ topic: advanced(model, topic, count) });
    }, FRAME_MS);
    signal.addEventListener('abort', () => {
      const { topic } = model.state;
      clearInterval(timer);
      if (topic.kind === 'watch') model.update({ topic: { ...topic, running: false } });
    });
  });
}
