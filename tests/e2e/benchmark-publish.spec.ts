import type { Page } from '@playwright/test';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import {
  downloaded,
  emptyProfile,
  expect,
  file,
  openTab,
  reloadWhenStored,
  sampleText,
  test,
} from './app.ts';
import { SAMPLE_GOLD as GOLD } from '../support/samples.ts';
import { expectAccessible } from './axe.ts';
import {
  expectLeaderboard,
  expectModels,
  offer,
  openBenchmark,
  SAMPLE_YAML,
  sampleSubmission,
  submit,
  submitAndPublish,
  toBenchmarks,
} from './benchmark-steps.ts';
import { BLANK } from './static-host.ts';

const sentencesOf = (conllu: string) =>
  Array.from(conllu.matchAll(/^# text = (.{20,})$/gm), ([, text]) => text);

async function open(page: Page, ...files: ReturnType<typeof file>[]) {
  await toBenchmarks(page);
  await page.getByLabel('Open a benchmark').setInputFiles(files);
}

async function exported(page: Page, name: string) {
  await openTab(page, 'Publish');
  return readFileSync(await downloaded(page, page.getByRole('button', { name })));
}

const textsIn = (zip: Uint8Array) =>
  Object.fromEntries(Object.entries(unzipSync(zip)).map(([name, bytes]) => [name, strFromU8(bytes)]));

test('what is published opens in an empty profile', async ({ page, host }) => {
  test.slow();
  const name = 'secret <img src=x onerror="document.title=1"><script>document.title=1</script>';
  await openBenchmark(page);
  await submitAndPublish(page, 'careful', sampleSubmission('careful'));
  const draft = await submit(page, name, sampleSubmission('hasty'));
  await expect(draft.getByRole('button', { name: 'Publish' })).toBeEnabled();
  const pack = await exported(page, 'Full pack');
  await openTab(page, 'Submit');
  await draft.getByRole('button', { name: 'Publish' }).click();
  await expect(draft.getByRole('button', { name: 'Withdraw' })).toBeVisible();
  const json = await exported(page, 'Leaderboard as JSON');
  const csv = await exported(page, 'Leaderboard as CSV');
  const html = await exported(page, 'Leaderboard as HTML');
  await expectAccessible(page);
  // The mean of 96.05 and 89.29.
  const careful = { UPOS: '92.67' };
  await openTab(page, 'Leaderboard');
  await expectLeaderboard(page, { careful });

  await test.step('the leaderboard holds no gold, and the pack no draft', async () => {
    const sentences = Object.values(GOLD).flatMap(sentencesOf);
    expect(sentences.length).toBeGreaterThan(10);
    for (const text of [json, csv, html].map(String)) {
      expect(text).toContain('careful');
      expect(sentences.filter((sentence) => text.includes(sentence))).toEqual([]);
    }
    expect(Object.values(textsIn(pack))).not.toContain(sampleText('english-hasty'));
    expect(textsIn(pack)['pack.json']).not.toContain('secret');
  });

  await test.step('the leaderboard opens read-only, with its analysis', async () => {
    await emptyProfile(page, host);
    await page.goto(host.url);
    await open(page, file('leaderboard.json', json));
    await expect(page.getByText('Several · a published leaderboard, read-only')).toBeVisible();
    await expectLeaderboard(page, { careful });
    await expect(page.getByRole('tab')).toHaveText(['Leaderboard', 'Analysis']);
    await openTab(page, 'Analysis');
    await expect(
      page.getByRole('table', { name: 'Pearson correlations' }).getByRole('cell').first(),
    ).toHaveText('1.000');
    await expectAccessible(page);
    await page.getByRole('radio', { name: 'Spearman' }).check();
    await expect(page.getByRole('table', { name: 'Spearman correlations' })).toBeVisible();
    await page.getByRole('checkbox', { name: 'english' }).uncheck();
    await expect(page.getByText('2 rows left out')).toBeVisible();
  });

  await test.step('its page runs no script', async () => {
    await page.goto(host.url + BLANK);
    await page.setContent(String(html));
    await expect(page.getByRole('rowheader', { name }).first()).toBeVisible();
    await expect(page.locator('script, img')).toHaveCount(0);
    await expect(page).toHaveTitle('Sample benchmark');
  });

  await test.step('the pack opens and takes submissions, and a damaged one stores nothing', async () => {
    await emptyProfile(page, host);
    await page.goto(host.url);
    const entries = unzipSync(pack);
    await open(
      page,
      file('pack.zip', zipSync({ ...entries, [Object.keys(entries).at(-1)!]: strToU8('changed') })),
    );
    await expect(page.getByRole('alert')).toContainText('does not match its checksum');
    await expect(page.getByText('None yet.')).toBeVisible();
    await open(page, file('pack.zip', pack));
    await expectLeaderboard(page, { careful });
    await reloadWhenStored(page);
    await submitAndPublish(page, 'hasty', sampleSubmission('hasty'));
    const { rows } = JSON.parse(String(await exported(page, 'Leaderboard as JSON'))).tagsets[0];
    expect(rows).toHaveLength(2);
    for (const row of rows) expect(row.scores.overall.f1.Average.interval).toHaveLength(2);
  });

  await test.step('a deployment’s pack is opened and updated', async () => {
    host.overrides.set('benchmarks/index.json', (_, response) => response.end('["pack.zip"]'));
    host.overrides.set('benchmarks/pack.zip', (_, response) => response.end(pack));
    for (const verb of ['Open', 'Update']) {
      await toBenchmarks(page);
      await page.getByRole('button', { name: `${verb} pack.zip` }).click();
      await expectModels(page, ['careful']);
    }
  });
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
  await toBenchmarks(page);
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
  await toBenchmarks(page);
  await page.getByRole('button', { name: 'Update Our course' }).click();
  await expect(page.getByRole('heading', { name: 'Second term' })).toBeVisible();
  await toBenchmarks(page);
  await expect(page.getByRole('list', { name: 'Benchmarks' }).getByRole('link')).toHaveText(['Second term']);
});

test('teams’ zips are checked before they are scored', async ({ page }) => {
  await openBenchmark(page);

  await test.step('a zip that lacks a data set is not scored, and each missing or stray file is named', async () => {
    await offer(page, {
      'ud/english/test.conllu': sampleText('english-hasty'),
      'ud/polsih/test.conllu': sampleText('polish-system'),
    });
    await expect(page.getByRole('alert')).toContainText('lacks ud/polish/test.conllu');
    await expect(page.getByText('polsih/test.conllu')).toBeVisible();
    await expect(page.getByRole('button', { name: /^Score/ })).toHaveCount(0);
  });

  await test.step('a participant pack with outputs written into it is scored, beside another team', async () => {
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
});
