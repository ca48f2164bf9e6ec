import { defineConfig } from 'vitest/config';
import { OFFLINE_AWS } from './test/support/offline-aws.js';

/** These share one synthesised stack, which the other tests need not wait for. */
const STACK_TESTS = 'test/{e2e,infra}/**/*.test.ts';

export default defineConfig({
  test: {
    projects: [
      { extends: true, test: { name: 'unit', include: ['test/**/*.test.ts'], exclude: [STACK_TESTS] } },
      {
        extends: true,
        test: { name: 'stack', include: [STACK_TESTS], globalSetup: 'test/e2e/synthesise.ts' },
      },
    ],
    env: OFFLINE_AWS,
    // By default one core is left idle, which on a small machine is half of them.
    maxWorkers: '100%',
    // No test measures time; these only end a hang.
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});
