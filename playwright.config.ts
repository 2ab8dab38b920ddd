import { defineConfig } from '@playwright/test';
import { availableParallelism } from 'node:os';
import { CHROMIUM_ARGS, findHeadlessChromium } from './scripts/chromium.js';

/** There is no `webServer`: `tests/e2e/app.ts` starts them on loopback, so that a test can also stop its own. */
export default defineConfig({
  testDir: 'tests/e2e',
  // Each further worker compiles the app anew, and makes the others draw and poll for longer.
  workers: Math.min(availableParallelism(), 6),
  fullyParallel: true,
  forbidOnly: !!process.env.CI,
  reporter: 'list',
  timeout: 90_000,
  expect: { timeout: 20_000 },
  use: {
    browserName: 'chromium',
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findHeadlessChromium(),
      args: [
        ...CHROMIUM_ARGS,
        // A test is over before V8's slowest compiler pays, and Maglev pays only for the hottest code.
        '--js-flags=--no-turbofan --invocation-count-for-maglev=5000',
        // A second tab then finds the app's scripts compiled.
        '--process-per-site',
        // Under a name of its own, a loopback server is no secure context, as in a classroom.
        '--host-resolver-rules=MAP teacher.test 127.0.0.1',
        '--no-proxy-server',
      ],
    },
  },
});
