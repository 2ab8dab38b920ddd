import { chromium } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CHROMIUM_ARGS, findChromium } from '../../scripts/chromium.js';
import { ROOT } from '../../scripts/run.js';
import { underCaps } from './watch.js';

const metrics = (page) => page.getByRole('table', { name: 'Metrics', exact: true });

function choose(page, label, path) {
  const input = page.getByLabel(label);
  const slot = page.getByRole('group').filter({ has: input });
  return (statSync(path).isDirectory() ? slot.getByLabel('Folder') : input).setInputFiles(path);
}

async function score(page, { gold, system }) {
  const alert = page.getByRole('alert').first();
  await choose(page, 'Gold file', gold);
  await choose(page, 'System files', system);
  await metrics(page).or(alert).first().waitFor();
  if (await alert.isVisible()) return { refusal: await page.getByRole('main').innerText() };
  await page.getByRole('radio', { name: 'Counts' }).check();
  await metrics(page).getByText('Correct').waitFor();
  const words = page.getByRole('rowheader', { name: 'Words', exact: true });
  const counted = metrics(page).getByRole('row').filter({ has: words }).getByRole('cell').nth(2);
  return { words: Number((await counted.innerText()).replace(/\D/g, '')) };
}

async function createBenchmark(page, { system }) {
  await page.goto(`${page.url().split('#')[0]}#/benchmarks/new`);
  await page.getByRole('radio', { name: 'YAML' }).check();
  await page.getByRole('textbox', { name: 'YAML' }).fill(readFileSync(system, 'utf8'));
  await page.getByRole('button', { name: 'Create benchmark' }).click();
  return { refusal: await page.getByRole('alert').innerText() };
}

/** Uses the production build, in a new profile on disk. */
export async function inBrowser(paths, caps) {
  const server = spawn(process.execPath, [join(ROOT, 'bin/goldlens.js'), '--port', '0']);
  const profile = join(dirname(paths.system), 'profile');
  let context;
  try {
    const [url] = /http\S+/.exec((await once(server.stdout, 'data'))[0]);
    context = await chromium.launchPersistentContext(profile, {
      executablePath: findChromium(),
      args: CHROMIUM_ARGS,
    });
    const [page] = context.pages();
    page.setDefaultTimeout(0);
    await page.goto(url);
    await page.getByText('Ready offline').waitFor();
    return await underCaps(caps, () =>
      (paths.system.endsWith('.yaml') ? createBenchmark : score)(page, paths),
    );
  } finally {
    await context?.close();
    server.kill();
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  }
}
