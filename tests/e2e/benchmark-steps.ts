import type { Page } from '@playwright/test';
import { SAMPLE_GOLD, SAMPLE_YAML, sampleSubmission, zipped } from '../support/samples.ts';
import { expect, file, openTab, samplePath } from './app.ts';

export { SAMPLE_YAML, sampleSubmission };

export const toBenchmarks = (page: Page) =>
  page.getByRole('navigation').getByRole('link', { name: 'Benchmarks' }).click();

/** From any page to a benchmark whose gold is loaded, by way of one zip. */
export async function openBenchmark(page: Page, yaml = SAMPLE_YAML) {
  await toBenchmarks(page);
  await page
    .getByLabel('Open a benchmark')
    .setInputFiles(zipOf({ 'set/benchmark.yaml': yaml, ...SAMPLE_GOLD }));
  await page.getByRole('tab', { name: 'Submit' }).waitFor();
}

/** The same by way of the form. */
export async function createBenchmark(
  page: Page,
  yaml = SAMPLE_YAML,
  gold = ['english-gold', 'polish-gold'].map(samplePath),
) {
  await toBenchmarks(page);
  await page.getByRole('link', { name: 'New benchmark' }).click();
  await page.getByRole('radio', { name: 'YAML' }).check();
  await page.getByRole('textbox', { name: 'YAML' }).fill(yaml);
  await page.getByRole('button', { name: 'Create benchmark' }).click();
  await page.getByLabel('Match files by name').setInputFiles(gold);
  await expect(page.getByText('Loaded', { exact: true })).toHaveCount(gold.length);
}

const zipOf = (files: Record<string, string>) => file('submission.zip', zipped(files));

export async function offer(page: Page, files: Record<string, string>) {
  await openTab(page, 'Submit');
  await page.getByLabel('Choose a zip or files').setInputFiles(zipOf(files));
}

/** Gives the draft's card. */
export async function submit(
  page: Page,
  model: string,
  files: Record<string, string>,
  skipped: string[] = [],
) {
  await offer(page, files);
  await page.getByLabel('Model name').fill(model);
  for (const task of skipped) await page.getByRole('checkbox', { name: task, exact: true }).uncheck();
  await page.getByRole('button', { name: 'Score 1 submission' }).click();
  return page.getByRole('article', { name: model });
}

export async function submitAndPublish(
  page: Page,
  model: string,
  files: Record<string, string>,
  skipped: string[] = [],
) {
  const card = await submit(page, model, files, skipped);
  await card.getByRole('button', { name: 'Publish' }).click();
  await expect(card.getByRole('button', { name: 'Withdraw' })).toBeVisible();
}

/** The leaderboard as shown, by model and then by column. */
function readLeaderboard(page: Page, name = 'Leaderboard') {
  return page.getByRole('table', { name, exact: true }).evaluate((table: HTMLTableElement) => {
    const text = (cell: HTMLElement) => cell.innerText.replace(/\s+/g, ' ').replace(' , best', '').trim();
    const columns = [...table.rows[0].cells].map(text);
    return Object.fromEntries(
      [...table.tBodies[0].rows].map((row) => [
        row.querySelector('bdi')!.textContent,
        Object.fromEntries([...row.cells].map((cell, i) => [columns[i], text(cell)])),
      ]),
    );
  });
}

export const expectLeaderboard = (page: Page, rows: object) =>
  expect.poll(() => readLeaderboard(page), { timeout: 40_000 }).toMatchObject(rows);

export const expectModels = (page: Page, models: string[]) =>
  expect.poll(async () => Object.keys(await readLeaderboard(page)).sort()).toEqual(models);

/** Starts a paragraph at the end of the page in the editor, which would hear of an End key only a moment later. */
export async function addParagraph(page: Page) {
  const text = page.getByRole('textbox', { name: 'Page text' });
  await text.evaluate(({ editor }) => void editor.commands.focus('end'));
  await expect(text).toBeFocused();
  await page.keyboard.press('Enter');
}
