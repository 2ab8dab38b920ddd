import type { BrowserContext, Locator, Page } from '@playwright/test';
import { copyFileSync, readFileSync } from 'node:fs';
import {
  downloaded,
  expect,
  f1,
  file,
  newProfile,
  openTab,
  OWN_PROFILE,
  reloadWhenStored,
  samplePath,
  sampleText,
  saved,
  test,
} from './app.ts';
import { expectAccessible } from './axe.ts';
import { openBenchmark } from './benchmark-steps.ts';
import { openFromDisk, SINGLE_FILE } from './from-disk.ts';
import { listed, openLibrary, storedData } from './library-steps.ts';

const HOSTILE = '</script><!--<script>window.ran = true</script> & "$&"';

/** Saves a handout, and opens it from disk in a student's profile. */
async function handedOut(profile: BrowserContext, control: Locator, name = 'handout.html', hash = '') {
  const path = test.info().outputPath(name);
  copyFileSync(await downloaded(control.page(), control), path);
  const student = await profile.newPage();
  await openFromDisk(student, path, hash);
  return { student, text: readFileSync(path, 'utf8') };
}

const ran = (page: Page) => page.evaluate(() => window.ran);

test(
  'a handout opens on its gold, and takes test gold only after a warning',
  OWN_PROFILE,
  async ({ page, browser }) => {
    test.slow();
    const gold = `# note = ${HOSTILE}\n${sampleText('polish-gold')}`;
    await openFromDisk(page, SINGLE_FILE);
    await openLibrary(page);
    await page
      .getByLabel('Add gold')
      .setInputFiles([
        file('pl-dev.conllu', gold),
        file('en-test.conllu', sampleText('english-gold')),
        file('zh-dev.conllu', sampleText('chinese-gold')),
      ]);
    await expect(listed(page, 'Files')).toHaveCount(3);
    await page.getByRole('button', { name: 'Make a handout' }).click();
    const save = page.getByRole('button', { name: 'Save the handout' });
    await page.getByRole('checkbox', { name: 'en-test.conllu' }).check();
    await expect(page.getByText('can read and copy every answer')).toBeVisible();
    await expect(save).toBeDisabled();
    await expectAccessible(page, 'dialog');
    await page.getByLabel('Hand it out anyway').check();
    await expect(save).toBeEnabled();
    await page.getByRole('checkbox', { name: 'en-test.conllu' }).uncheck();

    const profile = await newProfile(browser);
    await page.getByRole('checkbox', { name: 'zh-dev.conllu' }).check();
    const { student: earlier } = await handedOut(profile, save, 'earlier.html', '#/');
    await expect(earlier.locator('[data-role=gold]')).toContainText('zh-dev.conllu');
    await page.getByRole('checkbox', { name: 'zh-dev.conllu' }).uncheck();
    await page.getByRole('checkbox', { name: 'pl-dev.conllu' }).check();
    await page.getByLabel('Title').fill(HOSTILE);

    const { student, text } = await handedOut(profile, save);
    expect(text.startsWith(readFileSync(SINGLE_FILE, 'utf8'))).toBe(true);
    await expect(student.getByText(HOSTILE)).toBeVisible();
    await student.getByLabel('System files').setInputFiles(samplePath('polish-system'));
    await expect(f1(student, 'LAS')).toHaveText('76.79');
    await reloadWhenStored(student);
    await expect(f1(student, 'LAS')).toHaveText('76.79');
    expect((await storedData(student)).files.map(({ name }) => name).sort()).toEqual([
      'pl-dev.conllu',
      'polish-system.conllu',
      'zh-dev.conllu',
    ]);
    expect(await ran(student)).toBeUndefined();

    await test.step('of two open handouts, each reloads on its own gold', async () => {
      await reloadWhenStored(earlier);
      await expect(earlier.locator('[data-role=gold]')).toContainText('zh-dev.conllu');
      await expect(earlier.getByRole('table', { name: 'Metrics' })).toBeHidden();
      await reloadWhenStored(student);
      await expect(f1(student, 'LAS')).toHaveText('76.79');
    });

    await profile.close();
  },
);

