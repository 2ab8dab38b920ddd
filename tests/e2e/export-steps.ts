import type { Locator, Page } from '@playwright/test';
import { saved } from './app.ts';

export async function openExport(page: Page): Promise<Locator> {
  await page.getByRole('button', { name: 'Export', exact: true }).click();
  return page.getByRole('dialog', { name: 'Export' });
}

/** Downloads from the open dialog, and gives the file's text. */
export async function exportAs(page: Page, format: string): Promise<string> {
  const dialog = page.getByRole('dialog', { name: 'Export' });
  await dialog.getByRole('radio', { name: format }).check();
  return saved(page, dialog.getByRole('button', { name: 'Download' }));
}

/** All systems side by side. No other dialog may be open. */
export async function exportLatex(page: Page, isOneOpen = true): Promise<string> {
  const dialog = await openExport(page);
  if (isOneOpen) await dialog.getByRole('radio', { name: 'All systems' }).check();
  await dialog.getByRole('combobox', { name: 'Table' }).selectOption('Systems side by side');
  const latex = await exportAs(page, 'LaTeX');
  await dialog.getByRole('button', { name: 'Close' }).click();
  return latex;
}
