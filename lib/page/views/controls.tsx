import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Model } from '../model/model.js';
import type { Area } from '../model/state.js';
import { sentence } from './wording.js';

export interface ViewProps {
  model: Model;
}

interface ButtonProps {
  id?: string;
  class?: string;
  /** It stays focusable, since a disabled button would drop the keyboard's focus. */
  idle?: boolean;
  pressed?: boolean;
  /** A pointer's press leaves the keyboard on the board. */
  keepsFocus?: boolean;
  onPress(): unknown;
  children: ComponentChildren;
}

export function Button({ idle, pressed, keepsFocus, onPress, ...rest }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      aria-disabled={idle}
      aria-pressed={pressed}
      onMouseDown={(event) => keepsFocus && event.preventDefault()}
      onClick={() => idle || onPress()}
      {...rest}
    />
  );
}

interface ChoiceProps {
  label: string;
  value: string | number;
  options: (readonly [value: string | number, text: string])[];
  onChoose(value: string): unknown;
}

export function Choice({ label, value, options, onChoose }: ChoiceProps): JSX.Element {
  return (
    <select aria-label={label} value={value} onChange={({ currentTarget }) => onChoose(currentTarget.value)}>
      {options.map(([option, text]) => (
        <option key={option} value={option}>
          {text}
        </option>
      ))}
    </select>
  );
}

/** An error, a remark or a long wait, in the card whose control caused it. */
export function Notice({ model, area }: ViewProps & { area: Area }): JSX.Element | null {
  const notice = model.state.notice?.area === area ? model.state.notice : undefined;
  const isSlow = model.state.busy?.area === area && model.state.busy.slow;
  const element = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => void element.current?.scrollIntoView({ block: 'nearest' }), [notice, isSlow]);
  if (isSlow) {
    return (
      <p ref={element} class="notice row" role="status">
        <span>Still waiting for the service…</span>
        <Button class="small" onPress={() => model.interrupt()}>
          Cancel
        </Button>
      </p>
    );
  }
  if (!notice) return null;
  return (
    <p
      ref={element}
      id={notice.isError ? 'error' : undefined}
      class="notice"
      role={notice.isError ? 'alert' : 'status'}
    >
      {sentence(notice.text)}
    </p>
  );
}
