import { expect, test } from '@playwright/test';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import puppeteer from 'puppeteer-core';
import { sampleText } from './app.ts';
import { APP, startHost } from './static-host.ts';

const executablePath = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => ['firefox-esr', 'firefox'].map((name) => join(folder, name)))
  .find(existsSync);

// Playwright cannot drive a stock Firefox.
test('in Firefox: sample, drop, reload and offline', async () => {
  test.skip(!executablePath && !process.env.REQUIRE_FIREFOX, 'needs Firefox on PATH');
  test.slow();
  const host = await startHost(APP, '/goldlens/');
  // Firefox calls home at start. With this server as its proxy, those calls stay on loopback.
  const proxy = await startHost(APP, '/nothing/');
  const port = Number(new URL(proxy.url).port);
  const extraPrefsFirefox = {
    'network.proxy.type': 1,
    'network.proxy.http': '127.0.0.1',
    'network.proxy.http_port': port,
    'network.proxy.ssl': '127.0.0.1',
    'network.proxy.ssl_port': port,
    'network.proxy.failover_direct': false,
    'network.proxy.allow_bypass': false,
  };
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath, extraPrefsFirefox });
  try {
    const page = await browser.newPage();
    const shows = (text: string) =>
      expect
        .poll(() => page.evaluate(() => document.body.textContent).catch(() => ''), { timeout: 40_000 })
        .toContain(text);
    const click = async (name: string) => {
      await shows(name);
      await page.evaluate(
        (wanted) =>
          [...document.querySelectorAll('button')]
            .find((button) => button.textContent.trim() === wanted)!
            .click(),
        name,
      );
    };
    await page.goto(host.url);
    await click('Try a sample');
    await shows('67.08');

    await click('Start over');
    await shows('Try a sample');
    await page.evaluate(
      (files) => {
        const dataTransfer = new DataTransfer();
        for (const [name, text] of Object.entries(files)) dataTransfer.items.add(new File([text], name));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
      },
      { 'gold.conllu': sampleText('polish-gold'), 'output.conllu': sampleText('polish-system') },
    );
    await shows('76.79');

    await shows('Ready offline');
    // The app holds a lock until all is stored.
    await expect.poll(() => page.evaluate(async () => (await navigator.locks.query()).held!.length)).toBe(0);
    await host.stop();
    await page.reload();
    await click('Explore errors');
    await shows('Zrobiłbym');
    await page.keyboard.press('Escape');
    await click('Start over');
    await click('Chinese');
    await shows('78.72');
  } finally {
    await browser.close();
    await Promise.all([host.stop(), proxy.stop()]);
  }
});
