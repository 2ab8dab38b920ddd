import type { Page } from '@playwright/test';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { APP } from './static-host.ts';

export const SINGLE_FILE = join(APP, '../goldlens.html');

/** As a double click does, with no network. */
export async function openFromDisk(page: Page, path: string, hash = '') {
  await page.context().setOffline(true);
  await page.goto(pathToFileURL(path).href + hash);
}
