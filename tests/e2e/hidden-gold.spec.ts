import { expect, file, openTab, OWN_PROFILE, reloadWhenStored, sampleText, test } from './app.ts';
import { createBenchmark, expectLeaderboard, sampleSubmission, submitAndPublish } from './benchmark-steps.ts';
import { openFromDisk, SINGLE_FILE } from './from-disk.ts';

test(
  'from disk, test gold is not stored, and is asked for again by its checksum',
  OWN_PROFILE,
  async ({ page }) => {
    test.slow();
    const storedTexts = () =>
      page.evaluate(async () => {
        const done = (request: IDBRequest) =>
          new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
        const database = await done(indexedDB.open('goldlens'));
        const all = await done(database.transaction('contents').objectStore('contents').getAll());
        database.close();
        return Promise.all(all.map((blob: Blob) => blob.text()));
      });
    await openFromDisk(page, SINGLE_FILE);
    await createBenchmark(page);
    await submitAndPublish(page, 'hasty', sampleSubmission('hasty'));
    await openTab(page, 'Leaderboard');
    const leaderboard = page.url();
    await page.getByRole('combobox', { name: 'Data' }).selectOption('english');
    await page.getByRole('button', { name: 'hasty', exact: true }).click();
    await expect(page.getByRole('table', { name: 'Metrics' })).toBeVisible();
    await reloadWhenStored(page);
    await expect(page.getByText('english-gold.conllu is hidden gold').first()).toBeVisible();
    await expect(page.getByText('no room')).toBeHidden();
    expect((await storedTexts()).sort()).toEqual(Object.values(sampleSubmission('hasty')).sort());
    await page.goto(leaderboard);
    await expectLeaderboard(page, { hasty: { Rank: '1', LAS: '67.08' } });

    await page.getByRole('button', { name: 'Load the gold' }).click();
    const give = (dataset: string, sample: string) =>
      page
        .getByRole('group', { name: `${dataset}, test` })
        .getByLabel('Choose the file')
        .setInputFiles(file('any.conllu', sampleText(sample)));
    await give('english', 'english-careful');
    await expect(page.getByRole('alert').filter({ hasText: 'does not have the checksum' })).toBeVisible();
    await give('english', 'english-gold');
    await expect(page.getByText('Loaded', { exact: true })).toHaveCount(1);
    await give('polish', 'polish-gold');
    await expect(page.getByText('Loaded', { exact: true })).toHaveCount(2);
    await submitAndPublish(page, 'careful', sampleSubmission('careful'));
    await openTab(page, 'Leaderboard');
    await expectLeaderboard(page, { careful: { Rank: '1', LAS: '89.38' }, hasty: { Rank: '2' } });
    expect(await storedTexts()).not.toContain(sampleText('english-gold'));
  },
);
