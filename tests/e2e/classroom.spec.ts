import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { BIN } from '../support/command.ts';
import { choose, closeDialog, expect, f1, file, OWN_PROFILE, sampleText, test, trySample } from './app.ts';
import { listed, runIsStored } from './library-steps.ts';

test('over plain http, scores, storage, Copy and Share work', OWN_PROFILE, async ({ page }) => {
  const server = spawn(process.execPath, [BIN, '--host', '127.0.0.1', '--port', '0']);
  try {
    const [, port] = /http:\/\/127\.0\.0\.1:(\d+)/.exec((await once(server.stdout, 'data'))[0])!;
    const url = `http://teacher.test:${port}/`;
    await page.goto(url);
    expect(await page.evaluate(() => [isSecureContext, typeof crypto.subtle])).toEqual([false, 'undefined']);
    await expect(page.getByText('Offline use needs https or localhost')).toBeVisible();

    await trySample(page);
    await expect(f1(page, 'LAS')).toHaveText('67.08');
    await page.getByRole('button', { name: 'Start over' }).click();
    await choose(
      page,
      file('g.conllu', sampleText('polish-gold')),
      file('s.conllu', sampleText('polish-system')),
    );
    await expect(f1(page, 'LAS')).toHaveText('76.79');

    await page.goto(`${url}#/learn/playground`);
    await page.getByRole('button', { name: 'Share' }).click();
    const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
    expect(link).toContain(`${url}#/learn/playground?`);
    await page.getByRole('button', { name: 'Copy', exact: true }).click();
    await expect(page.getByText('Copied.')).toBeVisible();
    await closeDialog(page);
    await page.getByRole('button', { name: 'Open a link' }).click();
    await page.getByLabel('A playground link').press('ControlOrMeta+v');
    await expect(page.getByLabel('A playground link')).toHaveValue(link);

    await page.goto(`${url}#/library`);
    await expect(listed(page, 'Experiments')).toHaveCount(2);
    await runIsStored(page, 2);
    await page.reload();
    await expect(listed(page, 'Experiments')).toHaveCount(2);
  } finally {
    server.kill();
  }
});
