import { expect, test } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { CHROMIUM_ARGS, findHeadlessChromium } from '../../scripts/chromium.js';
import { BIN } from '../support/command.ts';
import { f1, trySample } from './app.ts';

// Under a name of its own, a loopback server is no secure context, as in a classroom.
test.use({
  launchOptions: {
    executablePath: findHeadlessChromium(),
    args: [...CHROMIUM_ARGS, '--no-proxy-server', '--host-resolver-rules=MAP teacher.test 127.0.0.1'],
  },
});

test('over plain http, scores, storage, Copy and Share work', async ({ page }) => {
  const server = spawn(process.execPath, [BIN, '--host', '127.0.0.1', '--port', '0']);
  try {
    const [, port] = /http:\/\/127\.0\.0\.1:(\d+)/.exec((await once(server.stdout, 'data'))[0])!;
    const url = `http://teacher.test:${port}/`;
    await page.goto(url);
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    await trySample(page);
    await expect(f1(page, 'LAS')).toHaveText('67.08');

    await page.goto(`${url}#/learn/playground`);
    await page.getByRole('button', { name: 'Share' }).click();
    const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
    expect(link).toContain(`${url}#/learn/playground?`);
    await page.getByRole('button', { name: 'Copy', exact: true }).click();
    await expect(page.getByText('Copied.')).toBeVisible();
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: 'Open a link' }).click();
    await page.getByLabel('A playground link').press('ControlOrMeta+v');
    await expect(page.getByLabel('A playground link')).toHaveValue(link);

    await page.goto(`${url}#/library`);
    await page.reload();
    await expect(page.getByRole('list', { name: 'Experiments' }).getByRole('link')).toHaveCount(1);
  } finally {
    server.kill();
  }
});
