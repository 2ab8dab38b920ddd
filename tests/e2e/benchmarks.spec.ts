import { readdirSync, readFileSync } from 'node:fs';
import { tagged } from '../support/conllu.ts';
import { hasShared, sharedPath } from '../support/shared.ts';
import {
  downloaded,
  expect,
  f1,
  file,
  offlineReady,
  openTab,
  reloadWhenStored,
  samplePath,
  sampleText,
  test,
} from './app.ts';
import { expectAccessible } from './axe.ts';
import {
  createBenchmark,
  expectLeaderboard,
  offer,
  readLeaderboard,
  SAMPLE_YAML,
  sampleSubmission,
  submit,
  submitAndPublish,
} from './benchmark-steps.ts';
import { listed, openLibrary } from './library-steps.ts';

// udeval on the samples. Hasty: Tokens 88.35, UPOS 79.21, LAS 67.08. Careful: 98.73, 96.05, 89.38. Polish: 100, 89.29.

test('six teams on eight treebanks get the expected score in every cell, also offline', async ({
  page,
  host,
}) => {
  test.skip(!hasShared, 'needs ../shared');
  test.setTimeout(300_000);
  const TASKS = 'Tokens Sentences Words UPOS XPOS UFeats AllTags Lemmas UAS LAS CLAS MLAS BLEX'.split(' ');
  const treebanks = readdirSync(sharedPath('data/conll18/gold')).map((name) => name.replace('.conllu', ''));
  const teams = readdirSync(sharedPath('data/conll18/systems'));
  const datasets = treebanks.map(
    (id) => `      - { id: ${id}, tasks: [${TASKS}], test: { file: ${id}.conllu } }\n`,
  );
  await createBenchmark(
    page,
    `title: CoNLL 2018\nlanguage: Several\ntagsets:\n  - id: ud\n    datasets:\n${datasets.join('')}`,
    treebanks.map((id) => sharedPath(`data/conll18/gold/${id}.conllu`)),
  );
  await openTab(page, 'Submit');
  await page.getByLabel('Choose a folder').setInputFiles(sharedPath('data/conll18/systems'));
  await page.getByRole('button', { name: 'Score 6 submissions' }).click({ timeout: 60_000 });
  await page.getByRole('button', { name: 'Publish 6 drafts' }).click({ timeout: 120_000 });
  await openTab(page, 'Leaderboard');
  await expect(page.getByRole('columnheader', { name: '95% interval' })).toBeVisible({ timeout: 120_000 });

  /** One column of the official table, by task. */
  const official = (treebank: string, team: string, column: number) => {
    const { tables } = JSON.parse(
      readFileSync(sharedPath(`expected/pairs/conll18-${treebank}-${team}.json`), 'utf8'),
    );
    const rows = tables['-v'].split('\n').map((line) => line.split('|').map((cell) => cell.trim()));
    return Object.fromEntries(
      rows.filter((row) => TASKS.includes(row[0]) && row[column]).map((row) => [row[0], row[column]]),
    );
  };
  const expectEveryCell = async (measure: string, column: number) => {
    await page.getByRole('radio', { name: measure }).check();
    for (const treebank of treebanks) {
      await page.getByRole('combobox', { name: 'Data' }).selectOption(treebank);
      await expectLeaderboard(
        page,
        Object.fromEntries(teams.map((team) => [team, official(treebank, team, column)])),
      );
    }
  };
  await expectEveryCell('Aligned accuracy', 4);
  await offlineReady(page);
  await host.stop();
  await reloadWhenStored(page);
  await expectEveryCell('F1', 3);

  await expect(page.getByText('XPOS, AllTags: entered but not predicted by Uppsala-18.')).toBeVisible();

  // By ../shared/expected/bootstrap.json: Uppsala is below HIT-SCIR, and these two do not differ.
  await page.getByRole('combobox', { name: 'Data' }).selectOption('en_ewt');
  await page.getByRole('button', { name: 'Sort by UPOS' }).click();
  await expectLeaderboard(page, { 'HIT-SCIR-18': { Rank: '1' }, 'UDPipe-Future': { Rank: '≈3' } });
  await page.getByRole('button', { name: 'HIT-SCIR-18', exact: true }).click();
  await expect(f1(page, 'LAS')).toHaveText('84.57');
});

