import { CHROMIUM_ARGS, findHeadlessChromium } from '../../scripts/chromium.js';
import { expect, f1, largeSample, test } from './app.ts';

test.use({
  launchOptions: {
    executablePath: findHeadlessChromium(),
    args: [...CHROMIUM_ARGS, '--js-flags=--expose-gc'],
  },
});

test('a second worker answers, and ends, though garbage is collected while it reads', async ({ page }) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (...args) {
      // Only a worker that is lent to another is asked for a port.
      if (args[0].type !== 'ENDPOINT') return postMessage.apply(this, args);
      window.lend = () => postMessage.apply(this, args);
    };
  });
  await page.reload();
  await expect.poll(() => page.workers().length).toBe(1);
  await page.getByLabel('Gold file').setInputFiles(largeSample('english-gold'));
  await page.waitForFunction(() => window.lend);
  await expect.poll(() => page.workers().length).toBe(2);
  const [first, second] = page.workers();

  await second.evaluate(() => {
    const { arrayBuffer } = Blob.prototype;
    Blob.prototype.arrayBuffer = async function () {
      Blob.prototype.arrayBuffer = arrayBuffer;
      await new Promise((resolve) => (self.goOn = resolve));
      return this.arrayBuffer();
    };
  });
  await page.evaluate(() => window.lend());
  await expect.poll(() => second.evaluate(() => !!self.goOn)).toBe(true);
  for (const thread of [first, page, first, page])
    await thread.evaluate(() => (globalThis.gc(), new Promise((resolve) => setTimeout(resolve, 100))));
  await second.evaluate(() => void setTimeout(self.goOn));

  await page.getByLabel('System files').setInputFiles(largeSample('english-hasty'));
  await expect(f1(page, 'LAS')).toHaveText('67.08');
  await expect.poll(() => page.workers().includes(second)).toBe(false);
});
