import { readdirSync } from 'node:fs';
import { join } from 'node:path';

import { expect, samplePath, sampleText, test } from './app.ts';
import { APP, startHost } from './static-host.ts';
import { inBrowser, lacksFirefox } from './stock-browser.ts';

test('in Firefox: the first page, an experiment, a drop, offline use and a backup', async () => {
  test.skip(lacksFirefox, 'needs Firefox on PATH');
  test.slow();
  const host = await startHost(APP, '/goldlens/');
  const elsewhere = await startHost(APP, '/goldlens/');
  const folder = test.info().outputPath();
  await inBrowser('firefox', folder, async ({ page, shows, click, upload, stored }) => {
    await page.goto(host.url);
    await shows('Your files never leave this device');
    await upload('Gold file', samplePath('english-gold'));
    await upload('System files', samplePath('english-hasty'), samplePath('english-careful'));
    await shows('67.08');
    await shows('89.38');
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
    await stored();

    await host.stop();
    await page.reload();
    await click('Explore errors');
    await shows('Zrobiłbym');
    await page.keyboard.press('Escape');
    await click('Start over');
    await click('Chinese');
    await shows('78.72');

    await click('Library');
    await click('Back up');
    const backups = () => readdirSync(folder).filter((name) => /\.zip/.test(name));
    await expect.poll(backups).toEqual([expect.stringMatching(/\.zip$/)]);
    // Another address has an empty library.
    await page.goto(`${elsewhere.url}#/library`);
    await upload('Restore a backup', join(folder, backups()[0]));
    await click('output.conllu on gold.conllu');
    await shows('76.79');
  }).finally(() => Promise.all([host.stop(), elsewhere.stop()]));
});
