/** What an HTTP API sends its Lambda (payload 2.0). Bytes arrive in base64, as forms and unknown types do. */
export function gatewayEvent(method: string, target: string, body?: string | Buffer) {
  const [rawPath, rawQueryString = ''] = target.split('?');
  const isBase64Encoded = Buffer.isBuffer(body);
  return {
    version: '2.0',
    routeKey: `${method} ${rawPath}`,
    rawPath,
    rawQueryString,
    headers: { 'content-type': isBase64Encoded ? 'application/x-www-form-urlencoded' : 'application/json' },
    requestContext: { requestId: 'request-1', http: { method, path: rawPath } },
    body: isBase64Encoded ? body.toString('base64') : body,
    isBase64Encoded,
  };
}