test('a handout opens on its example and question', async ({ page, host, browser }) => {
  await page.goto(`${host.url}#/learn/playground`);
  await page.getByLabel('Text, in any script').fill('a </script> b');
  await page.getByRole('button', { name: 'Share' }).click();
  await page.getByLabel('A question').fill(HOSTILE);
  const { student } = await handedOut(
    await newProfile(browser),
    page.getByRole('button', { name: 'Save as a handout' }),
  );
  await expect(student.getByText(HOSTILE)).toBeVisible();
  await expect(student.getByLabel('Text, in any script')).toHaveValue('a </script> b');
  expect(await ran(student)).toBeUndefined();

  await student.getByLabel('Text, in any script').fill('my own');
  await student.getByRole('button', { name: 'Go to its example' }).click();
  await expect(student.getByLabel('Text, in any script')).toHaveValue('a </script> b');

  await student.getByRole('link', { name: 'Evaluate' }).click();
  await student.getByLabel('Gold file').setInputFiles(samplePath('polish-gold'));
  await student.getByLabel('System files').setInputFiles(test.info().outputPath('handout.html'));
  await expect(student.getByText('Open it with a double click')).toBeVisible();
  await student.context().close();
});

const COURSE = `title: Sample course
language: Several
tagsets:
  - id: ud
    datasets:
      - id: english
        tasks: [Tokens, UPOS, LAS]
        test: { file: english-gold.conllu }
        dev: { file: polish-gold.conllu }
`;

async function takePart(student: Page) {
  await expect(student.getByRole('heading', { name: 'Sample course' })).toBeVisible();
  expect(await saved(student, student.getByRole('button', { name: 'Test text' }))).toContain(
    'The new ferry leaves',
  );
  await openTab(student, 'Check a submission');
  const check = (name: string) =>
    student.getByLabel('Choose a zip or files').setInputFiles(file('english.conllu', sampleText(name)));
  await check('english-hasty');
  await openTab(student, 'Data');
  await openTab(student, 'Check a submission');
  await expect(student.getByText('can be scored: it is readable')).toBeVisible();
  await check('polish-system');
  await expect(student.getByRole('alert')).toBeVisible();
  await expect(student.getByText('can be scored: it is readable')).toBeHidden();
  await openTab(student, 'Data');
  await student.getByRole('button', { name: 'Score on dev' }).click();
  await student.getByLabel('System files').setInputFiles(samplePath('polish-system'));
  await expect(f1(student, 'LAS')).toHaveText('76.79');
}

test('a benchmark’s handout lets a student score on dev and check a submission', async ({
  page,
  browser,
}) => {
  test.slow();
  await openBenchmark(page, COURSE);
  await openTab(page, 'Publish');
  const { student } = await handedOut(
    await newProfile(browser),
    page.getByRole('button', { name: 'Handout' }),
  );
  await expect(student.getByRole('button', { name: 'Test text' })).toBeVisible();
  await expectAccessible(student);
  await takePart(student);
  await student.getByRole('button', { name: 'Go to its benchmark' }).click();
  await expect(student.getByRole('heading', { name: 'Sample course' })).toBeVisible();
  expect((await storedData(student)).benchmarks).toHaveLength(1);
  await student.context().close();

  await test.step('a file that holds test sentences is handed out only after a warning', async () => {
    await openLibrary(page);
    const mixed = sampleText('chinese-gold') + sampleText('english-gold').split('\n\n')[3] + '\n\n';
    await page.getByLabel('Add gold').setInputFiles(file('train.conllu', mixed));
    await expect(listed(page, 'Files').filter({ hasText: 'train.conllu' })).toBeVisible();
    await page.getByRole('button', { name: 'Make a handout' }).click();
    await page.getByRole('checkbox', { name: 'train.conllu' }).check();
    await page.getByRole('button', { name: 'Save the handout' }).click();
    await expect(page.getByText('has 1 sentence of a benchmark’s test set')).toBeVisible();
    await expect(page.getByRole('button', { name: 'Save the handout' })).toBeDisabled();
  });
});

test('a participant pack of the first release opens', async ({ page, host }) => {
  await page.goto(`${host.url}#/benchmarks`);
  await page.getByLabel('Open a benchmark').setInputFiles('tests/fixtures/participants-v1.zip');
  await takePart(page);
});
