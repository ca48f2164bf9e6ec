import { type ApiOptions, createApi } from './api.js';
import { MAX_BODY_BYTES } from './http.js';

interface App {
  fetch(request: Request): Promise<Response>;
}

/** The API that the Lambda wraps, for a server that speaks `Request` and `Response`. */
export function createApp(options?: ApiOptions): App {
  const api = createApi(options);
  return {
    async fetch(request): Promise<Response> {
      const url = new URL(request.url);
      const isHead = request.method === 'HEAD';
      const { status, headers, body } = await api({
        method: isHead ? 'GET' : request.method,
        path: url.pathname,
        query: url.search,
        contentType: request.headers.get('content-type') ?? '',
        body: await readUpToLimit(request),
      });
      return new Response(isHead || body === '' ? null : body, { status, headers });
    },
  };
}

/** Stops once past the limit, without cancelling: that would close the connection before the refusal. */
async function readUpToLimit({ body }: Request): Promise<Uint8Array<ArrayBuffer>> {
  const chunks: Uint8Array[] = [];
  const reader = body?.getReader();
  for (let size = 0; reader && size <= MAX_BODY_BYTES; ) {
    const { done, value } = await reader.read();
    if (done) break;
    chunks.push(value);
    size += value.length;
  }
  return Buffer.concat(chunks);
}
