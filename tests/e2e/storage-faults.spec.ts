import { randomBytes } from 'node:crypto';
import { strFromU8, unzipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import {
  createBenchmark,
  openBenchmark,
  SAMPLE_YAML,
  sampleSubmission,
  submit,
  submitAndPublish,
} from './benchmark-steps.ts';
import {
  allStored,
  choose,
  downloaded,
  expect,
  f1,
  file,
  fileOnDisk,
  holdScoring,
  OWN_PROFILE,
  reloadWhenStored,
  samplePath,
  sampleText,
  test,
  trySample,
} from './app.ts';
import { expectWhole, listed, openLibrary, openWithQuota, runIsStored, storedData } from './library-steps.ts';

/** The Polish gold, with comments that no compression can shrink. */
const bulkyGold = (megabytes: number) =>
  randomBytes(megabytes * 750_000)
    .toString('base64')
    .replace(/.{1,1000}/g, '# $&\n') + sampleText('polish-gold');

async function startWithOneRun(page) {
  await trySample(page);
  await runIsStored(page);
  await page.getByRole('button', { name: 'Start over' }).click();
  await expect(page.getByRole('button', { name: 'Try a sample' })).toBeVisible();
  await allStored(page);
  return storedData(page);
}

test(
  'with the disk full, scoring works, says that it is not saved, and can save later',
  OWN_PROFILE,
  async ({ page, host }) => {
    const session = await openWithQuota(page, host.url, 6e6);
    const before = await startWithOneRun(page);
    await choose(page, fileOnDisk('bulky.conllu', bulkyGold(9)), samplePath('polish-system'));
    await expect(f1(page, 'LAS')).toHaveText('76.79');
    await expect(page.getByText('The storage of this browser is full')).toBeVisible();
    expect(await storedData(page)).toEqual(before);

    await session.send('Storage.overrideQuotaForOrigin', { origin: new URL(host.url).origin });
    await page.getByRole('button', { name: 'Save again' }).click();
    await runIsStored(page, 2);
    await expect(page.getByText('Not saved.')).toBeHidden();
    await expectWhole(page);
  },
);

test('two tabs keep their own runs and see each other’s', async ({ page, context, host }) => {
  const second = await context.newPage();
  await second.goto(host.url);
  await Promise.all([trySample(page), second.getByRole('button', { name: 'Polish' }).click()]);
  await expect(f1(second, 'LAS')).toHaveText('76.79');
  await runIsStored(page, 2);
  await reloadWhenStored(page);
  await expect(f1(page, 'LAS')).toHaveText('67.08');

  await openLibrary(page);
  await page.getByRole('button', { name: 'Delete polish-gold.conllu' }).click();
  await expect(listed(page, 'Experiments')).toHaveCount(1);
  // The deleted file leaves the other tab's page, and is not stored again from there.
  await expect(second.getByText('polish-gold.conllu')).toBeHidden();
  await second
    .getByLabel('Gold file')
    .setInputFiles(file('again.conllu', `# Again\n${sampleText('polish-gold')}`));
  await expect(listed(page, 'Experiments')).toHaveCount(2);
  await expectWhole(page);
});

test('what is stored comes to no harm from other tabs', async ({ page, context, host }) => {
  test.slow();
  const before = await startWithOneRun(page);

  await test.step('with storage blocked, scoring works', async () => {
    const blocked = await context.newPage();
    await blocked.addInitScript(() => {
      const denied = {
        get: () => {
          throw new DOMException('Access is denied.', 'SecurityError');
        },
      };
      for (const name of ['indexedDB', 'localStorage']) Object.defineProperty(window, name, denied);
    });
    await blocked.goto(host.url);
    await blocked.getByRole('button', { name: 'Polish' }).click();
    await expect(f1(blocked, 'LAS')).toHaveText('76.79');
    await expect(blocked.getByText('Not saved')).toBeVisible();
    await openLibrary(blocked);
    await expect(blocked.getByText('does not let Goldlens store data')).toBeVisible();
    expect(await storedData(page)).toEqual(before);
    await blocked.close();
  });

  await test.step('a tab closed in the middle of a write leaves no trace of it', async () => {
    const doomed = await context.newPage();
    // Holds the transaction open once a file's content is in, before its record is.
    await doomed.addInitScript(() => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (...args) {
        const request = put.apply(this, args);
        if (this.name !== 'contents') return request;
        const stayOpen = () => (this.count().onsuccess = stayOpen);
        request.addEventListener('success', (event) => {
          event.stopImmediatePropagation();
          document.title = 'writing';
          stayOpen();
        });
        return request;
      };
    });
    await doomed.goto(host.url);
    await doomed.getByLabel('Gold file').setInputFiles(samplePath('polish-gold'));
    await expect(doomed).toHaveTitle('writing');
    await doomed.close();
    expect(await expectWhole(page)).toEqual(before);
    await page.getByRole('button', { name: 'Polish' }).click();
    await runIsStored(page, 2);
  });

  await test.step('an open tab makes way for a newer version’s upgrade, and goes on scoring', async () => {
    await page.getByRole('button', { name: 'Start over' }).click();
    await allStored(page);
    const stored = await storedData(page);

    await page.evaluate(
      () =>
        new Promise(
          (resolve) =>
            (indexedDB.open('goldlens', 999).onsuccess = (event) => resolve(event.target.result.close())),
        ),
    );
    await page.getByRole('button', { name: 'Chinese' }).click();
    await expect(f1(page, 'Tokens')).toHaveText('78.72');
    await expect(page.getByText('A newer Goldlens')).toBeVisible();
    expect(await storedData(page)).toEqual(stored);
  });
});

