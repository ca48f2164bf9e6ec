/** Every route of the app. The stack lists them one by one, so this file imports nothing. */
export const API_ROUTES = [
  { method: 'GET', path: '/v1/solve' },
  { method: 'POST', path: '/v1/solve' },
  { method: 'POST', path: '/v1/solve/batch' },
  { method: 'POST', path: '/v1/audit' },
  { method: 'POST', path: '/v1/hint' },
  { method: 'POST', path: '/v1/explain' },
  { method: 'POST', path: '/v1/rate' },
  { method: 'GET', path: '/v1/generate' },
  { method: 'POST', path: '/v1/generate' },
  { method: 'GET', path: '/openapi.json' },
  // The playground. Where access is not public, the app answers 404 here.
  { method: 'GET', path: '/' },
] as const;

export type ApiPath = (typeof API_ROUTES)[number]['path'];