test('a zip that lacks a data set is not scored, and each missing or stray file is named', async ({
  page,
}) => {
  await createBenchmark(page);
  await offer(page, {
    'ud/english/test.conllu': sampleText('english-hasty'),
    'ud/polsih/test.conllu': sampleText('polish-system'),
  });
  await expect(page.getByRole('alert')).toContainText('lacks ud/polish/test.conllu');
  await expect(page.getByText('polsih/test.conllu')).toBeVisible();
  await expect(page.getByRole('button', { name: /^Score/ })).toHaveCount(0);
});

test('drafts stay off the leaderboard, and partial or unofficial rows take no overall rank', async ({
  page,
}) => {
  test.slow();
  await createBenchmark(page);
  await submitAndPublish(page, 'hasty', sampleSubmission('hasty'));
  const tagger = await submit(page, 'tagger', {
    ...sampleSubmission('careful'),
    'ud/english/test.conllu': sampleText('english-careful').replace(
      /^((?:[^\t\n]*\t){6})\d+\t[^\t]*/gm,
      '$1_\t_',
    ),
  });
  await expect(tagger).toContainText('It does not predict LAS.');
  await tagger.getByRole('button', { name: 'Leave those tasks out' }).click();
  await tagger.getByRole('button', { name: 'Publish' }).click();
  await expect(tagger.getByRole('button', { name: 'Withdraw' })).toBeVisible();
  await submitAndPublish(page, 'chatty', {
    ...sampleSubmission('careful'),
    'ud/english/test.conllu': sampleText('english-careful').replace('\tferry\t', '\tboat\t'),
  });
  const draft = await submit(page, 'private', sampleSubmission('careful'));
  await expect(draft).toContainText('89.38');
  const broken = await submit(page, 'broken', {
    ...sampleSubmission('careful'),
    'ud/polish/test.conllu': '1\tonly\t_\t_\t_\t_\tx\t_\t_\t_\n',
  });
  await expect(broken).toContainText('line 1: HEAD is neither');
  await expect(broken).toContainText('89.38');
  await expect(broken.getByRole('button', { name: 'Publish' })).toBeDisabled();
  await expectAccessible(page);

  await openTab(page, 'Leaderboard');
  // The mean of the two data sets' Averages: ((88.35 + 79.21 + 67.08) / 3 + (100 + 89.29) / 2) / 2.
  await expectLeaderboard(page, {
    hasty: { Rank: '1', Average: '86.43' },
    tagger: { Rank: '–', Average: '–', LAS: '–' },
    chatty: { Rank: '–', Model: 'chatty unofficial' },
  });
  expect(Object.keys(await readLeaderboard(page))).toHaveLength(3);
  await page.getByRole('button', { name: 'Sort by UPOS' }).click();
  await expectLeaderboard(page, {
    tagger: { Rank: '1', UPOS: '92.67' },
    hasty: { Rank: '2' },
    chatty: { Rank: '–' },
  });
  await expectAccessible(page);

  for (const model of ['hasty', 'tagger'])
    await page.getByRole('checkbox', { name: `Compare ${model}` }).check();
  await page.getByRole('button', { name: 'Compare ticked rows' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Compare' }).first().click();
  await expect(page.getByRole('tab', { name: 'Compare' })).toHaveAttribute('aria-selected', 'true');
  await page.goBack();
  await openTab(page, 'Submit');
  await page.getByRole('article', { name: 'hasty' }).getByRole('button', { name: 'Withdraw' }).click();
  await openTab(page, 'Leaderboard');
  expect(Object.keys(await readLeaderboard(page))).not.toContain('hasty');
});

test('when gold changes, old rows are stale until they are scored again', async ({ page }) => {
  await createBenchmark(page);
  await submitAndPublish(page, 'old', sampleSubmission('careful'));
  await openTab(page, 'Data');
  await page
    .getByRole('group', { name: 'english, test' })
    .getByLabel('Replace')
    .setInputFiles(samplePath('english-careful'));
  await expect(page.getByRole('button', { name: 'Score now' })).toBeVisible();
  await expectAccessible(page);
  await submitAndPublish(page, 'new', sampleSubmission('hasty'));
  await openTab(page, 'Leaderboard');
  await expectLeaderboard(page, { old: { Rank: '–', Model: 'old stale', LAS: '89.38' }, new: { Rank: '1' } });
  await page.getByRole('button', { name: 'Score now' }).click();
  await expectLeaderboard(page, { old: { Rank: '1', LAS: '100.00' }, new: { Rank: '2' } });
});

test('a missing data set can score 0, and a backup carries the benchmark', async ({
  page,
  browser,
  host,
}) => {
  await createBenchmark(page, `missing: zero\n${SAMPLE_YAML}`);
  await submitAndPublish(page, 'half', { 'polish.conllu': sampleText('polish-system') });
  await openLibrary(page);
  const backup = await downloaded(page, page.getByRole('button', { name: 'Back up' }));

  const other = await browser.newPage();
  await other.goto(`${host.url}#/library`);
  await other.getByLabel('Restore a backup').setInputFiles(backup);
  await expect(other.getByText('with 1 benchmark')).toBeVisible();
  await other.getByRole('link', { name: 'Benchmarks' }).click();
  await other.getByRole('link', { name: 'Sample benchmark' }).click();
  // (0 + (100 + 89.29) / 2) / 2
  await expectLeaderboard(other, { half: { Rank: '1', Average: '47.32', LAS: '0.00' } });
  await other.close();
});

test('the manual’s example leads to a leaderboard', async ({ page }) => {
  const [, yaml] = /```yaml\n(.*?)```/s.exec(readFileSync('docs/benchmarks.md', 'utf8'))!;
  const sentence = (tags: string[]) =>
    ['Hundurin', 'svevur', '.'].map((form, i) => `${form}\t${tags[i]}\n`).join('');
  await createBenchmark(page, yaml, [file('news-test.tsv', sentence(['NOUN', 'VERB', 'PUNCT']))]);
  await submitAndPublish(page, 'My tagger', { 'ud/news/test.conllu': sentence(['NOUN', 'NOUN', 'PUNCT']) });
  await openTab(page, 'Leaderboard');
  await expectLeaderboard(page, {
    'My tagger': { Rank: '1', Tokens: '100.00', UPOS: '66.67', Average: '88.89' },
  });
});

test('an unsaved setup survives a look at another tab', async ({ page }) => {
  await createBenchmark(page);
  const openYaml = async () => {
    await openTab(page, 'Setup');
    await page.getByRole('radio', { name: 'YAML' }).check();
    return page.getByRole('textbox', { name: 'YAML' });
  };
  await (await openYaml()).fill(`# Not done\n${SAMPLE_YAML}`);
  await openTab(page, 'Data');
  await expect(await openYaml()).toHaveValue(/^# Not done/);
});

test('gold that cannot be read is not loaded until the setup states its encoding, and then cannot be deleted', async ({
  page,
}) => {
  const yaml = (more: string) =>
    `title: Old\nlanguage: French\ntagsets:\n  - id: ud\n    datasets:\n      - { id: old, tasks: [UPOS, Lemmas], test: { file: old.conllu${more} } }\n`;
  const text = tagged('café/NOUN noir/ADJ');
  const gold = file('old.conllu', Buffer.from(text, 'latin1'));
  await createBenchmark(page, yaml(''), []);
  await page.getByLabel('Match files by name').setInputFiles(gold);
  await expect(page.getByRole('alert')).toContainText(
    /old\.conllu, line 1: .*state its encoding in the setup/,
  );

  await createBenchmark(page, yaml(', encoding: windows-1252'), [gold]);
  await submitAndPublish(page, 'half', { 'old.conllu': text.replace('ADJ', 'NOUN') });
  await openTab(page, 'Leaderboard');
  await expectLeaderboard(page, { half: { UPOS: '50.00' } });
  await expect(page.getByText('The gold of old is not annotated for Lemmas.')).toBeVisible();

  await openLibrary(page);
  await page.getByRole('button', { name: 'Delete old.conllu' }).first().click();
  await expect(page.getByRole('alert')).toContainText('a benchmark uses it');
  await expect(listed(page, 'Files')).toHaveCount(2);
});
