import { openTab, expect, samplePath, saved, test } from './app.ts';
import { createBenchmark, sampleSubmission, submitAndPublish } from './benchmark-steps.ts';

test('stale results are scored again before a leaderboard is saved', async ({ page }) => {
  await createBenchmark(page);
  await submitAndPublish(page, 'careful', sampleSubmission('careful'));
  await openTab(page, 'Data');
  await page
    .getByRole('group', { name: 'english, test' })
    .getByLabel('Replace')
    .setInputFiles(samplePath('english-careful'));
  await expect(page.getByRole('button', { name: 'Score now' })).toBeVisible();
  await openTab(page, 'Publish');
  const { tagsets } = JSON.parse(
    await saved(page, page.getByRole('button', { name: 'Leaderboard as JSON' })),
  );
  expect(tagsets[0].rows[0].scores.english.f1.LAS).toMatchObject({ value: 1, rank: 1 });
});
