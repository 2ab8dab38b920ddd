import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/{unit,conformance}/**/*.test.ts'],
    // Only to end a hang: no test depends on the speed of the machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
