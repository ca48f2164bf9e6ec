// The words beside the board, and the controls of whatever they are about.

import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Step } from '../../logic/step.js';
import { backToGrid, commit, fillMarks, restart, standing } from '../actions/edit.js';
import { goToStep, mend } from '../actions/help.js';
import { play, stepOnce } from '../actions/watch.js';
import { LAST_NUDGE, type Topic, type Watch } from '../model/state.js';
import { Button, type ViewProps } from './controls.js';
import type { Scene } from './scene.js';
import { capitalised, MEANINGS, wordsOf } from './wording.js';

/** Made from what is on the board, so that it misses no mark. */
function Legend({ scene: { cells, links } }: { scene: Scene }): JSX.Element | null {
  const shown = new Set(cells.flatMap(({ tint, marks }) => [tint, ...marks.flatMap(({ kinds }) => kinds)]));
  const kinds = (Object.keys(MEANINGS) as (keyof typeof MEANINGS)[]).filter((kind) => shown.has(kind));
  const ends = new Set(
    links.filter(({ from }) => from.length > 0).map(({ to }) => (to.holds ? 'is' : 'is-not')),
  );
  if (kinds.length === 0) return null;
  return (
    <ul id="legend" class="quiet">
      {kinds.map((kind) => (
        <li key={kind}>
          <span class={`swatch ${kind}`} /> {capitalised(MEANINGS[kind])}
        </li>
      ))}
      {[...ends].map((kind) => (
        <li key={`${kind} link`}>
          <span class={`line ${kind}`} /> So it {MEANINGS[kind]}
        </li>
      ))}
    </ul>
  );
}

function Chain({ model, step }: ViewProps & { step: Step }): JSX.Element {
  const { link } = model.state;
  return (
    <div id="chain">
      <p class="quiet">The chain. Choose a link to see it alone.</p>
      <ol id="links">
        {step.links.map(({ text }, index) => (
          <li key={`${index} ${text}`}>
            <Button
              pressed={index === link}
              onPress={() => model.update({ link: index === link ? undefined : index })}
            >
              {text}
            </Button>
          </li>
        ))}
      </ol>
    </div>
  );
}

function Stepper({ model, index, count }: ViewProps & { index: number; count: number }): JSX.Element {
  return (
    <div id="stepper" class="row">
      <Button idle={index === 0} onPress={() => goToStep(model, index - 1)}>
        Back
      </Button>
      <input
        type="range"
        aria-label="Step"
        min={0}
        max={count}
        value={index}
        onInput={({ currentTarget }) => goToStep(model, currentTarget.valueAsNumber)}
      />
      <Button idle={index === count} onPress={() => goToStep(model, index + 1)}>
        Next
      </Button>
    </div>
  );
}

function Player({ model, watch }: ViewProps & { watch: Watch }): JSX.Element {
  const { speed } = model.state;
  const onInput = (power: number): void => model.update({ speed: Number((10 ** power).toPrecision(1)) });
  return (
    <div class="row">
      <Button onPress={() => (watch.running ? model.interrupt() : play(model))}>
        {watch.running ? 'Pause' : watch.status ? 'Again' : 'Go on'}
      </Button>
      <Button onPress={() => stepOnce(model)}>Step</Button>
      <label class="speed quiet">
        Speed: {speed.toLocaleString('en')} a second
        <input
          type="range"
          min={0}
          max={6}
          step={0.5}
          value={Math.log10(speed)}
          onInput={({ currentTarget }) => onInput(currentTarget.valueAsNumber)}
        />
      </label>
    </div>
  );
}

function Ways({ model }: ViewProps): JSX.Element {
  const { topic, mode } = model.state;
  const ways: [shown: boolean, name: string, act: () => void][] = [
    [topic.kind === 'grid' && mode === 'play', 'Fill in pencil marks', () => fillMarks(model)],
    [topic.kind === 'grid' && mode === 'play', 'Start again', () => restart(model)],
    [
      topic.kind === 'mistakes' && topic.mistakes.length > 0,
      'Mend',
      () => topic.kind === 'mistakes' && mend(model, topic.mistakes),
    ],
    [topic.kind === 'explanation', 'Play on from here', () => commit(model, standing(model.state))],
    [topic.kind !== 'grid', 'Back to my grid', () => backToGrid(model)],
  ];
  return (
    <div class="row">
      {ways
        .filter(([shown]) => shown)
        .map(([, name, act]) => (
          <Button key={name} class="small" keepsFocus onPress={act}>
            {name}
          </Button>
        ))}
    </div>
  );
}

function stepOf(topic: Topic): Step | undefined {
  if (topic.kind === 'explanation') return topic.steps.at(topic.index);
  return topic.kind === 'hint' && topic.nudge === LAST_NUDGE ? topic.step : undefined;
}

export function Outcome({ model, scene }: ViewProps & { scene: Scene }): JSX.Element {
  const { topic } = model.state;
  const [headline, detail] = wordsOf(model.state);
  const step = stepOf(topic);
  // Where room is short, the keypad makes way for the text.
  const subject = topic.kind === 'grid' ? undefined : topic.kind === 'watch' ? topic.trace : topic;
  useLayoutEffect(() => {
    if (subject) document.getElementById('help')?.scrollIntoView({ block: 'nearest' });
  }, [subject]);
  return (
    <>
      {topic.kind === 'explanation' && (
        <Stepper model={model} index={topic.index} count={topic.steps.length} />
      )}
      {topic.kind === 'watch' && <Player model={model} watch={topic} />}
      <div
        key="words"
        class="outcome"
        role="status"
        aria-live={topic.kind === 'watch' && topic.running ? 'off' : 'polite'}
      >
        <h2 id="headline">{headline}</h2>
        <p id="detail">{detail}</p>
      </div>
      {topic.kind !== 'watch' && <Legend scene={scene} />}
      {step && step.links.length > 0 && <Chain model={model} step={step} />}
      <Ways model={model} />
    </>
  );
}
