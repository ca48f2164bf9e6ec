import type { Generated } from '../../../lib/generator/generate.js';
import type { ExplainResult } from '../../../lib/logic/explain.js';
import type { HintResult } from '../../../lib/logic/hint.js';
import type { RateResult } from '../../../lib/logic/rate.js';
import type { Verdict } from '../../../lib/solver/verdict.js';
import { curlLine } from './curl.js';
import { byId } from './dom.js';

interface Replies {
  solve: Verdict;
  hint: HintResult;
  explain: ExplainResult;
  rate: RateResult;
  generate: Generated;
}

let current = new AbortController();

/** Drops the replies still awaited, so that none is drawn on a puzzle that it does not belong to. */
export function abandonRequests(): AbortSignal {
  current.abort();
  current = new AbortController();
  return current.signal;
}

/** Calls the API, and shows the call as a `curl` line unless it is one that the visitor did not ask for. */
export async function call<Name extends keyof Replies>(
  name: Name,
  fields: object,
  { shown = true } = {},
): Promise<Replies[Name]> {
  const url = new URL(`v1/${name}`, location.href).href;
  const body = JSON.stringify(fields);
  if (shown) {
    byId('curl').textContent = curlLine(url, body);
    byId('copy').textContent = 'Copy';
    byId('copy').hidden = !navigator.clipboard;
  }
  const { signal } = current;
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(url, { method: 'POST', headers, body, signal }).catch(() => undefined);
  const reply = await response?.json().catch(() => undefined);
  signal.throwIfAborted();
  if (response?.ok && reply) return reply;
  throw new Error(reply?.detail ?? failure(response?.status));
}

/** For what does not come from the API itself, and so has no `detail`. */
function failure(status: number | undefined): string {
  if (status === undefined) return 'the service cannot be reached; check the connection and try again';
  if (status === 429) return 'the service is busy; try again in a moment';
  return `the service gave no usable answer (HTTP status ${status})`;
}
