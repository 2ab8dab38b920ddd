import { expect, openTab, reloadWhenStored, test } from './app.ts';
import { createBenchmark, expectLeaderboard, sampleSubmission, submitAndPublish } from './benchmark-steps.ts';

test('a submission is renamed, and two tabs that edit one page keep both edits', async ({
  page,
  context,
}) => {
  await createBenchmark(page);
  await submitAndPublish(page, 'hsaty', sampleSubmission('hasty'));
  await page.getByRole('button', { name: 'Rename hsaty' }).click();
  await page.getByLabel('New name').fill('hasty');
  await page.getByLabel('New name').press('Enter');
  await openTab(page, 'Leaderboard');
  await expectLeaderboard(page, { hasty: { Rank: '1', Average: '86.43' } });

  await openTab(page, 'About');
  const other = await context.newPage();
  await other.goto(page.url());
  for (const [i, tab] of [page, other].entries()) {
    await tab.getByRole('button', { name: 'Edit page' }).click();
    await tab.getByRole('textbox', { name: 'Page text' }).press('Control+End');
    await tab.keyboard.press('Enter');
    await tab.keyboard.type(`From tab ${i}`);
  }
  for (const tab of [page, other]) {
    await tab.getByRole('button', { name: 'Save page' }).click();
    await expect(tab.getByRole('button', { name: 'Edit page' })).toBeVisible();
  }
  await reloadWhenStored(page);
  await expect(page.getByText(/^From tab/)).toHaveText(['From tab 0', 'From tab 1']);
});

test('NLPre-PL is trimmed in the form', async ({ page }) => {
  await page.getByRole('navigation').getByRole('link', { name: 'Benchmarks' }).click();
  await page.getByRole('button', { name: /NLPre-PL/ }).click();
  await openTab(page, 'Setup');
  await page.getByRole('button', { name: 'Remove tagset 1' }).click();
  await page.getByRole('button', { name: 'Remove data set 1.2' }).click();
  await page.getByRole('button', { name: 'Save changes' }).click();
  await expect(page.getByText('Saved.', { exact: true })).toBeVisible();
  await openTab(page, 'Leaderboard');
  await expect(page.getByRole('table').getByText('trankit').first()).toBeVisible();
});
