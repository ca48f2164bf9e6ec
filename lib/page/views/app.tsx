import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { drawBoard } from '../../drawing/board.js';
import { isClassic } from '../../puzzle/puzzle.js';
import { setMode } from '../actions/open.js';
import type { Mode } from '../model/state.js';
import { Board } from './board.js';
import { MethodsCard, RulesCard, ShareCard, SourceCard } from './cards.js';
import { Button, type ViewProps } from './controls.js';
import { PlayCard } from './play-card.js';
import { sceneOf } from './scene.js';
import { capitalised, ratingWords } from './wording.js';

const MODES: Mode[] = ['play', 'set'];

export function App({ model }: ViewProps): JSX.Element {
  const { puzzle, mode, rated, busy } = model.state;
  const drawing = useMemo(() => drawBoard(puzzle), [puzzle]);
  const scene = sceneOf(model.state);
  // On a phone, the controls that bring a puzzle are a screen away from those that play it.
  const side = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void side.current?.scrollTo(0, 0), [puzzle]);
  const choose = (next: Mode): void => {
    model.interrupt();
    setMode(model, next);
  };
  return (
    <main class={busy && 'busy'}>
      <Board model={model} scene={scene} drawing={drawing} />
      {/* Firefox would make a tab stop of it, since it scrolls. */}
      <div ref={side} class="side" tabIndex={-1}>
        <header>
          <h1>Sudoku</h1>
          {rated && <span id="rating">{ratingWords(rated)}</span>}
          <div class="modes">
            {MODES.map((each) => (
              <Button
                key={each}
                class="small"
                keepsFocus
                pressed={each === mode}
                onPress={() => choose(each)}
              >
                {capitalised(each)}
              </Button>
            ))}
          </div>
        </header>
        <PlayCard model={model} scene={scene} />
        {drawing.notes.length > 0 && <RulesCard notes={drawing.notes} />}
        <SourceCard model={model} />
        {isClassic(puzzle) && !puzzle.symbols && <MethodsCard model={model} />}
        <ShareCard model={model} />
        <p class="quiet">
          Keys: arrows move, Space turns the pencil on or off, Shift and a digit makes a pencil mark, Ctrl+Z
          and Ctrl+Y undo and redo. A puzzle can be pasted into any cell.
        </p>
      </div>
    </main>
  );
}