test(
  'with the disk full, a submission blocks nothing and is in the backup',
  OWN_PROFILE,
  async ({ page, host }) => {
    test.slow();
    // Chromium may go on counting a write that failed, so the space to be freed holds the submission more than twice.
    const session = await openWithQuota(page, host.url, 14e6);
    await openLibrary(page);
    // Of a larger file it counts only the first 5 MiB.
    const bulky = ['a.conllu', 'b.conllu', 'c.conllu'];
    await page.getByLabel('Add gold').setInputFiles(bulky.map((name) => fileOnDisk(name, bulkyGold(4))));
    await expect(listed(page, 'Files')).toHaveCount(bulky.length);
    // After a reload each file is read from storage, to be counted and scored. So none is free to go.
    await reloadWhenStored(page);
    for (const name of bulky) {
      await openLibrary(page);
      await page
        .getByRole('listitem')
        .filter({ hasText: name })
        .getByRole('button', { name: 'Use as gold' })
        .click();
      await expect(page.locator('[data-role=gold]')).toContainText(name);
    }
    await createBenchmark(page, SAMPLE_YAML.replace('Sample', 'Old'), []);
    await openBenchmark(page);
    await submitAndPublish(page, 'large', {
      ...sampleSubmission('hasty'),
      'ud/polish/test.conllu': bulkyGold(4),
    });
    await expect(page.getByText('The storage of this browser is full')).toBeVisible();

    await page.getByRole('link', { name: 'All benchmarks' }).click();
    await page.getByRole('button', { name: 'Delete Old benchmark' }).click();
    await page.getByRole('button', { name: 'Delete it' }).click();
    await expect(page.getByText('Deleted Old benchmark. Its')).toBeVisible();

    await openLibrary(page);
    const backup = unzipSync(
      readFileSync(await downloaded(page, page.getByRole('button', { name: 'Back up' }))),
    );
    expect(JSON.parse(strFromU8(backup['manifest.json'])).submissions).toMatchObject([{ published: true }]);

    for (const name of bulky) await page.getByRole('button', { name: `Delete ${name}` }).click();
    // The browser frees a file that has been read only when it collects garbage, which a page cannot order.
    await expect(async () => {
      await session.send('HeapProfiler.collectGarbage');
      await expect(page.getByText('Not saved.')).toBeHidden({ timeout: 2000 });
    }).toPass({ timeout: 45_000 });
    expect(await expectWhole(page)).toMatchObject({ benchmarks: [{}], submissions: [{ published: true }] });
  },
);

test('a submission that is cut off keeps the scores that it had', async ({ page }) => {
  await openBenchmark(page);
  await holdScoring(page, /polish/);
  await submit(page, 'cut', sampleSubmission('hasty'));
  await expect
    .poll(async () => (await storedData(page)).submissions[0]?.results.english.scores)
    .toBeDefined();
  await page.reload();
  await expect(page.getByRole('article', { name: 'cut' })).toContainText('67.08');
  await expect(page.getByText('1 submitted file has not been scored')).toBeVisible();
});
