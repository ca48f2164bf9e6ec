import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { serve } from '@hono/node-server';
import { createApi } from '../../lib/http/api.js';
import { createApp } from '../../lib/http/app.js';

/** The API on a free loopback port, mounted as `sudoku serve` mounts it, but on this thread. */
export async function startApi() {
  const server = serve({ fetch: createApp(createApi()).fetch, hostname: '127.0.0.1', port: 0 }) as Server;
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
