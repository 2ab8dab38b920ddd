import type { Page } from '@playwright/test';
import { CONTENTS } from '../../src/lessons/contents.ts';
import { expect, openTab, samplePath, test, trySample } from './app.ts';
import { expectAccessible } from './axe.ts';
import { createBenchmark, offer, SAMPLE_YAML, sampleSubmission } from './benchmark-steps.ts';

// Views that take long to reach, such as a failed download, are checked by the tests that reach them.

/** The tabs and their panel, without the files and the summary above them. */
const TABS = ':has(> [role=tabpanel])';

const click = (page: Page, name: string) => page.getByRole('button', { name }).first().click();

async function expectAccessibleDialog(page: Page, opener: string) {
  await click(page, opener);
  await expect(page.getByRole('dialog')).toBeVisible();
  await expectAccessible(page, 'dialog');
  await page.getByRole('button', { name: 'Close' }).click();
}

async function expectAccessibleTabs(page: Page, names: string[]) {
  for (const name of names) {
    await openTab(page, name);
    await expectAccessible(page, TABS);
  }
}

test.slow();

test('the first page, and every tab of a result', async ({ page }) => {
  await expect(page.getByRole('button', { name: 'Try a sample' })).toBeVisible();
  await expectAccessible(page);
  await expectAccessibleDialog(page, 'Paste');
  await trySample(page);
  await click(page, 'MLAS');
  await expect(page.getByRole('link', { name: 'Lesson:' })).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  const [, ...others] = await page.getByRole('tab').allInnerTexts();
  expect(others).toContain('Breakdowns');
  await expectAccessibleTabs(page, others);
});

test('every breakdown, and every drawing of the explorer', async ({ page }) => {
  await click(page, 'Polish');
  await openTab(page, 'Breakdowns');
  for (const name of ['Documents', 'Features', 'Lemmas', 'Attachment']) {
    await page.getByRole('radio', { name }).check();
    await expectAccessible(page, name === 'Documents' ? undefined : TABS);
  }
  await page.getByRole('radio', { name: 'Unknown words' }).check();
  await page.getByLabel('From this device').setInputFiles(samplePath('english-gold'));
  await expect(page.getByRole('table', { name: 'Known and unknown words' })).toBeVisible();
  await expectAccessible(page, TABS);

  await click(page, 'Explore errors');
  for (const name of ['Boundaries', 'Tags', 'Trees']) {
    await page.getByRole('dialog').getByRole('radio', { name }).check();
    await expect(page.getByRole('dialog').getByRole('article').first()).toBeVisible();
    await expectAccessible(page, 'dialog');
  }
});

test('a benchmark from its gold to a row’s details', async ({ page }) => {
  await createBenchmark(page, `${SAMPLE_YAML}metrics: [{ name: One, code: '() => 1' }]\n`);
  await expectAccessible(page);
  await offer(page, sampleSubmission('hasty'));
  await page.getByLabel('Model name').fill('hasty');
  await expectAccessible(page);
  await expectAccessibleDialog(page, 'Review the code');
  await click(page, 'Score 1 submission');
  await page.getByRole('article').getByRole('button', { name: 'Publish' }).click();
  await expectAccessibleTabs(page, ['Setup', 'Leaderboard']);
  await expectAccessibleDialog(page, 'hasty');
});

test('every lesson, the playground, and an address that leads nowhere', async ({ page, host }) => {
  const headings = [
    ['nowhere', 'No such page'],
    ['learn', 'Learn the metrics'],
    ...CONTENTS.map(({ id, title }) => [`learn/${id}`, title]),
    ['learn/playground?layers=tags.trees.lemmas.words', 'Playground'],
  ];
  for (const [path, name] of headings) {
    await page.goto(`${host.url}#/${path}`);
    await expect(page.getByRole('heading', { level: 1, name })).toBeVisible();
    await expectAccessible(page, path.startsWith('learn/') ? 'main' : undefined);
  }
  await expectAccessibleDialog(page, 'Share');
});
