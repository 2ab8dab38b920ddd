import { chromium } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { CHROMIUM_ARGS, findChromium } from '../../scripts/chromium.js';
import { ROOT } from '../../scripts/run.js';
import { underCaps } from './watch.js';

const LARGE_MEBIBYTES = 3000;

const metrics = (page) => page.getByRole('table', { name: 'Metrics', exact: true });

function choose(page, label, path) {
  const input = page.getByLabel(label);
  const slot = page.getByRole('group').filter({ has: input });
  return (statSync(path).isDirectory() ? slot.getByLabel('Folder') : input).setInputFiles(path);
}

async function score(page, { gold, system }) {
  const alert = page.getByRole('alert').or(page.getByText('No output is paired')).first();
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

async function rank(page, { gold, system }) {
  await choose(page, 'Gold file', gold);
  await choose(page, 'System files', system);
  await page.getByText('Make this a benchmark').waitFor();
  const line = await page
    .locator('strong', { hasText: / systems?$/ })
    .first()
    .innerText();
  return { systems: Number(line.replace(/\D/g, '')) };
}

async function createBenchmark(page, { system }) {
  await page.goto(`${page.url().split('#')[0]}#/benchmarks/new`);
  await page.getByRole('radio', { name: 'YAML' }).check();
  await page.getByRole('textbox', { name: 'YAML' }).fill(readFileSync(system, 'utf8'));
  await page.getByRole('button', { name: 'Create benchmark' }).click();
  return { refusal: await page.getByRole('alert').innerText() };
}

let running;

async function start() {
  const server = spawn(process.execPath, [join(ROOT, 'bin/goldlens.js'), '--port', '0']);
  running = { server };
  [running.url] = /http\S+/.exec((await once(server.stdout, 'data'))[0]);
  // A profile on disk, as users have. An empty path asks for a temporary one.
  running.context = await chromium.launchPersistentContext('', {
    executablePath: findChromium(),
    args: CHROMIUM_ARGS,
  });
  return running;
}

export async function closeBrowser() {
  await running?.context?.close();
  running?.server.kill();
  running = undefined;
}

/** Uses the production build, in a new tab with nothing stored. */
export async function inBrowser(paths, caps) {
  const { url, context } = running ?? (await start());
  const page = await context.newPage();
  page.setDefaultTimeout(0);
  const session = await context.newCDPSession(page);
  const storageTypes = 'indexeddb,local_storage';
  await session.send('Storage.clearDataForOrigin', { origin: new URL(url).origin, storageTypes });
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  const act = paths.system.endsWith('.yaml') ? createBenchmark : paths.isExperiment ? rank : score;
  const result = await underCaps(caps, () => act(page, paths));
  // What a large case leaves in the browser's other processes must not count against the next.
  await (result.crash || result.mebibytes > LARGE_MEBIBYTES ? closeBrowser() : page.close());
  return result;
}
