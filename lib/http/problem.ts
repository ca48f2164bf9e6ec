import { GridError, type GridErrorCode } from '../puzzle/grid-error.js';
import type { ApiReply } from './http.js';

type ProblemCode =
  | GridErrorCode
  | 'invalid_json'
  | 'invalid_form'
  | 'unsupported_encoding'
  | 'missing_puzzle'
  | 'puzzle_and_board'
  | 'unknown_field'
  | 'repeated_field'
  | 'invalid_option'
  | 'impossible_range'
  | 'not_found'
  | 'method_not_allowed'
  | 'body_too_large'
  | 'internal_error';

const BAD_REQUEST = { status: 400, title: 'Bad Request' };

const OTHER_STATUSES: Partial<Record<ProblemCode, typeof BAD_REQUEST>> = {
  not_found: { status: 404, title: 'Not Found' },
  method_not_allowed: { status: 405, title: 'Method Not Allowed' },
  body_too_large: { status: 413, title: 'Content Too Large' },
  internal_error: { status: 500, title: 'Internal Server Error' },
};

/** A refusal whose words are meant for the caller. */
export class Problem extends Error {
  constructor(
    readonly code: ProblemCode,
    detail: string,
    /** A field, a row or a cell. */
    readonly where?: string,
  ) {
    super(detail);
  }
}

/** Any other error is a fault of ours, and the caller learns nothing about it. */
export function isRefusal(error: unknown): error is Problem | GridError {
  return error instanceof Problem || error instanceof GridError;
}

/** RFC 9457. `code` tells problems apart, so `type` stays blank and `title` is the status's name. */
export function problemReply({ code, message, where }: Problem | GridError): ApiReply {
  const { status, title } = OTHER_STATUSES[code] ?? BAD_REQUEST;
  const problem = { type: 'about:blank', title, status, code, detail: message, where };
  const headers = { 'content-type': 'application/problem+json' };
  return { status, headers, body: `${JSON.stringify(problem)}\n`, outcome: code };
}

/** The caller's text, cut to a length that suits a message. */
export function clipped(text: string): string {
  return text.length > 40 ? `${text.slice(0, 40)}…` : text;
}
