import { type ApiReply, type ApiRequest, bodyLimit } from './http.js';

/** `createApi()`, here or on another thread. The signal tells that the caller has left. */
export type Answer = (request: ApiRequest, signal: AbortSignal) => Promise<ApiReply>;

interface App {
  fetch(request: Request): Promise<Response>;
}

/** The API that the Lambda wraps, for a server that speaks `Request` and `Response`. */
export function createApp(answer: Answer): App {
  return {
    async fetch(request): Promise<Response> {
      const url = new URL(request.url);
      const isHead = request.method === 'HEAD';
      const asked = {
        method: isHead ? 'GET' : request.method,
        path: url.pathname,
        query: url.search,
        contentType: request.headers.get('content-type') ?? '',
        body: await readUpTo(bodyLimit(url.pathname), request),
      };
      const { status, headers, body } = await answer(asked, request.signal);
      return new Response(isHead || body === '' ? null : body, { status, headers });
    },
  };
}

/** Stops once past the limit, without cancelling: that would close the connection before the refusal. */
async function readUpTo(limit: number, { body }: Request): Promise<Uint8Array<ArrayBuffer>> {
  const chunks: Uint8Array[] = [];
  const reader = body?.getReader();
  for (let size = 0; reader && size <= limit; ) {
    const { done, value } = await reader.read();
    if (done) break;
    chunks.push(value);
    size += value.length;
  }
  return Buffer.concat(chunks);
}
