import { expect } from '@playwright/test';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import puppeteer, { type Page } from 'puppeteer-core';
import { CHROMIUM_ARGS, findChromium } from '../../scripts/chromium.js';
import { APP, startHost } from './static-host.ts';

/** Playwright cannot drive a stock Firefox, so the tests that run there use Puppeteer. */

const firefox = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => ['firefox-esr', 'firefox'].map((name) => join(folder, name)))
  .find(existsSync);

export const lacksFirefox = !firefox && !process.env.REQUIRE_FIREFOX;

function stepsOn(page: Page) {
  const shows = (text: string) =>
    expect
      .poll(() => page.evaluate(() => document.body.innerText).catch(() => ''), { timeout: 40_000 })
      .toContain(text);
  /** Waits for a control with this label or text. */
  const control = (name: string) =>
    page.waitForFunction(
      (wanted) =>
        [...document.querySelectorAll<HTMLElement>('button:enabled, a, input')].findLast((each) =>
          [each.ariaLabel, each.textContent, each.labels?.[0]?.textContent].some(
            (text) => text?.trim() === wanted,
          ),
        ),
      { polling: 100 },
      name,
    );
  return {
    page,
    shows,
    click: async (name: string) => (await control(name)).evaluate((element) => element!.click()),
    upload: async (name: string, ...paths: string[]) =>
      (await control(name)).asElement()!.uploadFile(...paths),
    /** The app holds a lock until all is stored. */
    stored: () =>
      expect.poll(() => page.evaluate(async () => (await navigator.locks.query()).held!.length)).toBe(0),
  };
}

/** Starts a browser on the profile in `folder`, which also takes Firefox's downloads, and ends it after `work`. */
export async function inBrowser(
  browser: 'chrome' | 'firefox',
  folder: string,
  work: (steps: ReturnType<typeof stepsOn>) => Promise<void>,
) {
  // Browsers call home at start. This proxy refuses all that is not for loopback.
  const proxy = await startHost(APP, '/nothing/');
  const port = Number(new URL(proxy.url).port);
  const running = await puppeteer.launch({
    browser,
    userDataDir: join(folder, 'profile'),

    ...(browser === 'chrome'
      ? {
          executablePath: findChromium(),
          args: [...CHROMIUM_ARGS, '--no-sandbox', `--proxy-server=127.0.0.1:${port}`],
        }
      : {
          executablePath: firefox,
          extraPrefsFirefox: {
            // Spare processes, and frames that nobody sees, take as long as the test.
            'dom.ipc.processPrelaunch.enabled': false,
            'extensions.webextensions.remote': false,
            'network.process.enabled': false,
            'layout.frame_rate': 10,
            'browser.download.folderList': 2,
            'browser.download.dir': folder,
            'network.proxy.type': 1,
            'network.proxy.http': '127.0.0.1',
            'network.proxy.http_port': port,
            'network.proxy.ssl': '127.0.0.1',
            'network.proxy.ssl_port': port,
            'network.proxy.failover_direct': false,
            'network.proxy.allow_bypass': false,
          },
        }),
  });
  try {
    const page = await running.newPage();
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(String(error)));
    await work(stepsOn(page));
    expect(errors).toEqual([]);
  } finally {
    await running.close();
    await proxy.stop();
  }
}
