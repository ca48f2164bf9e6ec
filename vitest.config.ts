import { defineConfig } from 'vitest/config';
import { OFFLINE_AWS } from './test/support/offline-aws.js';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    env: OFFLINE_AWS,
    // No test measures time; these only end a hang.
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});
