// Writing on the board.

import type { Model } from '../model/model.js';
import {
  type History,
  type Position,
  recorded,
  redone,
  startOf,
  undone,
  withCandidates,
  withDigit,
} from '../model/position.js';
import { savePosition } from '../model/saved.js';
import type { State, Topic } from '../model/state.js';
import { writeAddress } from './open.js';

const GRID: Topic = { kind: 'grid' };

function adopt(model: Model, history: History, topic = GRID): void {
  const { mode, puzzle, history: earlier } = model.state;
  model.update({ history, topic, typed: [] });
  if (history.present === earlier.present) return;
  if (mode === 'set') {
    model.update({
      puzzle: { ...puzzle, givens: Uint8Array.from(history.present.digits) },
      rated: undefined,
      work: {},
    });
    // Back leads to the puzzle as it was opened, not through each digit.
    writeAddress(model, earlier.past.length + earlier.future.length === 0 ? 'pushState' : 'replaceState');
  } else if (!savePosition(puzzle, history.present)) {
    const text = 'this browser keeps nothing for the page, so your progress will not survive a reload';
    model.update({ notice: { area: 'board', text, isError: false } });
  }
}

export function commit(model: Model, position: Position, topic = GRID): void {
  adopt(model, recorded(model.state.history, position), topic);
}

/** What the player sees and so writes on. The steps of an explanation that have been shown are kept. */
export function standing({ topic, history }: State): Position {
  if (topic.kind !== 'explanation') return history.present;
  return topic.positions[Math.min(topic.index + 1, topic.steps.length)];
}

function change(model: Model, cell: number, next: (position: Position) => Position): void {
  model.interrupt();
  const { mode, puzzle } = model.state;
  if (mode === 'play' && puzzle.givens[cell]) {
    const text = 'that digit is a given; choose Set to change the puzzle';
    model.update({ notice: { area: 'board', text, isError: false } });
  } else {
    commit(model, standing(model.state));
    commit(model, next(model.state.history.present));
  }
}

export function moveCursor(model: Model, cursor: number, typed: readonly number[] = []): void {
  model.update({ cursor, typed, focusCount: model.state.focusCount + 1 });
}

/** While a puzzle is being set the cursor moves on, so that it can be typed in one go. 0 is a blank. */
export function enter(model: Model, digit: number, asMark = model.state.pencil): void {
  const { cursor, mode, puzzle, typed } = model.state;
  change(model, cursor, (position) => {
    if (mode === 'set' || !asMark || !digit) return withDigit(puzzle, position, cursor, digit);
    const marks = position.marks.with(cursor, position.marks[cursor] ^ (1 << digit));
    return { digits: position.digits.with(cursor, 0), marks };
  });
  if (mode === 'play') return;
  const next = Math.min(cursor + 1, puzzle.shape.cells - 1);
  moveCursor(model, next, [...typed.filter((cell) => cell !== cursor), cursor]);
}

/** Erases the digit that was just typed, if the cursor has moved on from it, and otherwise the cursor's cell. */
export function erase(model: Model, goesFurtherBack: boolean): void {
  const { cursor, typed, puzzle } = model.state;
  const cell = typed.at(-1) ?? cursor;
  change(model, cell, (position) => withDigit(puzzle, position, cell, 0));
  if (typed.length > 0) moveCursor(model, cell, goesFurtherBack ? typed.slice(0, -1) : []);
}

export function travel(model: Model, way: 'undo' | 'redo'): void {
  model.interrupt();
  const { history } = model.state;
  adopt(model, (way === 'undo' ? undone(history) : redone(history)) ?? history);
}

export function fillMarks(model: Model): void {
  model.interrupt();
  commit(model, withCandidates(model.state.puzzle, standing(model.state)));
}

export function restart(model: Model): void {
  model.interrupt();
  commit(model, startOf(model.state.puzzle));
}

export function backToGrid(model: Model): void {
  model.interrupt();
  model.update({ topic: GRID });
}
