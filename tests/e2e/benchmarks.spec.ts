import { mkdirSync, writeFileSync } from 'node:fs';
import { tagged } from '../support/conllu.ts';

import {
  allStored,
  expect,
  f1,
  file,
  OFFLINE,
  offlineReady,
  openTab,
  reloadWhenStored,
  samplePath,
  sampleText,
  saved,
  test,
} from './app.ts';
import { expectAccessible } from './axe.ts';
import {
  createBenchmark,
  expectLeaderboard,
  expectModels,
  openBenchmark,
  SAMPLE_YAML,
  sampleSubmission,
  submit,
  submitAndPublish,
} from './benchmark-steps.ts';
import { listed, openLibrary } from './library-steps.ts';

test(
  'a folder of teams is ranked, also offline, and a row opens its report',
  OFFLINE,
  async ({ page, host }, testInfo) => {
    test.slow();
    const teams = { careful: 'careful', copycat: 'careful', hasty: 'hasty' } as const;
    for (const [team, english] of Object.entries(teams)) {
      mkdirSync(testInfo.outputPath('teams', team), { recursive: true });
      writeFileSync(testInfo.outputPath('teams', team, 'english.conllu'), sampleText(`english-${english}`));
      writeFileSync(testInfo.outputPath('teams', team, 'polish.conllu'), sampleText('polish-system'));
    }
    await openBenchmark(page, `${SAMPLE_YAML}metrics: [{ name: Half, code: '() => 0.5' }]\n`);
    await openTab(page, 'Submit');
    await page.getByLabel('Choose a folder').setInputFiles(testInfo.outputPath('teams'));
    await page.getByRole('button', { name: 'Score 3 submissions' }).click();
    await page.getByRole('button', { name: 'Publish 3 drafts' }).click();
    await openTab(page, 'Leaderboard');
    await page.getByRole('combobox', { name: 'Data' }).selectOption('english');
    await page.getByRole('radio', { name: 'Aligned accuracy' }).check();
    await expectLeaderboard(page, { hasty: { UPOS: '89.39' } });

    await offlineReady(page);
    await host.stop();
    await reloadWhenStored(page);
    await page.getByRole('radio', { name: 'F1' }).check();
    await expect(page.getByRole('columnheader', { name: '95% interval' })).toBeVisible();
    await page.getByRole('button', { name: 'Sort by UPOS' }).click();
    await expectLeaderboard(page, {
      careful: { Rank: '1' },
      copycat: { Rank: '≈1' },
      hasty: { Rank: '3', UPOS: '79.21' },
    });
    await page.getByRole('button', { name: 'Review the code' }).click();
    await page.getByRole('button', { name: 'Allow and run' }).click();
    await expectLeaderboard(page, {
      careful: { Half: '50.00' },
      copycat: { Half: '50.00' },
      hasty: { Half: '50.00' },
    });
    await allStored(page);
    await page.getByRole('button', { name: 'careful', exact: true }).click();
    await expect(f1(page, 'LAS')).toHaveText('89.38');
  },
);

test('drafts stay off the leaderboard, and partial or unofficial rows take no overall rank', async ({
  page,
}) => {
  test.slow();
  await openBenchmark(page);
  await submitAndPublish(page, 'hasty', sampleSubmission('hasty'));
  const tagger = await submit(page, 'tagger', {
    ...sampleSubmission('careful'),
    'ud/english/test.conllu': sampleText('english-careful').replace(
      /^((?:[^\t\n]*\t){6})\d+\t[^\t]*/gm,
      '$1_\t_',
    ),
  });
  await expect(tagger).toContainText('It does not predict LAS, and so has no Average.');
  await tagger.getByRole('button', { name: 'Leave those tasks out' }).click();
  await tagger.getByRole('button', { name: 'Publish' }).click();
  await expect(tagger.getByRole('button', { name: 'Withdraw' })).toBeVisible();
  await tagger.getByRole('button', { name: 'Enter all tasks' }).click();
  await expect(tagger).toContainText('It does not predict LAS');
  await tagger.getByRole('button', { name: 'Leave those tasks out' }).click();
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
  await expectModels(page, ['chatty', 'hasty', 'tagger']);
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
  await expect(page.getByRole('heading', { name: 'The systems in pairs' })).toBeVisible();
  await page.goBack();
  await openTab(page, 'Submit');
  await page.getByRole('article', { name: 'hasty' }).getByRole('button', { name: 'Withdraw' }).click();
  await openTab(page, 'Leaderboard');
  await expectModels(page, ['chatty', 'tagger']);
});

test('when gold changes, old rows are stale until they are scored again', async ({ page }) => {
  await openBenchmark(page);
  await submitAndPublish(page, 'old', sampleSubmission('careful'));
  const replaceGold = async (sample: string) => {
    await openTab(page, 'Data');
    await page
      .getByRole('group', { name: 'english, test' })
      .getByLabel('Replace')
      .setInputFiles(samplePath(sample));
    await expect(page.getByRole('button', { name: 'Score now' })).toBeVisible();
  };
  await replaceGold('english-careful');
  await expectAccessible(page);
  await submitAndPublish(page, 'new', sampleSubmission('hasty'));
  await openTab(page, 'Leaderboard');
  await expectLeaderboard(page, {
    old: { Rank: '–', Model: 'old stale', LAS: '89.38~' },
    new: { Rank: '1' },
  });
  await page.getByRole('button', { name: 'Score now' }).click();
  await expectLeaderboard(page, { old: { Rank: '1', LAS: '100.00' }, new: { Rank: '2' } });

  await test.step('stale results are scored again before a leaderboard is saved', async () => {
    await replaceGold('english-hasty');
    await openTab(page, 'Publish');
    const { tagsets } = JSON.parse(
      await saved(page, page.getByRole('button', { name: 'Leaderboard as JSON' })),
    );
    expect(tagsets[0].rows.find(({ model }) => model === 'new').scores.english.f1.LAS).toMatchObject({
      value: 1,
      rank: 1,
    });
  });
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

  await createBenchmark(page, yaml(', encoding: windows-1252'), []);
  // The other benchmark's error stays there.
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.getByLabel('Match files by name').setInputFiles(gold);
  await expect(page.getByText('Loaded', { exact: true })).toBeVisible();
  await submitAndPublish(page, 'half', { 'old.conllu': text.replace('ADJ', 'NOUN') });
  await openTab(page, 'Leaderboard');
  await expectLeaderboard(page, { half: { UPOS: '50.00' } });
  await expect(page.getByText('The gold of old is not annotated for Lemmas.')).toBeVisible();

  await openLibrary(page);
  await page.getByRole('button', { name: 'Delete old.conllu' }).first().click();
  await expect(page.getByRole('alert')).toContainText('a benchmark uses it');
  await expect(listed(page, 'Files')).toHaveCount(2);
});
