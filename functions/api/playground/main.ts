import { LEVELS } from '../../../lib/logic/scale.js';
import { METHODS } from '../../../lib/solver/methods.js';
import { mountBoard } from './board.js';
import { abandonRequests, call } from './client.js';
import { byId, onClick } from './dom.js';
import { EXAMPLES } from './examples.js';
import { showError, showVerdict } from './outcome.js';
import { BLANK, Session } from './session.js';
import { capitalised, type Rated } from './wording.js';

const method = byId<HTMLSelectElement>('method');
const level = byId<HTMLSelectElement>('level');
const example = byId<HTMLSelectElement>('example');
const position = byId<HTMLInputElement>('position');
const text = byId<HTMLTextAreaElement>('text');

let session = new Session(BLANK);

/** Runs what the visitor asked for, in place of whatever was still running. */
async function act(action: () => void | Promise<void>): Promise<void> {
  const signal = abandonRequests();
  showError(undefined);
  document.body.classList.add('busy');
  try {
    await action();
  } catch (error) {
    if (!signal.aborted) showError((error as Error).message);
  }
  if (!signal.aborted) document.body.classList.remove('busy');
}

function open(puzzle: string, rated?: Rated): void {
  session = new Session(puzzle, rated);
  session.show();
  example.value = Object.values(EXAMPLES).includes(puzzle) ? puzzle : '';
  history.replaceState(null, '', `?puzzle=${puzzle}`);
}

/** On a phone, the controls that bring a puzzle are below the board. */
function revealBoard(): void {
  byId('board').scrollIntoView({ block: 'nearest' });
}

/** The API reads the text, so the page takes every layout that it does. */
async function load(typed: string): Promise<void> {
  const verdict = await call('solve', { puzzle: typed });
  open(verdict.puzzle);
  if (verdict.status === 'invalid') showVerdict(verdict);
  revealBoard();
}

async function generate(): Promise<void> {
  const [made] = (await call('generate', { level: level.value })).puzzles;
  if (!made) throw new Error('no puzzle of that level was found in time; try again');
  open(made.puzzle, made);
  revealBoard();
}

function takeExample(): void {
  if (example.value) open(example.value);
  revealBoard();
}

method.append(...METHODS.map((name) => new Option(name)));
level.append(...LEVELS.map((name) => new Option(capitalised(name), name, false, name === 'medium')));
example.append(
  new Option('Examples…', ''),
  ...Object.entries(EXAMPLES).map(([name, grid]) => new Option(name, grid)),
);

mountBoard({
  onType: (cell, digit) => act(() => open([...session.puzzle].with(cell, digit).join(''))),
  onPaste: (pasted) => act(() => load(pasted)),
});

const BUTTONS: Record<string, () => void | Promise<void>> = {
  solve: () => session.solve(method.value),
  compare: () => session.compareMethods(),
  hint: () => session.next(),
  explain: () => session.explain(),
  back: () => session.back(),
  next: () => session.next(),
  generate,
  clear: () => open(BLANK),
};
for (const [id, action] of Object.entries(BUTTONS)) onClick(id, () => act(action));

onClick('copy', () =>
  navigator.clipboard.writeText(byId('curl').textContent).then(
    () => byId('copy').replaceChildren('Copied'),
    () => showError('the browser did not allow copying; select the line and copy it by hand'),
  ),
);
example.addEventListener('change', () => act(takeExample));
position.addEventListener('input', () => act(() => session.goTo(position.valueAsNumber)));
byId('paste').addEventListener('submit', (event) => {
  event.preventDefault();
  act(() => load(text.value));
});

const shared = new URLSearchParams(location.search).get('puzzle') ?? EXAMPLES['Hard example'];
if (/^[1-9.]{81}$/.test(shared)) open(shared);
else {
  session.show();
  text.value = shared;
  act(() => load(shared));
}
