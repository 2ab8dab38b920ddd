import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { choose, expect, f1, file } from './app.ts';

const GOLD = file(
  'gold.txt',
  'The/DET dog/NOUN barks/VERB loudly/ADV\nIt/PRON sleeps/VERB well/ADV today/NOUN\n',
);
/** One tag of eight is wrong. */
const OUTPUT = file('output.xlsx', readFileSync(new URL('../fixtures/packed/output.xlsx', import.meta.url)));

export async function scoreWorkbook(page: Page) {
  await choose(page, GOLD, OUTPUT);
  await expect(f1(page, 'UPOS')).toHaveText('87.50');
  await expect(page.getByText('Only the sheet "Tags" was read')).toBeVisible();
}
