import { PAGE, SCRIPT_HASH, STYLE_HASH } from '../../page/page.generated.js';
import type { ApiReply } from '../http.js';

/** Only the page's own script and style run, and they can reach only this API. */
const POLICY = [
  "default-src 'none'",
  `script-src '${SCRIPT_HASH}'`,
  `style-src '${STYLE_HASH}'`,
  "connect-src 'self'",
  'img-src data:',
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
].join('; ');

export function playgroundReply(): ApiReply {
  const headers = { 'content-type': 'text/html; charset=utf-8', 'content-security-policy': POLICY };
  return { status: 200, headers, body: PAGE };
}
