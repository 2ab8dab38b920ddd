import type { Locator, Page } from '@playwright/test';
import { act, expect } from './app.ts';

export async function openBaselines(page: Page) {
  await act(page, 'Built-in baseline');
  return page.getByRole('dialog', { name: 'Built-in baseline' });
}

export const chooseTokens = (dialog: Locator, label: string) =>
  dialog.getByRole('combobox', { name: 'Tokens' }).selectOption({ label });

export async function runAndScore(dialog: Locator) {
  await dialog.getByRole('button', { name: 'Run and score' }).click();
  await expect(dialog).toBeHidden();
  await expect(dialog.page().getByRole('table', { name: /^(Metrics|Ranking)$/ })).toBeVisible();
}

/** Trains the tagger on a stored file and scores it on the page's gold. */
export async function runTagger(page: Page, trainingName: string, tokens = 'Gold tokens') {
  const dialog = await openBaselines(page);
  await dialog.getByRole('radio', { name: 'Tagger' }).check();
  await dialog.getByRole('combobox', { name: 'Train on' }).selectOption({ label: trainingName });
  await chooseTokens(dialog, tokens);
  await runAndScore(dialog);
}
