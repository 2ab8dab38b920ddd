import { chromium } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { basename, join } from 'node:path';
import { CHROMIUM_ARGS, findChromium } from '../../scripts/chromium.js';
import { ROOT } from '../../scripts/run.js';
import { underCaps } from '../limits/watch.js';

/** Gives `work` the app, ready for use offline, in a new profile. */
async function inNewProfile(work, root = ROOT, args = []) {
  const server = spawn(process.execPath, [join(root, 'bin/goldlens.js'), '--port', '0']);
  let context;
  try {
    const [url] = /http\S+/.exec((await once(server.stdout, 'data'))[0]);
    // A profile on disk, as users have. An empty path asks for a temporary one.
    context = await chromium.launchPersistentContext('', {
      executablePath: findChromium(),
      args: [...CHROMIUM_ARGS, ...args],
    });
    const page = await context.newPage();
    page.setDefaultTimeout(120_000);
    await page.goto(url);
    await page.getByText('Ready offline').waitFor();
    return await work(page);
  } finally {
    await context?.close();
    server.kill();
  }
}

const watched = (work) => underCaps({ seconds: Infinity, mebibytes: Infinity }, work);
const mebibytesNow = async () => (await watched(async () => ({}))).mebibytes;

/** Scores each pair in turn in one tab. Gives the browser's memory after every tenth, with garbage collected. */
export function memoryOver(pairs) {
  const scoreAll = async (page) => {
    const readings = [];
    for (const [i, pair] of pairs.entries()) {
      if (i > 0) await page.getByRole('button', { name: 'Start over' }).click();
      await pairScenario(pair).act(page);
      await page.getByText('CoNLL 2018 metrics').first().waitFor();
      if ((i + 1) % 10 > 0) continue;
      for (const thread of [page, ...page.workers(), page, ...page.workers()]) {
        await thread.evaluate(() => globalThis.gc());
        await page.waitForTimeout(500);
      }
      readings.push(await mebibytesNow());
    }
    return readings;
  };
  return inNewProfile(scoreAll, ROOT, ['--js-flags=--expose-gc']);
}

/** Runs `scenario` in a new profile, in the app of a checkout. Gives the time, and the longest task on the page. */
export const measureInBrowser = (scenario, root) => inNewProfile((page) => measureOnce(page, scenario), root);

/** Timed in the page, from the first file chosen to the first element that shows `done`. */
async function measureOnce(page, { prepare, act, done, watchesMemory }) {
  await prepare?.(page);
  await page.evaluate((pattern) => {
    let longestTask = 0;
    let start;
    new PerformanceObserver((list) =>
      list.getEntries().forEach(({ duration }) => (longestTask = Math.max(longestTask, duration))),
    ).observe({ type: 'longtask' });
    addEventListener('change', () => (start ??= performance.now()), true);
    globalThis.measured = new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!new RegExp(pattern).test(document.body.textContent)) return;
        observer.disconnect();
        const seconds = (performance.now() - start) / 1000;
        setTimeout(() => resolve({ seconds, longestTask }), 300);
      });
      observer.observe(document.body, { childList: true, subtree: true, characterData: true });
    });
  }, done);
  const finish = async () => (await act(page), page.evaluate(() => globalThis.measured));
  // Only Linux shows the memory of the browser's processes in this way.
  if (!watchesMemory || process.platform !== 'linux') return finish();
  const rest = await mebibytesNow();
  const { crash, mebibytes, ...result } = await watched(finish);
  if (crash) throw new Error(crash);
  return { ...result, aboveRest: mebibytes - rest };
}

export const pairScenario = ([gold, system]) => ({
  async act(page) {
    await page.getByLabel('Gold file').setInputFiles(gold);
    await page.getByLabel('System files').setInputFiles(system);
  },
  done: 'CoNLL 2018 metrics',
});

/** From choosing a folder that holds gold and systems to the whole table. */
export const experimentScenario = (folder) => ({
  act: (page) => page.getByLabel('Folder').first().setInputFiles(folder),
  done: 'Make this a benchmark',
  watchesMemory: true,
});

/** From choosing the folder of all teams to their scored drafts. The gold is loaded beforehand. */
export const benchmarkScenario = (golds, systemsFolder) => ({
  async prepare(page) {
    const datasets = golds.map((path) => ({
      id: basename(path, '.conllu'),
      tasks: ['UPOS', 'LAS', 'MLAS', 'BLEX'],
      test: { file: basename(path) },
    }));
    await page.getByRole('link', { name: 'Benchmarks' }).click();
    await page.getByRole('link', { name: 'New benchmark' }).click();
    await page.getByRole('radio', { name: 'YAML' }).check();
    await page
      .getByRole('textbox', { name: 'YAML' })
      .fill(JSON.stringify({ title: 'All', language: 'Several', tagsets: [{ id: 'ud', datasets }] }));
    await page.getByRole('button', { name: 'Create benchmark' }).click();
    await page.getByLabel('Match files by name').setInputFiles(golds);
    await page
      .getByText('Loaded', { exact: true })
      .nth(golds.length - 1)
      .waitFor();
    await page.getByRole('tab', { name: 'Submit' }).click();
  },
  async act(page) {
    await page.getByLabel('Choose a folder').setInputFiles(systemsFolder);
    await page.getByRole('button', { name: /^Score \d+ submissions/ }).click();
  },
  done: 'Publish \\d+ drafts',
});
