import { classicPuzzle } from '../../puzzle/puzzle.js';
import { CLASSIC } from '../../puzzle/shape.js';
import { type Call, post, refuseDoubted, urlOf } from './client.js';
import { curlLine } from './curl.js';
import { historyFrom, startOf } from './position.js';
import type { Area, State } from './state.js';

export type Task = (call: Call, signal: AbortSignal) => void | Promise<void>;

const SLOW_MS = 3000;

const EMPTY = classicPuzzle(new Uint8Array(CLASSIC.cells));

/** The state, and the one task that may be changing it. */
export class Model {
  state: State = {
    puzzle: EMPTY,
    mode: 'set',
    history: historyFrom(startOf(EMPTY)),
    topic: { kind: 'grid' },
    work: {},
    cursor: 0,
    typed: [],
    focusCount: 0,
    pencil: false,
    method: 'backtracking',
    speed: 10,
    order: { size: CLASSIC.size, rule: '', level: 'medium' },
    draft: '',
    requests: [],
  };

  /** While a puzzle is on its way, this tells whether it came. */
  arrival?: Promise<boolean>;

  private task = new AbortController();

  constructor(private readonly onChange: (model: Model) => void) {}

  update(change: Partial<State>): void {
    this.state = { ...this.state, ...('topic' in change && { link: undefined }), ...change };
    this.onChange(this);
  }

  /** Ends whatever is still running. */
  interrupt(): AbortSignal {
    this.task.abort();
    this.task = new AbortController();
    this.arrival = undefined;
    this.update({ busy: undefined, notice: undefined });
    return this.task.signal;
  }

  /** Does what the visitor asked for, in place of any earlier task. False if it failed or was interrupted. */
  async run(area: Area, task: Task): Promise<boolean> {
    const signal = this.interrupt();
    const requests: string[] = [];
    const call: Call = async (name, fields) => {
      requests.push(curlLine(urlOf(name), JSON.stringify(fields)));
      this.update({ requests: [...requests], busy: { area, slow: false } });
      const timer = setTimeout(() => this.update({ busy: { area, slow: true } }), SLOW_MS);
      const reply = await post(name, fields, signal).finally(() => clearTimeout(timer));
      if ('status' in reply) refuseDoubted(this.state.puzzle, reply);
      return reply;
    };
    try {
      await task(call, signal);
      return !signal.aborted;
    } catch (error) {
      if (!signal.aborted) this.update({ notice: { area, text: (error as Error).message, isError: true } });
      return false;
    } finally {
      if (!signal.aborted) this.update({ busy: undefined });
    }
  }
}
