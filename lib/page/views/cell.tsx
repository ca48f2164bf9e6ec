import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Slot } from '../../drawing/play/slots.js';
import { erase } from '../actions/edit.js';
import type { Model } from '../model/model.js';
import { takeKey, takeText } from './keys.js';
import type { CellView } from './scene.js';
import { MEANINGS } from './wording.js';

interface Props {
  model: Model;
  cell: number;
  view: CellView;
  slots: ReadonlyMap<number, Slot>;
  symbols: string;
}

function labelOf({ cell, view: { given, tint, marks }, symbols }: Props): string {
  const { length: size } = symbols;
  const spoken = marks.map(({ digit, kinds }) =>
    [symbols[digit - 1], ...kinds.map((kind) => `(${MEANINGS[kind]})`)].join(' '),
  );
  const parts = [
    `Row ${Math.floor(cell / size) + 1}, column ${(cell % size) + 1}`,
    given && 'given',
    tint && MEANINGS[tint],
    marks.length > 0 && `candidates ${spoken.join(' ')}`,
  ];
  return parts.filter(Boolean).join(', ');
}

function Marks({ view: { marks }, slots, symbols }: Props): JSX.Element {
  return (
    <div class="marks" aria-hidden="true">
      {[...slots].map(([digit, { at, room }], index) => (
        <span
          key={digit}
          class={marks[index].kinds.join(' ')}
          style={{ '--x': at[0] % 1, '--y': at[1] % 1, '--room': room }}
        >
          {symbols[digit - 1]}
        </span>
      ))}
    </div>
  );
}

export function Cell(props: Props): JSX.Element {
  const { model, cell, view } = props;
  const { cursor, focusCount, mode } = model.state;
  const input = useRef<HTMLInputElement>(null);
  const answered = useRef(-1);
  useLayoutEffect(() => {
    if (cell === cursor && focusCount > 0 && focusCount !== answered.current) input.current?.focus();
    answered.current = focusCount;
  });

  /** The field only ever shows the state, whatever was typed into it. */
  const settle = (act: () => void): void => {
    if (input.current) input.current.value = view.text;
    act();
  };
  const onInput = ({ isComposing, inputType, data }: InputEvent): void => {
    if (isComposing) return;
    settle(() => {
      if (inputType.startsWith('deleteContent')) erase(model, true);
      else if (inputType === 'insertText') takeText(model, data ?? '');
    });
  };
  const onPaste = (event: ClipboardEvent): void => {
    event.preventDefault();
    takeText(model, event.clipboardData?.getData('text') ?? '', true);
  };
  const choose = (): void => model.update({ cursor: cell, typed: [] });

  return (
    <td class={[view.given && 'given', view.tint, cell === cursor && 'cursor'].filter(Boolean).join(' ')}>
      {view.marks.length > 0 && <Marks {...props} />}
      <input
        ref={input}
        value={view.text}
        aria-label={labelOf(props)}
        aria-readonly={mode === 'play' && view.given}
        // The page has its own keypad, and the board is one stop for the Tab key.
        inputMode="none"
        autocomplete="off"
        tabIndex={cell === cursor ? 0 : -1}
        onPointerDown={choose}
        onFocus={() => cell === model.state.cursor || choose()}
        onKeyDown={(event) => takeKey(model, event) && event.preventDefault()}
        onInput={onInput}
        onCompositionEnd={({ data }) => settle(() => takeText(model, data))}
        onPaste={onPaste}
      />
    </td>
  );
}
