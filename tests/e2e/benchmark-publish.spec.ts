import type { Browser, Page } from '@playwright/test';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { downloaded, expect, file, openTab, reloadWhenStored, sampleText, test } from './app.ts';
import { SAMPLE_GOLD as GOLD } from '../support/samples.ts';
import { expectAccessible } from './axe.ts';
import {
  expectLeaderboard,
  offer,
  readLeaderboard,
  SAMPLE_YAML,
  sampleSubmission,
  submit,
  submitAndPublish,
  zipOf,
} from './benchmark-steps.ts';

const sentencesOf = (conllu: string) =>
  Array.from(conllu.matchAll(/^# text = (.{20,})$/gm), ([, text]) => text);

const toList = (page: Page) => page.getByRole('navigation').getByRole('link', { name: 'Benchmarks' }).click();

async function open(page: Page, ...files: ReturnType<typeof file>[]) {
  await toList(page);
  await page.getByLabel('Open a benchmark').setInputFiles(files);
}

const openSample = (page: Page) => open(page, zipOf({ 'set/benchmark.yaml': SAMPLE_YAML, ...GOLD }));

async function exported(page: Page, name: string) {
  await openTab(page, 'Publish');
  return readFileSync(await downloaded(page, page.getByRole('button', { name })));
}

const textsIn = (zip: Uint8Array) =>
  Object.fromEntries(Object.entries(unzipSync(zip)).map(([name, bytes]) => [name, strFromU8(bytes)]));

async function emptyProfile(browser: Browser, url: string) {
  const page = await (await browser.newContext()).newPage();
  await page.goto(url);
  return page;
}

test('the published leaderboard holds no gold, runs no script, and opens in an empty profile', async ({
  page,
  browser,
  host,
}) => {
  const name = '<img src=x onerror="document.title=1"><script>document.title=1</script>';
  await openSample(page);
  await submitAndPublish(page, 'careful', sampleSubmission('careful'));
  await submitAndPublish(page, name, sampleSubmission('hasty'));
  const json = await exported(page, 'Leaderboard as JSON');
  const csv = await exported(page, 'Leaderboard as CSV');
  const html = await exported(page, 'Leaderboard as HTML');
  await expectAccessible(page);
  const sentences = Object.values(GOLD).flatMap(sentencesOf);
  expect(sentences.length).toBeGreaterThan(10);
  for (const text of [json, csv, html].map(String)) {
    expect(text).toContain('careful');
    expect(sentences.filter((sentence) => text.includes(sentence))).toEqual([]);
  }
  await openTab(page, 'Leaderboard');
  const { careful } = await readLeaderboard(page);

  const other = await emptyProfile(browser, host.url);
  await open(other, file('leaderboard.json', json));
  await expect(other.getByText('Several · a published leaderboard, read-only')).toBeVisible();
  await expectLeaderboard(other, { careful: { UPOS: careful.UPOS } });
  await expect(other.getByRole('tab')).toHaveText(['Leaderboard', 'Analysis']);
  await openTab(other, 'Analysis');
  await expect(
    other.getByRole('table', { name: 'Pearson correlations' }).getByRole('cell').first(),
  ).toHaveText('1.000');
  await expectAccessible(other);
  await other.getByRole('radio', { name: 'Spearman' }).check();
  await expect(other.getByRole('table', { name: 'Spearman correlations' })).toBeVisible();
  await other.getByRole('checkbox', { name: 'english' }).uncheck();
  await expect(other.getByText('2 rows left out')).toBeVisible();

  await other.goto('about:blank');
  await other.setContent(String(html));
  await expect(other.getByRole('rowheader', { name }).first()).toBeVisible();
  await expect(other.locator('script, img')).toHaveCount(0);
  await expect(other).toHaveTitle('Sample benchmark');
  await other.context().close();
});

test('a full pack opens in an empty profile without the drafts, and a damaged one stores nothing', async ({
  page,
  browser,
  host,
}) => {
  await openSample(page);
  await submitAndPublish(page, 'careful', sampleSubmission('careful'));
  await expect(
    (await submit(page, 'secret', sampleSubmission('hasty'))).getByRole('button', { name: 'Publish' }),
  ).toBeVisible();
  const pack = await exported(page, 'Full pack');
  expect(Object.values(textsIn(pack))).not.toContain(sampleText('english-hasty'));
  expect(textsIn(pack)['pack.json']).not.toContain('secret');
  await openTab(page, 'Leaderboard');
  const { careful } = await readLeaderboard(page);

  const other = await emptyProfile(browser, host.url);
  const entries = unzipSync(pack);
  await open(
    other,
    file('pack.zip', zipSync({ ...entries, [Object.keys(entries).at(-1)!]: strToU8('changed') })),
  );
  await expect(other.getByRole('alert')).toContainText('does not match its checksum');
  await expect(other.getByText('None yet.')).toBeVisible();
  await open(other, file('pack.zip', pack));
  await expectLeaderboard(other, { careful: { UPOS: careful.UPOS } });
  await reloadWhenStored(other);
  await submitAndPublish(other, 'hasty', sampleSubmission('hasty'));
  const { rows } = JSON.parse(String(await exported(other, 'Leaderboard as JSON'))).tagsets[0];
  expect(rows).toHaveLength(2);
  for (const row of rows) expect(row.scores.overall.f1.Average.interval).toHaveLength(2);

  host.overrides.set('benchmarks/index.json', (_, response) => response.end('["pack.zip"]'));
  host.overrides.set('benchmarks/pack.zip', (_, response) => response.end(pack));
  for (const verb of ['Open', 'Update']) {
    await toList(other);
    await other.getByRole('button', { name: `${verb} pack.zip` }).click();
    expect(Object.keys(await readLeaderboard(other))).toEqual(['careful']);
  }
  await other.context().close();
});

test('a file that cannot be opened says why', async ({ page }) => {
  for (const [name, content, message] of [
    ['gold.conllu', GOLD['polish-gold.conllu'], 'no benchmark here'],
    ['b.yaml', SAMPLE_YAML.replace('LAS', 'LOS'), 'b.yaml has 1 mistake'],
  ] as const) {
    await open(page, file(name, content));
    await expect(page.getByRole('alert').filter({ hasText: message })).toBeVisible();
  }
  await expect(page.getByText(/Line 7, column 31/)).toBeVisible();
  await expect(page.getByText('None yet.')).toBeVisible();
  await expectAccessible(page);
});

test('a deployment lists its own benchmark, whose gold lies beside it', async ({ page, host }) => {
  const serve = (path: string, text: string) =>
    host.overrides.set(`benchmarks/${path}`, (_, response) => response.end(text));
  serve('index.json', JSON.stringify([{ file: 'course/b.yaml', title: 'Our course' }]));
  serve('course/b.yaml', SAMPLE_YAML);
  for (const [name, text] of Object.entries(GOLD)) serve(`course/${name}`, text);
  await toList(page);
  await expect(page.getByRole('heading', { name: 'On this site' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Open Our course' }).click();
  await openTab(page, 'Data');
  await page
    .getByRole('button', { name: /^Download/ })
    .first()
    .click();
  await expect(page.getByText('Loaded', { exact: true }).first()).toBeVisible();

  serve('course/b.yaml', SAMPLE_YAML.replace('Sample benchmark', 'Second term'));
  await toList(page);
  await page.getByRole('button', { name: 'Update Our course' }).click();
  await expect(page.getByRole('heading', { name: 'Second term' })).toBeVisible();
  await toList(page);
  await expect(page.getByRole('list', { name: 'Benchmarks' }).getByRole('link')).toHaveText(['Second term']);
});

test('a participant pack with outputs written into it is scored, beside another team', async ({ page }) => {
  await openSample(page);
  const pack = textsIn(await exported(page, 'Participant pack'));
  const under = (folder: string, files: Record<string, string>) =>
    Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));
  await offer(page, {
    ...under('ann', { ...pack, ...under('data', sampleSubmission('hasty')) }),
    ...under('bo', sampleSubmission('careful')),
  });
  await page.getByRole('button', { name: 'Score 2 submissions' }).click();
  await page.getByRole('button', { name: 'Publish 2 drafts' }).click();
  await openTab(page, 'Leaderboard');
  await expectLeaderboard(page, { ann: { LAS: '67.08' }, bo: { LAS: '89.38' } });
});
