import { expect, openTab, reloadWhenStored, test } from './app.ts';
import {
  addParagraph,
  expectLeaderboard,
  offer,
  openBenchmark,
  SAMPLE_YAML,
  sampleSubmission,
  submitAndPublish,
  toBenchmarks,
} from './benchmark-steps.ts';

test('a benchmark is edited in two tabs', async ({ page, context }) => {
  test.slow();
  await openBenchmark(page);
  const other = await context.newPage();

  await test.step('a submission is renamed', async () => {
    await submitAndPublish(page, 'hsaty', sampleSubmission('hasty'));
    await page.getByRole('button', { name: 'Rename hsaty' }).click();
    await page.getByLabel('New name').fill('hasty');
    await page.getByLabel('New name').press('Enter');
    await openTab(page, 'Leaderboard');
    await expectLeaderboard(page, { hasty: { Rank: '1', Average: '86.43' } });
  });

  await test.step('what was entered survives another tab, a save there and a reload, and rows follow a new id', async () => {
    await offer(page, sampleSubmission('careful'));
    await page.getByLabel('Model name').fill('Half typed');
    await page.getByRole('checkbox', { name: 'LAS', exact: true }).uncheck();
    const openYaml = async () => {
      await openTab(page, 'Setup');
      await page.getByRole('radio', { name: 'YAML' }).check();
      return page.getByRole('textbox', { name: 'YAML' });
    };
    await (
      await openYaml()
    ).fill(`# Not done\n${SAMPLE_YAML.replace('id: english', 'id: en\n        aliases: [english]')}`);

    await other.goto(page.url());
    await other.getByRole('textbox', { name: 'Language' }).fill('Two');
    await other.getByRole('button', { name: 'Save changes' }).click();
    await expect(page.getByRole('textbox', { name: 'YAML' })).toHaveValue(/^# Not done[^]*language: Two/);
    await openTab(page, 'Data');
    await reloadWhenStored(page);
    await expect(await openYaml()).toHaveValue(/^# Not done[^]*language: Two/);
    await page.getByRole('button', { name: 'Save changes' }).click();

    await openTab(page, 'Submit');
    await expect(page.getByLabel('Model name')).toHaveValue('Half typed');
    await expect(page.getByRole('checkbox', { name: 'LAS', exact: true })).not.toBeChecked();
    await page.getByRole('button', { name: 'Score 1 submission' }).click();
    await expect(page.getByRole('article', { name: 'Half typed' })).toContainText('96.05');
    await openTab(page, 'Leaderboard');
    await expectLeaderboard(page, { hasty: { Rank: '1', Average: '86.43' } });
  });

  await test.step('two tabs that edit one page keep both edits', async () => {
    await openTab(page, 'About');

    await other.goto(page.url());
    for (const [i, tab] of [page, other].entries()) {
      await tab.getByRole('button', { name: 'Edit page' }).click();
      await addParagraph(tab);
      await tab.keyboard.type(`From tab ${i}`);
    }
    for (const tab of [page, other]) {
      await tab.getByRole('button', { name: 'Save page' }).click();
      await expect(tab.getByRole('button', { name: 'Edit page' })).toBeVisible();
    }
    await reloadWhenStored(page);
    await expect(page.getByText(/^From tab/)).toHaveText(['From tab 0', 'From tab 1']);
  });
});

test('NLPre-PL is trimmed in the form', async ({ page }) => {
  await toBenchmarks(page);
  await page.getByRole('button', { name: /NLPre-PL/ }).click();
  await openTab(page, 'Setup');
  await page.getByRole('button', { name: 'Remove tagset 1' }).click();
  await page.getByRole('button', { name: 'Remove data set 1.2' }).click();
  await page.getByRole('button', { name: 'Save changes' }).click();
  await expect(page.getByText('Saved.', { exact: true })).toBeVisible();
  await openTab(page, 'Leaderboard');
  await expect(page.getByRole('table').getByText('trankit').first()).toBeVisible();
});
