import type { JSX } from 'preact';
import { symbolsOf } from '../../drawing/symbols.js';
import { warningOf } from '../../puzzle/doubts.js';
import { enter, erase, travel } from '../actions/edit.js';
import { check, explain, hint } from '../actions/help.js';
import { dropDoubts } from '../actions/open.js';
import { solve } from '../actions/solve.js';
import { Button, Notice, type ViewProps } from './controls.js';
import { Outcome } from './outcome.js';
import type { Scene } from './scene.js';

function Keypad({ model }: ViewProps): JSX.Element {
  const { puzzle, mode, pencil, history } = model.state;
  const symbols = [...symbolsOf(puzzle)];
  const columns = Math.ceil(symbols.length / Math.ceil(symbols.length / 9));
  return (
    <>
      <div class={pencil && mode === 'play' ? 'keypad pencilled' : 'keypad'} style={{ '--columns': columns }}>
        {symbols.map((symbol, index) => (
          <Button key={symbol} keepsFocus onPress={() => enter(model, index + 1)}>
            {symbol}
          </Button>
        ))}
      </div>
      <div class="row even">
        {mode === 'play' ? (
          <Button keepsFocus pressed={pencil} onPress={() => model.update({ pencil: !pencil })}>
            Pencil
          </Button>
        ) : (
          <Button keepsFocus onPress={() => enter(model, 0)}>
            Blank
          </Button>
        )}
        <Button keepsFocus onPress={() => erase(model, true)}>
          Erase
        </Button>
        <Button keepsFocus idle={history.past.length === 0} onPress={() => travel(model, 'undo')}>
          Undo
        </Button>
        <Button keepsFocus idle={history.future.length === 0} onPress={() => travel(model, 'redo')}>
          Redo
        </Button>
      </div>
    </>
  );
}

export function PlayCard({ model, scene }: ViewProps & { scene: Scene }): JSX.Element {
  const { puzzle } = model.state;
  return (
    <section class="card" aria-label="Play">
      <Keypad model={model} />
      <div id="help">
        <div class="row even">
          <Button id="hint" class="primary" keepsFocus onPress={() => hint(model)}>
            Hint
          </Button>
          <Button id="check" keepsFocus onPress={() => check(model)}>
            Check
          </Button>
          <Button id="explain" keepsFocus onPress={() => explain(model)}>
            Explain
          </Button>
          <Button id="solve" keepsFocus onPress={() => solve(model)}>
            Solve
          </Button>
        </div>
        {puzzle.doubts && (
          <p class="notice">
            Warning: {puzzle.doubts.map(warningOf).join(' ')}{' '}
            <Button id="listed" onPress={() => dropDoubts(model)}>
              Use only the rules shown
            </Button>
          </p>
        )}
        <Notice model={model} area="board" />
        <Outcome model={model} scene={scene} />
      </div>
    </section>
  );
}
