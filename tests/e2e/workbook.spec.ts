import { readFileSync } from 'node:fs';
import { choose, expect, f1, file, OFFLINE, offlineReady, reloadWhenStored, test } from './app.ts';
import { openFromDisk, SINGLE_FILE } from './from-disk.ts';

const GOLD = file(
  'gold.txt',
  'The/DET dog/NOUN barks/VERB loudly/ADV\nIt/PRON sleeps/VERB well/ADV today/NOUN\n',
);
/** One tag of eight is wrong. */
const OUTPUT = file('output.xlsx', readFileSync(new URL('../fixtures/packed/output.xlsx', import.meta.url)));

test('a first workbook is scored offline, and again after a reload', OFFLINE, async ({ page, host }) => {
  await offlineReady(page);
  await host.stop();
  await choose(page, GOLD, OUTPUT);
  await expect(f1(page, 'UPOS')).toHaveText('87.50');
  await expect(page.getByText('Only the sheet "Tags" was read')).toBeVisible();
  await reloadWhenStored(page);
  await expect(f1(page, 'UPOS')).toHaveText('87.50');
});

test('the single file scores a workbook', async ({ page }) => {
  await openFromDisk(page, SINGLE_FILE);
  await choose(page, GOLD, OUTPUT);
  await expect(f1(page, 'UPOS')).toHaveText('87.50');
});
