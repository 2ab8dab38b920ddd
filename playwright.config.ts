import { defineConfig } from '@playwright/test';
import { availableParallelism } from 'node:os';
import { CHROMIUM_ARGS, findHeadlessChromium } from './scripts/chromium.js';

/** There is no `webServer`: each test starts its own on loopback, so that it can also stop it. */
export default defineConfig({
  testDir: 'tests/e2e',
  // One more than there are cores, since a test often waits for a frame or a timer.
  workers: Math.min(availableParallelism() + 1, 6),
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
      args: CHROMIUM_ARGS,
    },
  },
});
