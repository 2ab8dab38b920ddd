import type { Page } from '@playwright/test';
import { expect } from './app.ts';
import { sharedTask } from './shared-task.ts';

/** One gold file, and the teams' folders with their outputs for all eight. */
export async function chooseSixTeams(page: Page) {
  const task = sharedTask();
  await page.getByLabel('Gold file').setInputFiles(`${task}/gold/amber.conllu`);
  await expect(page.getByRole('button', { name: 'Options for amber.conllu' })).toBeVisible();
  await page.locator('[data-role=system]').getByLabel('Folder').setInputFiles(`${task}/systems`);
  await expect(page.getByRole('button', { name: '42 files left out' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Export table' })).toBeEnabled();
}

export const verdict = (page: Page) => page.getByRole('status').filter({ hasText: 'significantly' });

export async function openComparison(page: Page) {
  await expect(page.getByRole('button', { name: 'Export table' })).toBeEnabled();
  await page.getByRole('button', { name: 'Compare in pairs' }).click();
  await expect(verdict(page)).toBeVisible({ timeout: 30_000 });
}

export async function choosePair(page: Page, a: string, b: string) {
  await page.getByLabel('System A', { exact: true }).selectOption({ label: a });
  await page.getByLabel('System B', { exact: true }).selectOption({ label: b });
  await expect(onlyRight(page, 'A')).toContainText(a);
  await expect(onlyRight(page, 'B')).toContainText(b);
}

export const onlyRight = (page: Page, side: 'A' | 'B') =>
  page.getByRole('button', { name: `right only in ${side}` });

/** Opens the sentences that only one system got right, and checks that they are as many as the figure said. */
export async function openOnlyRight(page: Page, side: 'A' | 'B') {
  const count = await onlyRight(page, side).locator('strong').innerText();
  await onlyRight(page, side).click();
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByText(new RegExp(`^${count} examples? in`))).toBeVisible();
  return dialog;
}
