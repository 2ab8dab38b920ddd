import { choose, expect, f1, largeSample, openTab, samplePath, test } from './app.ts';

test('a worker that dies mid-run gets a message, and the run can be repeated', async ({ page }) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (...args) {
      if (args[0].path?.[0] === 'scorePair' && !window.held) window.held = true;
      else postMessage.apply(this, args);
    };
  });
  await page.reload();
  await page.getByRole('button', { name: 'Polish' }).click();
  await page.waitForFunction(() => window.held);
  await page
    .workers()
    .at(-1)!
    .evaluate(() => self.reportError(new Error('killed')));
  await expect(page.getByRole('alert')).toContainText('The background worker stopped');
  await page.getByRole('button', { name: 'Score again' }).click();
  await expect(f1(page, 'LAS')).toHaveText('76.79');
});

test('two large files are read side by side, with the same result', async ({ page }) => {
  await choose(page, largeSample('english-gold'), largeSample('english-hasty'));
  await expect(f1(page, 'LAS')).toHaveText('67.08');
  await openTab(page, 'Tokenization');
  await expect(page.getByRole('table', { name: 'Causes' })).toBeVisible();
});

test('the content security policy stops injected script', async ({ page, violations }) => {
  await page.getByLabel('Gold file').setInputFiles(samplePath('polish-gold'));
  await page.evaluate(() =>
    document.body.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' })),
  );
  await expect.poll(() => violations.length).toBe(1);
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  violations.length = 0;
});
