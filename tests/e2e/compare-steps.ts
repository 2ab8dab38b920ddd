import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { sharedPath } from '../support/shared.ts';
import { choose, expect, file, openTab } from './app.ts';

export const TEAMS = [
  'HIT-SCIR-18',
  'HUJI',
  'Stanford-18',
  'UDPipe-Future',
  'Uppsala-18',
  'conll18-baseline',
];

/** The six outputs share a file name, so each gets its team's. */
export async function chooseEnglishSystems(page: Page) {
  const systems = TEAMS.map((team) =>
    file(team, readFileSync(sharedPath('data/conll18/systems', team, 'en_ewt.conllu'))),
  );
  await choose(page, sharedPath('data/conll18/gold/en_ewt.conllu'), systems);
}

export const verdict = (page: Page) => page.getByRole('status').filter({ hasText: 'significantly' });

export async function openComparison(page: Page) {
  await openTab(page, 'Compare');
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
