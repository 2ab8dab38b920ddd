import { expect, f1, test } from './app.ts';
import { expectLeaderboard, toBenchmarks } from './benchmark-steps.ts';
import { expectWhole, listed, openLibrary } from './library-steps.ts';

// These fixtures are what version 1 of each format wrote. They are never regenerated.

test('the committed version 1 backup opens whole', async ({ page }) => {
  await openLibrary(page);
  await page.getByLabel('Restore a backup').setInputFiles('tests/fixtures/backup-v1.zip');
  await expect(listed(page, 'Files')).toHaveCount(5);
  await page.getByRole('link', { name: 'Polish, by name' }).click();
  await expect(f1(page, 'LAS')).toHaveText('76.79');
  await expect(page.getByText('case:fixed')).toBeVisible();
  await f1(page, 'LAS').getByRole('button').click();
  await expect(page.getByRole('dialog').getByRole('article').first()).toBeVisible();
  expect((await expectWhole(page)).runs).toHaveLength(2);
});

/** udeval on the English samples. */
const ROWS = { careful: { Rank: '1', LAS: '89.38' }, hasty: { Rank: '2', LAS: '67.08' } };

test('a version 1 backup brings back its benchmark, with the files behind each row', async ({ page }) => {
  await openLibrary(page);
  await page.getByLabel('Restore a backup').setInputFiles('tests/fixtures/backup-v1-benchmark.zip');
  await expect(page.getByText('with 1 benchmark')).toBeVisible();
  await toBenchmarks(page);
  await page.getByRole('link', { name: 'Sample benchmark' }).click();
  await expectLeaderboard(page, ROWS);
  await page.getByRole('button', { name: 'hasty', exact: true }).click();
  await page.getByRole('button', { name: 'Full report' }).first().click();
  await expect(f1(page, 'LAS')).toHaveText('67.08');
});

test('the committed version 1 pack and leaderboard open', async ({ page }) => {
  for (const name of ['pack-v1.zip', 'leaderboard-v1.json']) {
    await toBenchmarks(page);
    await page.getByLabel('Open a benchmark').setInputFiles(`tests/fixtures/${name}`);
    await expectLeaderboard(page, ROWS);
  }
});
