/**
 * A request and a reply as plain data. The web's `Request` and `Response` would do, but Node takes about
 * as long to load them as to start, and every cold start would pay for that.
 */
export interface ApiRequest {
  method: string;
  path: string;
  /** As it was sent, with or without the `?`. */
  query: string;
  contentType: string;
  /** An oversized body may be cut anywhere past its `bodyLimit`. */
  body: Uint8Array<ArrayBuffer>;
}

export interface ApiReply {
  status: number;
  headers: Record<string, string>;
  body: string;
  /** For logs and metrics: the verdict's status or the problem's code. Never the caller's text. */
  outcome?: string;
}

export type Route = (request: ApiRequest) => Promise<ApiReply>;

export const MAX_BODY_BYTES = 64 * 1024;
/** Room for 500 killers. */
export const MAX_BATCH_BYTES = 1024 * 1024;

export function bodyLimit(path: string): number {
  return path === '/v1/solve/batch' ? MAX_BATCH_BYTES : MAX_BODY_BYTES;
}

export function jsonReply(value: object, outcome?: string): ApiReply {
  const headers = { 'content-type': 'application/json' };
  return { status: 200, headers, body: `${JSON.stringify(value)}\n`, outcome };
}
