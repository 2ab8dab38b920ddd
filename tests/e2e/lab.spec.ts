import { copyFileSync } from 'node:fs';
import { zipped } from '../support/samples.ts';
import {
  closeDialog,
  downloaded,
  expect,
  file,
  newProfile,
  openTab,
  reloadWhenStored,
  saved,
  test,
} from './app.ts';
import { expectAccessible } from './axe.ts';
import { openFromDisk } from './from-disk.ts';

const NAME = '=1+1 <b>Student</b>';

test('the lab is done from a handout with no network, and the teacher gets a table', async ({
  page: teacher,
  browser,
  host,
}) => {
  test.slow();
  await teacher.goto(`${host.url}#/learn/lab`);
  await teacher.getByRole('button', { name: 'use the English sample' }).click();
  await teacher.getByRole('button', { name: 'Make a handout' }).click();
  await teacher.getByLabel('Hand it out anyway').check();
  const path = test.info().outputPath('lab.html');
  copyFileSync(await downloaded(teacher, teacher.getByRole('button', { name: 'Save the handout' })), path);
  await closeDialog(teacher);

  // Every answer is read off the first page, as a student reads it.
  const page = await (await newProfile(browser)).newPage();
  await openFromDisk(page, path);
  const click = (name: string) => page.getByRole('button', { name }).first().click();
  const row = (table: string, name?: string) =>
    page.getByRole('table', { name: table }).locator('tbody tr').filter({ hasText: name }).first();
  const cell = async (table: string, name: string | undefined, place: number) =>
    (await row(table, name).locator('th, td').nth(place).innerText()).trim().split(/\s/)[0];
  const number = (label: string) =>
    page.locator('dl > div').filter({ hasText: label }).locator('.value').innerText();

  await click('Score both baselines');
  for (const name of ['Small', 'Large']) await expect(row('Ranking', name)).toContainText(/\d\.\d\d/);
  const [small, large] = [await cell('Ranking', 'Small', 2), await cell('Ranking', 'Large', 2)];
  await page.goBack();
  await page.getByLabel('UPOS F1 of Small').fill(large);
  await page.getByLabel('UPOS F1 of Large').fill(large);
  await click('Check my answers');
  await expect(page.getByText('Not yet')).toHaveCount(1);
  await page.getByLabel('UPOS F1 of Small').fill(small);

  await click('Open the matrix');
  const [gold, system, count] = await Promise.all(
    [0, 1, 2].map((place) => cell('Commonest confusions', undefined, place)),
  );
  const [recall, macro] = [await cell('Per tag', gold, 7), await number('Macro F1')];
  await expect(page.getByRole('list', { name: 'Findings' })).toHaveCount(0);
  await click('Go to its lab');
  await page.getByLabel('Its gold tag').selectOption(gold);
  await page.getByLabel('The tag given instead').selectOption(system);
  await page.getByLabel('How many words').fill(count);
  await page.getByLabel('Recall of that').fill(recall);
  await page.getByLabel('Macro F1').fill(macro);
  await page.getByLabel('Why does the tagger').fill('The words are new to it.\nIt guesses by their shape.');

  await click('Compare the two');
  const [lead, p] = [await number('A less B'), await number('Paired p-value')];
  await page.goBack();
  await page.getByLabel('Large less Small').fill(lead);
  await page.getByLabel('The paired p-value').fill(p);
  await page.getByLabel('Significant at').selectOption(Number(p.replace('<', '')) < 0.05 ? 'yes' : 'no');
  await page.getByLabel('Your name').fill(NAME);

  await reloadWhenStored(page);
  await expect(page.getByLabel('Your name')).toHaveValue(NAME);
  for (const part of [0, 1, 2])
    await page.getByRole('button', { name: 'Check my answers' }).nth(part).click();
  await expect(page.getByText('✓ Right')).toHaveCount(10);
  await expectAccessible(page);
  const answers = await saved(page, page.getByRole('button', { name: 'Save my answers' }));
  await page.context().close();

  const { answers: given, ...rest } = JSON.parse(answers);
  const changed = (changes: object) => JSON.stringify({ ...rest, answers: given, ...changes });
  await openTab(teacher, 'The class’s answers');
  await teacher.getByLabel('Choose answer files').setInputFiles([
    file('one.json', answers),
    file(
      'class.zip',
      zipped({
        'two.json': changed({ name: 'Student 2', answers: { ...given, count: '0' }, right: 10 }),
        'other.json': changed({ gold: { name: 'x.conllu', sha256: 'abc' } }),
      }),
    ),
    file('cut.json', answers.slice(0, 200)),
  ]);
  await expect(teacher.getByText('Not in the table').locator('..')).toContainText(
    /other.json was made for another gold.*cut.json is damaged/,
  );
  await expect(teacher.getByRole('row', { name: `${NAME} 10 ✓` })).toBeVisible();
  await expect(teacher.getByRole('row', { name: 'Student 2 9 ✓' })).toContainText('✗ 0');
  await expect(teacher.getByRole('row', { name: `${NAME} The words are new` })).toBeVisible();
  await expectAccessible(teacher);
  await teacher.getByRole('button', { name: 'Save table' }).first().click();
  await teacher.getByRole('radio', { name: 'CSV' }).check();
  const csv = await saved(teacher, teacher.getByRole('dialog').getByRole('button', { name: 'Download' }));
  expect(csv).toContain(`'${NAME},10,✓ ${small},`);
});
