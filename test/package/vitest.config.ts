import { defineConfig } from 'vitest/config';
import { OFFLINE_AWS } from '../support/offline-aws.js';

// These install from the npm registry, which `npm test` does not need.
export default defineConfig({
  test: {
    include: ['test/package/*.check.ts'],
    env: OFFLINE_AWS,
    testTimeout: 600_000,
    hookTimeout: 900_000,
  },
});
