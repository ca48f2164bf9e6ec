// What the board shows of the state.

import { symbolsOf } from '../../drawing/symbols.js';
import type { CellDigit, Link, Step } from '../../logic/step.js';
import { findConflicts } from '../../puzzle/conflicts.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import type { Cells } from '../../puzzle/shape.js';
import { cellNamed, digitsIn, type Position, startOf, withCandidates } from '../model/position.js';
import { sightOf } from '../model/sight.js';
import { LAST_NUDGE, type State, type Topic } from '../model/state.js';

export type Tint =
  'conflict' | 'suspect' | 'wrong' | 'differs' | 'look' | 'rests' | 'ruled' | 'within' | 'places' | 'undone';
export type MarkKind = 'removes' | 'is' | 'is-not';

export interface CellView {
  /** A digit, two of them where solutions differ, or nothing. */
  text: string;
  given: boolean;
  tint?: Tint;
  marks: { digit: number; kinds: MarkKind[] }[];
}

export interface Scene {
  cells: CellView[];
  /** The cells of each cage, line or other clue that a step rests on. */
  ruled: Cells[];
  links: Link[];
}

/** More arrows than this hide each other, so the links of a longer chain are drawn one at a time. */
const MAX_ARROWS = 24;

class Painter implements Scene {
  readonly cells: CellView[];
  ruled: Cells[] = [];
  links: Link[] = [];
  private readonly symbols: string;

  constructor(
    private readonly puzzle: Puzzle,
    { digits, marks }: Position,
  ) {
    this.symbols = symbolsOf(puzzle);
    this.cells = digits.map((digit, cell) => ({
      text: this.symbols[digit - 1] ?? '',
      given: puzzle.givens[cell] > 0,
      marks: digit ? [] : digitsIn(marks[cell]).map((each) => ({ digit: each, kinds: [] })),
    }));
  }

  at(name: string): CellView {
    return this.cells[cellNamed(this.puzzle.shape, name)];
  }

  tint(names: readonly string[], tint: Tint): this {
    for (const name of names) this.at(name).tint = tint;
    return this;
  }

  private tintAll(groups: readonly Cells[], tint: Tint): this {
    for (const cell of groups.flat()) this.cells[cell].tint = tint;
    return this;
  }

  tintUnits(names: readonly string[], tint: Tint): this {
    const { units } = sightOf(this.puzzle);
    return this.tintAll(
      names.map((name) => units.get(name) ?? []),
      tint,
    );
  }

  private mark({ cell, digit }: CellDigit, kind: MarkKind): void {
    const kinds = this.at(cell).marks.find((mark) => mark.digit === digit)?.kinds;
    if (kinds && !kinds.includes(kind)) kinds.push(kind);
  }

  step({ cells, units, rules, placements, eliminations, links }: Step, link?: number): this {
    this.ruled = rules
      .map((index) => this.puzzle.rules[index])
      .flatMap((rule) => ('cells' in rule ? [rule.cells] : []));
    this.tintUnits(units, 'within').tintAll(this.ruled, 'ruled').tint(cells, 'rests');
    this.links = link === undefined ? (links.length > MAX_ARROWS ? [] : links) : [links[link]];
    for (const { cells, digit, holds } of this.links.flatMap(({ from, to }) => [...from, to])) {
      for (const cell of cells) this.mark({ cell, digit }, holds ? 'is' : 'is-not');
    }
    for (const elimination of eliminations) this.mark(elimination, 'removes');
    for (const { cell, digit } of placements) {
      const view = this.at(cell);
      // A chain may run through the cell's other candidates.
      if (this.links.length === 0) Object.assign(view, { text: this.symbols[digit - 1], marks: [] });
      view.tint = 'places';
    }
    return this;
  }
}

function verdictScene(puzzle: Puzzle, { verdict, suspects = [] }: Topic & { kind: 'verdict' }): Scene {
  const scene = new Painter(puzzle, startOf(puzzle)).tint(suspects, 'suspect');
  if (verdict.status === 'invalid')
    return scene.tint(
      verdict.conflicts.flatMap(({ cells }) => cells),
      'conflict',
    );
  if (verdict.status === 'unsolvable') return scene;
  for (const [cell, text] of [...(verdict.solution ?? '')].entries()) {
    const other = verdict.status === 'multiple' ? verdict.alternative[cell] : text;
    Object.assign(
      scene.cells[cell],
      other === text ? { text } : { text: `${text}/${other}`, tint: 'differs' },
    );
  }
  return scene;
}

/** "Look at rows 4 and 9" names `row 9`, and "Look at hidden window 2" does not name `window 2`. */
function namesUnit(text: string, unit: string): boolean {
  const [, kind, number] = /^([a-z ]+) (\d+)$/.exec(unit) ?? [];
  if (!kind) return text.includes(unit);
  return new RegExp(`(at|and|,) ${kind}(e?s)? (\\d+(,| and) )*${number}\\b`).test(text);
}

function hintScene({ puzzle, link }: State, { before, step, nudge }: Topic & { kind: 'hint' }): Scene {
  if (nudge === LAST_NUDGE) {
    const needsMarks = step.eliminations.length > 0 || step.links.length > 0;
    return new Painter(puzzle, needsMarks ? withCandidates(puzzle, before) : before).step(step, link);
  }
  const scene = new Painter(puzzle, before);
  const named = step.units.filter((unit) => namesUnit(step.nudges[0], unit));
  return named.length > 0 ? scene.tintUnits(named, 'look') : scene.tint(step.cells, 'look');
}

export function sceneOf(state: State): Scene {
  const { puzzle, topic, history, link } = state;
  switch (topic.kind) {
    case 'grid': {
      // A player's own mistakes show only on request.
      const conflicting = findConflicts(puzzle).flatMap(({ cells }) => cells);
      return new Painter(puzzle, history.present).tint(conflicting, 'conflict');
    }
    case 'verdict':
      return verdictScene(puzzle, topic);
    case 'mistakes':
      return new Painter(puzzle, history.present).tint(
        topic.mistakes.map(({ cell }) => cell),
        'wrong',
      );
    case 'hint':
      return hintScene(state, topic);
    case 'explanation': {
      const scene = new Painter(puzzle, topic.positions[topic.index]);
      return topic.index < topic.steps.length ? scene.step(topic.steps[topic.index], link) : scene;
    }
    case 'watch': {
      const scene = new Painter(puzzle, { ...startOf(puzzle), digits: topic.digits });
      return topic.last
        ? scene.tint([topic.last.cell], topic.last.move === 'place' ? 'places' : 'undone')
        : scene;
    }
  }
}
