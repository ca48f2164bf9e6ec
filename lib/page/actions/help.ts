// Help for a player: their mistakes, a hint nudge by nudge, and the rest of the way.

import { symbolsOf } from '../../drawing/symbols.js';
import type { Mistake } from '../../logic/mistakes.js';
import type { Step } from '../../logic/step.js';
import { gridFromText, gridText } from '../../puzzle/grid.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import { nameOfCell } from '../../puzzle/shape.js';
import { type Call, puzzleFields } from '../model/client.js';
import type { Model } from '../model/model.js';
import { afterStep, cellNamed, digitsIn, type Position, withCandidates } from '../model/position.js';
import { LAST_NUDGE } from '../model/state.js';
import { commit, standing } from './edit.js';
import { ask, setMode } from './open.js';
import { showVerdict } from './solve.js';

type Help = (call: Call, puzzle: Puzzle, position: Position) => Promise<void>;

function help(model: Model, give: Help): Promise<void> {
  return ask(model, 'board', (call) => {
    setMode(model, 'play');
    commit(model, standing(model.state));
    return give(call, model.state.puzzle, model.state.history.present);
  });
}

/** Whether the player's digits agree with the one solution. Otherwise shows why not. It seeks no step, so it is quick. */
async function review(model: Model, call: Call): Promise<boolean> {
  const { puzzle, history } = model.state;
  const verdict = await call('solve', puzzleFields(puzzle));
  if (verdict.status !== 'unique') {
    await showVerdict(model, call, verdict);
    return false;
  }
  const solution = gridFromText(verdict.solution, puzzle.symbols);
  const mistakes = history.present.digits.flatMap((digit, index): Mistake[] => {
    if (!digit || digit === solution[index]) return [];
    const cell = nameOfCell(puzzle.shape, index);
    return [{ kind: 'wrong_digit', cell, digit, text: `${cell} is not ${symbolsOf(puzzle)[digit - 1]}.` }];
  });
  if (mistakes.length > 0) model.update({ topic: { kind: 'mistakes', mistakes } });
  return mistakes.length === 0;
}

export function check(model: Model): Promise<void> {
  return help(model, async (call) => {
    if (await review(model, call)) model.update({ topic: { kind: 'mistakes', mistakes: [] } });
  });
}

/** Erases the wrong digits, and gives back the pencil marks that are missing. */
export function mend(model: Model, mistakes: Mistake[]): void {
  let { digits, marks } = model.state.history.present;
  for (const { kind, cell, digit } of mistakes) {
    const index = cellNamed(model.state.puzzle.shape, cell);
    if (kind === 'missing_candidate') marks = marks.with(index, marks[index] | (1 << digit));
    else digits = digits.with(index, 0);
  }
  commit(model, { digits, marks });
}

/** Gives away a little more of the present hint, or else begins the next. */
export async function hint(model: Model): Promise<void> {
  const { topic, puzzle, draft } = model.state;
  if (topic.kind !== 'hint' || topic.nudge === LAST_NUDGE || draft.trim() || model.arrival) {
    return help(model, (...asked) => beginHint(model, ...asked));
  }
  model.interrupt();
  const next = { ...topic, nudge: topic.nudge + 1 };
  commit(model, next.nudge === LAST_NUDGE ? afterStep(puzzle, topic.before, topic.step) : topic.before, next);
}

async function beginHint(model: Model, call: Call, puzzle: Puzzle, before: Position): Promise<void> {
  const written = (digits: readonly number[]): string => gridText(Uint8Array.from(digits), puzzle.symbols);
  const reply = await call('hint', {
    ...puzzleFields(puzzle),
    progress: written(before.digits),
    ...(before.marks.some(Boolean) && { candidates: before.marks.map((marks) => written(digitsIn(marks))) }),
    style: 'named',
  });
  if (reply.status !== 'unique') await showVerdict(model, call, reply);
  else if (reply.mistakes.length > 0) model.update({ topic: { kind: 'mistakes', mistakes: reply.mistakes } });
  else
    model.update({
      topic: reply.step ? { kind: 'hint', before, step: reply.step, nudge: 0 } : { kind: 'grid' },
    });
}

/** The player's digits go as givens, so the reply's rating is not the puzzle's. */
export function explain(model: Model): Promise<void> {
  return help(model, async (call, puzzle, { digits, marks }) => {
    const hasEntries = digits.some((digit, cell) => digit !== puzzle.givens[cell]);
    if (hasEntries && !(await review(model, call))) return;
    const fields = puzzleFields({ ...puzzle, givens: Uint8Array.from(digits) });
    const reply = await call('explain', { ...fields, style: 'named' });
    if (reply.status !== 'unique') return showVerdict(model, call, reply);

    const { steps } = reply;
    const positions = [withCandidates(puzzle, { digits, marks: marks.map(() => 0) })];
    for (const [index, step] of steps.entries()) positions.push(afterStep(puzzle, positions[index], step));
    const isOpen = ({ cell, digit }: Step['eliminations'][number]): boolean =>
      ((marks[cellNamed(puzzle.shape, cell)] || -1) & (1 << digit)) !== 0;
    const firstNews = steps.findIndex((step) => step.placements.length > 0 || step.eliminations.some(isOpen));
    model.update({ topic: { kind: 'explanation', steps, positions, index: Math.max(0, firstNews) } });
  });
}

export function goToStep(model: Model, index: number): void {
  const { topic } = model.state;
  if (topic.kind !== 'explanation') return;
  model.update({ topic: { ...topic, index: Math.max(0, Math.min(index, topic.steps.length)) } });
}
