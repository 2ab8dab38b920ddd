import { defineConfig } from 'vitest/config';

/** These replace modules or globals, or reload modules, which takes Vite's own module runner. */
const ISOLATED = ['tests/storage/*.test.ts', 'tests/services/new-metric.test.ts'];

export default defineConfig({
  test: {
    maxWorkers: '100%',
    // Only to end a hang: no test depends on the speed of the machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'native',
          include: ['tests/{unit,services,conformance}/*.test.ts'],
          exclude: ISOLATED,
          // Node loads the source itself, once a worker. Vite's runner makes every import in a hot loop a getter.
          isolate: false,
          execArgv: ['--import', './scripts/strip-types.js'],
          server: { deps: { external: [/\/src\/(engine|services|lessons)\//] } },
        },
      },
      { extends: true, test: { name: 'isolated', include: ISOLATED } },
    ],
  },
});
